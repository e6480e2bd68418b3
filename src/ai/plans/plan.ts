import type { Move } from '../../engine/core/index.ts';
import type { SearchNode } from '../search-node.ts';

/** A concern that lies beyond the search's horizon. It gives points to each action at the root. */
export interface Plan {
  /** `after` is the position that the move most likely leads to. */
  score(move: Move, after: SearchNode): number;
}
