import { bearerOf, isKnown, isMobile, isTilePower, opposite, rankOf, traitsOf } from '../../engine/index.ts';
import type { Figure, GameEvent, Side, Step, View } from '../../engine/index.ts';
import type { Recording } from '../../playback/recording.ts';
import { ringEventOf } from '../../text/ring-events.ts';
import type { Caption, Point } from '../script.ts';
import { ringStanding, tilesLeft } from '../standing.ts';

/** In rising order of interest. */
export const WEIGHTS = ['quiet', 'minor', 'battle', 'major', 'finale'] as const;
export type Weight = (typeof WEIGHTS)[number];

/** What there is to say of one action. */
export interface Remark {
  readonly weight: Weight;
  readonly caption: Caption | null;
}

const QUIET: Remark = { weight: 'quiet', caption: null };
const CHAMPION_RANK = 9;
/** Within so many steps of a gate, each of the bearer's steps is news. */
const NEAR = 6;

export const eventsOf = <Type extends GameEvent['type']>(
  { events }: Step,
  type: Type,
): Extract<GameEvent, { type: Type }>[] =>
  events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

const fighterRank = ({ character }: Pick<Figure, 'character'>): number =>
  isMobile(character) ? rankOf(character) : 0;

/** Anyone could work this out from the trays. */
const topRank = (everything: View, side: Side): number =>
  Math.max(
    0,
    ...everything.tiles.filter(isKnown).map((tile) => (tile.side === side ? fighterRank(tile) : 0)),
  );

/** The first of these that applies is the action's point. `isNew` answers once for each thing explained. */
function pointOf(step: Step, after: View, isNew: (topic: string) => boolean): [Point, Weight] | null {
  const [use] = eventsOf(step, 'power');
  const battles = eventsOf(step, 'battle');
  const [battle] = battles;
  const fallen = eventsOf(step, 'remove').map(({ tile }) => tile);
  const found = eventsOf(step, 'reveal').flatMap(({ tile }) =>
    fallen.some(({ id }) => id === tile.id) ? [] : tile,
  );

  if (use && traitsOf(use.power).wins) return [{ code: 'power' }, 'finale'];
  if (battle?.rule === 'flag') return [{ code: 'rule' }, 'finale'];
  if (ringEventOf(step)) return [{ code: 'ring' }, 'major'];
  if (use && !isTilePower(use.power)) return [{ code: 'wears', left: after.ring?.wears ?? 0 }, 'major'];
  if (battle?.rule === 'spy') return [{ code: 'rule' }, 'major'];
  if (use && isNew(use.power)) return [{ code: 'power' }, 'major'];

  const flag = found.find(({ character }) => character === 'flag');
  if (flag) return [{ code: 'flag-found', tile: flag }, 'major'];
  const champions = fallen.filter((tile) => fighterRank(tile) >= CHAMPION_RANK);
  if (champions.length === 1) return [{ code: 'champion-fell', tile: champions[0] }, 'major'];
  const bearer = found.find((tile) => tile.id === bearerOf(after)?.id);
  if (bearer) return [{ code: 'exposed', tile: bearer }, 'major'];

  if (battles.length === 1) {
    if (champions.length > 0) return [{ code: 'rule' }, 'major'];
    if (isNew(battle.rule) || (battle.rule !== 'rank' && battle.rule !== 'equal'))
      return [{ code: 'rule' }, 'battle'];
    const winner = battle.fallen === 'attacker' ? battle.defender : battle.attacker;
    const isUnmatched = battle.rule === 'rank' && fighterRank(winner) > topRank(after, opposite(winner.side));
    if (isUnmatched && isNew(`unmatched ${winner.character}`))
      return [{ code: 'unmatched', tile: winner }, 'battle'];
  }
  const star = found.find((tile) => fighterRank(tile) >= CHAMPION_RANK);
  if (star) return [{ code: 'exposed', tile: star }, 'battle'];
  if (battle) return [{ code: 'tally', tiles: tilesLeft(after) }, fallen.length > 2 ? 'major' : 'battle'];
  if (use && traitsOf(use.power).combat === 'reveal')
    return [{ code: 'exposed', tile: found[found.length - 1] }, 'minor'];
  if (use) return [{ code: 'power' }, 'minor'];
  return found.length > 0 ? [{ code: 'slide' }, 'minor'] : null;
}

/** A remark for each action from `from` up to `to`. None of them looks ahead. */
export function remarksOn(recording: Recording, from = 0, to = recording.steps.length): Remark[] {
  const explained = new Set<string>();
  const isNew = (topic: string): boolean => !explained.has(topic) && Boolean(explained.add(topic));
  // By each bearer's id: the fewest steps that he has had to go.
  const nearest = new Map<number, number>();
  return recording.steps.slice(from, to).map((step, index): Remark => {
    const ply = from + index + 1;
    const [point, weight] = pointOf(step, recording.viewAt(ply, 'all'), isNew) ?? [];
    if (point && weight) return { weight, caption: { kind: 'action', step, point } };
    const ring = ringStanding(recording.viewAt(ply, 'public'));
    if (ring?.state !== 'borne' || eventsOf(step, 'move')[0]?.id !== ring.bearer.id) return QUIET;
    if (ring.steps >= (nearest.get(ring.bearer.id) ?? Infinity) && ring.steps > 0) return QUIET;
    nearest.set(ring.bearer.id, ring.steps);
    const progress = ring.steps === 0 ? 'major' : ring.steps <= NEAR ? 'battle' : 'minor';
    return { weight: progress, caption: { kind: 'ring', ring } };
  });
}

/** What stands while an action's tiles are still turning: the attack itself, or else what was said before. */
export function leadOf(step: Step, caption: Caption, before: Caption): Caption {
  const battles = eventsOf(step, 'battle');
  // A climb has no secret, and its caption is what the audience needs while it lasts.
  if (caption === before || eventsOf(step, 'power').some(({ power }) => traitsOf(power).wins)) return caption;
  if (battles.length === 0) return before;
  const [{ manner, defender }] = battles;
  const isStrike = manner !== 'attack' && traitsOf(manner).combat === 'strike';
  return { kind: 'attack', side: step.side, square: isStrike ? null : defender.square };
}
