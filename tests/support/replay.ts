import { fixture } from './fixtures.ts';

/** The event that opens a fixture's replay. */
export const replayOf = (name: string) =>
  ({ type: 'replay.open', record: JSON.parse(fixture(name)), seat: 'good' }) as const;
