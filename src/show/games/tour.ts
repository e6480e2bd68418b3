import type { TilePower } from '../../engine/index.ts';
import type { GameRecord } from '../../host/record.ts';
import stored from './tour.json' with { type: 'json' };

/** One action of one of the tour's records. `ply` counts the actions before it. */
export interface Cut {
  readonly record: number;
  readonly ply: number;
}

/** Written by `scripts/tour.ts`. The first record ends the tour, with the Ring destroyed. */
export interface TourFile {
  readonly version: 1;
  readonly records: readonly GameRecord[];
  /** A game that is only set up. */
  readonly armies: GameRecord;
  readonly battle: Cut;
  readonly powers: Readonly<Partial<Record<TilePower, Cut>>>;
  /** A Nazgûl feels the Ring, and one takes it from its fallen bearer. */
  readonly felt: Cut;
  readonly seized: Cut;
  /** The action of the first record at which Frodo's run is joined. */
  readonly run: number;
}

export const TOUR = stored as unknown as TourFile;
