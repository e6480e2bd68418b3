import type { Side } from '../../engine/index.ts';
import type { Board } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';

/** What animations do to the set piece. Unless it says otherwise, a number runs from 0 to 1. */
export interface Mordor {
  /** Where the Eye's beam falls. */
  gaze: { readonly at: Point; readonly strength: number } | null;
  /** How far the eruption's cloud and shock have spread. */
  blast: number;
  /** How far the Dark Tower has fallen. */
  ruin: number;
  /** How far the Shadow has spread over the map. */
  dominion: number;
  /** How far the room has given way to Mordor's sky. */
  finale: number;
  /** How fiercely the Eye burns, beyond its usual watch. At −1 it is shut. */
  glare: number;
  /** The side whose braziers all burn, with or without a bearer. */
  vigil: Side | null;
  /** Seconds, for smoke and flame where they do not move by themselves. It runs up to 0. */
  clock: number;
}

export const quietMordor = (): Mordor => ({
  gaze: null,
  blast: 0,
  ruin: 0,
  dominion: 0,
  finale: 0,
  glare: 0,
  vigil: null,
  clock: 0,
});

/** The mountain burns on at this strength once the Ring is gone. */
export const AFTERGLOW = 0.55;
/** The Eye burns on at this strength once it has the Ring. */
export const LASTING_GLARE = 0.6;

/** What an ending leaves behind. */
export function mordorAtRest({ result }: Board): Mordor {
  if (result?.reason === 'ring-destroyed') return { ...quietMordor(), blast: 1, ruin: 1 };
  if (result?.reason === 'ring-taken')
    return { ...quietMordor(), dominion: 1, glare: LASTING_GLARE, vigil: 'evil' };
  return quietMordor();
}

/** The radius, in squares, of the eruption's shock at a `blast` of 1, and of the Shadow at a `dominion` of 1. */
export const WAVE_REACH = 22;
