import { makeReel } from '../../src/flow/replay-reel.ts';
import { startOf } from '../../src/storage/record.ts';
import { fixture } from './fixtures.ts';

export function reelOf(record) {
  const start = startOf(record);
  return start.ok ? makeReel(start.value, record) : null;
}

/** The event that opens a fixture's replay. */
export function replayOf(name: string) {
  const record = JSON.parse(fixture(name));
  return { type: 'replay.open', record, reel: reelOf(record), seat: 'good' } as const;
}
