import type { ReactNode } from 'react';
import { SIDES, type Side } from '../../engine/index.ts';
import type { OnlineRoom } from '../../flow/online.ts';
import type { TableState } from '../../flow/services.ts';
import { names } from '../../text/names.ts';
import { onlineWords } from '../../text/online.ts';
import { useLanguage, useWords } from '../hooks.ts';
import { Crest } from '../kit/emblems.tsx';
import { useSecondsUntil } from './hooks.ts';

const LOW_SECONDS = 20;

export const timeText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function Clock({
  room,
  side,
  left,
  isHeard,
}: {
  readonly room: OnlineRoom;
  readonly side: Side;
  readonly left: number;
  readonly isHeard: boolean;
}): ReactNode {
  const words = useWords(onlineWords);
  const isRunning = room.running === side;
  const counted = useSecondsUntil(isRunning ? room.heardAt + left : 0);
  const seconds = isRunning ? counted : Math.ceil(left / 1000);
  return (
    <span
      role="timer"
      aria-label={words.timeLeft}
      className={`clock ${isRunning ? 'running' : ''} ${seconds <= LOW_SECONDS ? 'low' : ''}`}
    >
      {isRunning && !isHeard && '≈'}
      {timeText(seconds)}
    </span>
  );
}

/** Both seats: who is in each, whether they are connected, and their clocks. */
export function Players({
  table,
  room,
}: {
  readonly table: TableState;
  readonly room: OnlineRoom;
}): ReactNode {
  const language = useLanguage();
  const words = onlineWords[language];
  const isHeard = table.online?.connected === true;
  const hasSides = table.stage !== 'draw';
  const unnamed = (side: Side): string => {
    if (side === room.place) return words.you;
    return hasSides ? names[language].side[side] : side === 'good' ? words.host : words.guest;
  };
  return (
    <ul className="players">
      {SIDES.map((side) => {
        // Without the server, nothing is known of the others.
        const presence = isHeard ? room.seats[side] : side === room.place ? 'away' : null;
        const isReady = presence === 'present' && table.stage === 'setup' && table.ready[side];
        return (
          <li key={side} className={table.views.public?.turn === side ? 'to-act' : ''}>
            {hasSides && <Crest side={side} />}
            <div>
              <bdi>{table.players[side] || unnamed(side)}</bdi>
              <small className={presence ?? ''}>
                {isReady ? words.ready : presence ? words.presence[presence] : '…'}
              </small>
            </div>
            {room.clocks && <Clock room={room} side={side} left={room.clocks[side]} isHeard={isHeard} />}
          </li>
        );
      })}
    </ul>
  );
}
