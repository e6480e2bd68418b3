import { fullArmy, isMobile, rankOf, TILE_POWERS } from '../../engine/index.ts';
import type { Character, Reason, Result, Step } from '../../engine/index.ts';
import { ringEventOf } from '../../text/ring-events.ts';

/** Between these counts, a game can be paced to five to eight minutes. */
const FEWEST_BATTLES = 32;
export const MOST_ACTIONS = 700;

const ENDINGS: Partial<Record<Reason, number>> = {
  'ring-destroyed': 1,
  'ring-taken': 1,
  flag: 1,
  'no-moves': 0.2,
};

/** Each from 0 to 1. */
export interface Merits {
  /** The share of the seven powers that were used. */
  readonly powers: number;
  /** The weaker army's strength over the stronger's, at the end. */
  readonly closeness: number;
  readonly ending: number;
  /** How much has befallen the Ring: felt, fallen, taken up, handed on, or saved by the coat. */
  readonly drama: number;
  /** The share of actions that are more than a quiet move. */
  readonly liveliness: number;
}

const strengthOf = (characters: readonly Character[]): number =>
  characters.filter(isMobile).reduce((sum, character) => sum + rankOf(character), 0);

export function meritsOf(steps: readonly Step[], result: Result | null): Merits {
  const events = steps.flatMap((step) => step.events);
  const used = new Set(events.flatMap((event) => (event.type === 'power' ? event.power : [])));
  const fallen = events.flatMap((event) => (event.type === 'remove' ? [event.tile] : []));
  const left = (['good', 'evil'] as const).map(
    (side) =>
      strengthOf(fullArmy(side)) -
      strengthOf(fallen.filter((tile) => tile.side === side).map((tile) => tile.character)),
  );
  return {
    powers: TILE_POWERS.filter((power) => used.has(power)).length / TILE_POWERS.length,
    closeness: Math.min(...left) / Math.max(...left, 1),
    ending: (result && ENDINGS[result.reason]) ?? 0,
    drama: Math.min(1, new Set(steps.flatMap((step) => ringEventOf(step)?.type ?? [])).size / 3),
    liveliness: steps.filter((step) => step.events.length > 1).length / Math.max(steps.length, 1),
  };
}

export const fitsTheSlot = (steps: readonly Step[]): boolean =>
  steps.length <= MOST_ACTIONS &&
  steps.filter((step) => step.events.some((event) => event.type === 'battle')).length >= FEWEST_BATTLES;

/** How much a game is worth watching. A winner and the right length come first. `eruption` is what the Ring's end adds. */
export function appealOf(steps: readonly Step[], result: Result | null, eruption: number): number {
  const { powers, closeness, ending, drama, liveliness } = meritsOf(steps, result);
  return (
    (result?.winner && fitsTheSlot(steps) ? 30 : 0) +
    (result?.reason === 'ring-destroyed' ? eruption : 0) +
    (2.5 * powers + 6 * Math.sqrt(closeness) + 1.5 * ending + 2 * drama + liveliness)
  );
}
