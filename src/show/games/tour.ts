import type { TILE_POWERS } from '../../engine/index.ts';
import type { GameRecord } from '../../host/record.ts';
import stored from './tour.json' with { type: 'json' };

export type TourPower = (typeof TILE_POWERS)[number];

/** One action of one of the tour's records. `ply` counts the actions before it. */
export interface Cut {
  readonly record: number;
  readonly ply: number;
}

/** Written by `scripts/tour.ts`. The first record opens the tour, and ends it with the Ring destroyed. */
export interface TourFile {
  readonly version: 1;
  readonly records: readonly GameRecord[];
  readonly battle: Cut;
  readonly powers: Readonly<Record<TourPower, Cut>>;
  /** The action of the first record at which Frodo's run is joined. */
  readonly run: number;
}

export const TOUR = stored as TourFile;
