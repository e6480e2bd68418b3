import type { TableState } from '../../flow/services.ts';
import type { Language } from '../../text/catalog.ts';
import { onlineWords } from '../../text/online.ts';

/** What goes on in an online game without this player, whether they leave it or are cut off from it. */
export function whileAway({ kind, stage, mine, ready, online }: TableState, language: Language): string {
  const words = onlineWords[language].whileAway;
  const room = online?.room;
  if (!room) return kind === 'online' && online?.search ? words.unknown : '';
  if (!room.place || stage === 'over') return '';
  const seconds = room.claimAfter / 1000;
  if (stage === 'play') return `${room.clocks ? words.clock : words.game} ${words.claim(seconds)}`;
  if (room.terms.bigTable) return words.table;
  if (stage === 'waiting') return words.invitation;
  return `${words.setup} ${ready[mine[0]] ? words.claim(seconds) : words.seat(seconds)}`;
}

/** The words for calling off a game that has not begun, if this screen may. */
export function cancelLabel({ stage, online }: TableState, language: Language): string | null {
  const words = onlineWords[language].cancel;
  const room = online?.room;
  if (!room || stage === 'play' || stage === 'over') return null;
  if (room.terms.bigTable) {
    if (room.place) return words.leaveTable;
    return online.search?.startsWith('?watch') && !Object.values(room.seats).includes('present')
      ? words.closeTable
      : null;
  }
  return room.place && (stage === 'waiting' ? words.invitation : words.game);
}
