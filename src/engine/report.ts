import { makeAction } from './action.ts';
import { legalActions } from './legal.ts';
import { makeRing, makeTiles } from './position.ts';
import type { RingJson } from './rules.ts';
import type { View } from './view.ts';

/** A view in the shape of `referee`'s answer. */
export interface Report extends Pick<View, 'turn' | 'result'> {
  readonly ring: RingJson | null;
  readonly good: Record<string, string>;
  readonly evil: Record<string, string>;
  readonly legal: string[];
}

export const makeReport = (view: View): Report => ({
  good: makeTiles(view.tiles, 'good'),
  evil: makeTiles(view.tiles, 'evil'),
  turn: view.turn,
  ring: view.ring && makeRing(view.ring),
  result: view.result && { ...view.result },
  legal: legalActions(view).map(makeAction),
});
