import { bearerOf, isGate, type Side, type View } from '../engine/index.ts';
import { featuresOf, type Features } from './chance-features.ts';
import { CHANCE_WEIGHTS } from './chance-weights.ts';

/** Good's chance by a logistic model. */
export function weigh(features: Features, weights: Features): number {
  let lead = 0;
  for (const name in features) lead += features[name] * (weights[name] ?? 0);
  return 1 / (1 + Math.exp(-lead));
}

/** Good's score where the rules leave no doubt of it: the game is over, or the side to act can climb. */
export function certainScore(view: View): number | null {
  if (view.result) return view.result.winner ? Number(view.result.winner === 'good') : 0.5;
  const bearer = bearerOf(view);
  const climbs = bearer?.side === view.turn && isGate(bearer.square) && view.repeat === null;
  return climbs ? Number(bearer.side === 'good') : null;
}

/** A side's chance of winning as far as one view can tell, from 0 to 1. A draw counts as half a win. */
export function chanceOf(view: View, side: Side): number {
  const good = certainScore(view) ?? weigh(featuresOf(view), CHANCE_WEIGHTS);
  return side === 'good' ? good : 1 - good;
}

/** Under this, the computer offers to resign. */
export const HOPELESS = 0.015;
/** A little over a half, so that it does not fight on for the slightest edge. */
const WORTH_PLAYING = 0.55;

export const isHopeless = (view: View, side: Side): boolean => chanceOf(view, side) < HOPELESS;
export const acceptsDraw = (view: View, side: Side): boolean => chanceOf(view, side) < WORTH_PLAYING;
