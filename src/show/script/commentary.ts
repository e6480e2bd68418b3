import { isKnown, isMobile, opposite, rankOf } from '../../engine/index.ts';
import type { Figure, GameEvent, Side, Step, View } from '../../engine/index.ts';
import type { Recording } from '../../playback/recording.ts';
import type { Caption, Point } from '../script.ts';
import { questOf, tilesLeft } from '../standing.ts';
import { audienceView } from './frames.ts';

/** In rising order of interest. */
export const WEIGHTS = ['quiet', 'minor', 'battle', 'major', 'finale'] as const;
export type Weight = (typeof WEIGHTS)[number];

/** What there is to say of one action. */
export interface Remark {
  readonly weight: Weight;
  readonly caption: Caption | null;
}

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

  if (use?.power === 'climb') return [{ code: 'power', power: 'climb' }, 'finale'];
  if (battle?.rule === 'flag') return [{ code: 'rule' }, 'finale'];
  for (const code of ['ring-passed', 'ring-lost', 'mithril'] as const)
    if (eventsOf(step, code).length > 0) return [{ code }, 'major'];
  if (use?.power === 'ring') return [{ code: 'wears', left: after.ring?.wears ?? 0 }, 'major'];
  if (battle?.rule === 'spy') return [{ code: 'rule' }, 'major'];
  if (use && isNew(use.power)) return [{ code: 'power', power: use.power }, 'major'];

  const flag = found.find(({ character }) => character === 'flag');
  if (flag) return [{ code: 'flag-found', tile: flag }, 'major'];
  const champions = fallen.filter((tile) => fighterRank(tile) >= CHAMPION_RANK);
  if (champions.length === 1) return [{ code: 'champion-fell', tile: champions[0] }, 'major'];
  const bearer = found.find(({ character }) => character === after.ring?.bearer);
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
  if (use?.power === 'detect') return [{ code: 'exposed', tile: found[found.length - 1] }, 'minor'];
  if (use) return [{ code: 'power', power: use.power }, 'minor'];
  return found.length > 0 ? [{ code: 'slide' }, 'minor'] : null;
}

/** A remark for each action from `from` up to `to`. None of them looks ahead. */
export function remarksOn(recording: Recording, from = 0, to = recording.steps.length): Remark[] {
  const explained = new Set<string>();
  const isNew = (topic: string): boolean => !explained.has(topic) && Boolean(explained.add(topic));
  let nearest = Infinity;
  return recording.steps.slice(from, to).map((step, index): Remark => {
    const ply = from + index + 1;
    const [point, weight] = pointOf(step, recording.viewAt(ply, 'all'), isNew) ?? [];
    if (point && weight) return { weight, caption: { kind: 'action', step, point } };
    const quest = questOf(audienceView(recording, ply));
    if (!quest || eventsOf(step, 'move')[0]?.id !== quest.bearer.id)
      return { weight: 'quiet', caption: null };
    const isNews = quest.steps < nearest;
    nearest = Math.min(nearest, quest.steps);
    if (!isNews) return { weight: 'quiet', caption: null };
    return { weight: quest.steps === 0 ? 'major' : quest.steps <= NEAR ? 'battle' : 'minor', caption: quest };
  });
}
