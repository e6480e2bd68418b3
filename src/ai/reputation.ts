import { NONE, type Team } from '../engine/core/index.ts';
import { RIDER_RANK, type TileId } from '../engine/index.ts';
import type { Conduct } from './conduct.ts';

/** What a tile's moves may claim of it. */
const [DEFIES, HUNTS, LEADS, WALKS, YIELDS] = [0, 1, 2, 3, 4];
export const CLAIMS = 5;
/** The least rank of an enemy that it takes something to defy, and of a tile that is fit to hunt or to lead. */
const FORMIDABLE = 6;

/** How often the claims of a player's hidden tiles have proved true. It tells a bluffer from an honest player. */
export class Reputation {
  /** At `team * CLAIMS + claim`. */
  readonly kept = new Uint8Array(2 * CLAIMS);
  readonly broken = new Uint8Array(2 * CLAIMS);
  private readonly conduct: Conduct;

  constructor(conduct: Conduct) {
    this.conduct = conduct;
  }

  /** By claim: the ranks that would bear it out, as bits. It is 0 for a claim that the tile has not made. */
  claimsOf(id: TileId): number[] {
    const claims = Array<number>(CLAIMS).fill(0);
    if (this.conduct.firstMoved[id] === NONE) return claims;
    const { strongestFaced, weakestSpared, hasHunted, advance } = this.conduct.sumUp(id);
    const from = (rank: number): number => -1 << rank;
    if (strongestFaced >= FORMIDABLE) claims[DEFIES] = from(strongestFaced);
    if (hasHunted) claims[HUNTS] = from(FORMIDABLE);
    if (advance >= 2) claims[LEADS] = from(FORMIDABLE);
    claims[WALKS] = ~(1 << RIDER_RANK);
    if (weakestSpared !== NONE) claims[YIELDS] = ~from(weakestSpared + 1);
    return claims;
  }

  judge(team: Team, id: TileId, rank: number): void {
    this.claimsOf(id).forEach((ranks, claim) => {
      if (ranks !== 0) (ranks & (1 << rank) ? this.kept : this.broken)[team * CLAIMS + claim]++;
    });
  }
}
