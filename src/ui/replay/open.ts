import type { Side } from '../../engine/index.ts';
import { makeReel } from '../../flow/replay-reel.ts';
import type { FileProblem } from '../../storage/checked.ts';
import { startOf, type GameRecord } from '../../storage/record.ts';
import { makeShareLink, readShareLink } from '../../storage/share-link.ts';
import { fileProblemText } from '../../text/files.ts';
import { setGameParameters } from '../address.ts';
import type { Page } from '../page.ts';
import { languageOf } from '../preferences.ts';
import { setFragment } from './fragment.ts';

function refuse({ flow, settings }: Page, problem: FileProblem): void {
  flow.send({
    type: 'notify',
    notice: { code: 'text', text: fileProblemText(languageOf(settings.get()), problem) },
  });
}

export function openReplay(page: Page, record: GameRecord, seat: Side): void {
  const { flow, sheet } = page;
  sheet.set(null);
  const start = startOf(record);
  const reel = start.ok && makeReel(start.value, record);
  if (!reel) return refuse(page, start.ok ? { code: 'unfinished' } : start.problem);
  setGameParameters();
  flow.send({ type: 'replay.open', reel, record, seat });
  // With the game in the address, a reload comes back to its replay.
  void makeShareLink(location.href, record).then((link) => {
    if (flow.getSnapshot().context.replay?.reel === reel) setFragment(new URL(link).hash);
  });
}

export async function openLink(page: Page, fragment: string): Promise<void> {
  const { ply, eyes } = (history.state?.moment ?? {}) as { ply?: unknown; eyes?: unknown };
  const read = await readShareLink(fragment);
  if (!read.ok) {
    setFragment('');
    return refuse(page, read.problem);
  }
  openReplay(page, read.value.record, 'good');
  if (eyes === 'good' || eyes === 'evil') page.flow.send({ type: 'replay.eyes', eyes });
  if (typeof ply === 'number') page.flow.send({ type: 'replay.go', ply });
}
