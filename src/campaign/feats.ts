import {
  defeatsIn,
  type Character,
  type Reason,
  type Result,
  type Side,
  type Step,
} from '../engine/index.ts';

export type Feat =
  /** None of these falls. */
  | { readonly type: 'keep'; readonly tiles: readonly Character[] }
  | { readonly type: 'lose-at-most'; readonly count: number }
  /** Without `by`, any of the player's tiles will do. */
  | { readonly type: 'fell'; readonly by?: Character; readonly target: Character; readonly count: number }
  /** One tile of this kind removes so many in one turn. */
  | { readonly type: 'sweep'; readonly by: Character; readonly count: number }
  | { readonly type: 'end-by'; readonly reason: Reason };

export interface Outcome {
  readonly history: readonly Step[];
  readonly result: Result;
}

function isDone(feat: Feat, side: Side, { history, result }: Outcome): boolean {
  const defeats = defeatsIn(history);
  const lost = defeats.filter(({ victim }) => victim.side === side);
  const wonBy = (character?: Character): typeof defeats =>
    defeats.filter(
      ({ victor }) => victor.side === side && victor.character === (character ?? victor.character),
    );
  switch (feat.type) {
    case 'keep':
      return !lost.some(({ victim }) => feat.tiles.includes(victim.character));
    case 'lose-at-most':
      return lost.length <= feat.count;
    case 'fell':
      return wonBy(feat.by).filter(({ victim }) => victim.character === feat.target).length >= feat.count;
    case 'sweep': {
      const won = wonBy(feat.by);
      return won.some(
        ({ turn, victor }) =>
          won.filter((other) => other.turn === turn && other.victor.id === victor.id).length >= feat.count,
      );
    }
    case 'end-by':
      return result.reason === feat.reason;
  }
}

/** Whether each star is earned: the win, and then the feats, which count only with it. */
export function starsOf(
  { side, feats }: { readonly side: Side; readonly feats: readonly Feat[] },
  outcome: Outcome,
): boolean[] {
  const isWon = outcome.result.winner === side;
  return [isWon, ...feats.map((feat) => isWon && isDone(feat, side, outcome))];
}
