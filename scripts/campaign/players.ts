// The players of the checks: the computer, and two thoughtless ones that a good battle must defeat.
import type { Level } from '../../src/ai/levels.ts';
import { Player } from '../../src/ai/player.ts';
import { STYLES } from '../../src/ai/styles.ts';
import {
  ADJACENT,
  bearerOf,
  createGame,
  fallenRing,
  GATES,
  isForbidden,
  isKnown,
  isMobile,
  isNazgul,
  legalActions,
  play,
  rankOf,
  SAPPER_RANK,
  seededRandom,
  shuffled,
  SQUARES,
  tileAt,
  viewOf,
  WITHIN_REACH,
  type Action,
  type KnownTile,
  type Position,
  type Result,
  type Side,
  type Square,
  type Step,
  type View,
  type ViewTile,
} from '../../src/engine/index.ts';

export type Chooser = (view: View, history: readonly Step[]) => Action;

/** `work` is the most positions searched for one action. */
export function computer(level: Level, seed: number, work = Infinity): Chooser {
  const player = new Player({ ...STYLES[level], work: Math.min(work, STYLES[level].work) }, seed);
  return (view, history) => player.act(view, history);
}

const FAR = 999;
/** A runner goes this many turns out of his way to avoid a tile. */
const DETOUR = 4;

const isWall = (tile?: ViewTile): boolean => !!tile && isKnown(tile) && tile.character === 'stronghold';
const enemiesIn = (view: View): ViewTile[] => view.tiles.filter((tile) => tile.side !== view.turn);

/** By wearings left, the turns from each square to a goal. */
function turnsTo(view: View, goals: readonly Square[], wears: number, runner?: ViewTile): number[][] {
  const toll = SQUARES.map((square) => {
    const tile = tileAt(view, square);
    return isForbidden(square) || isWall(tile) ? FAR : tile && tile !== runner ? DETOUR : 0;
  });
  const tables: number[][] = [];
  for (let left = 0; left <= wears; left++) {
    const turns = SQUARES.map((square) => {
      const leaps = left > 0 ? WITHIN_REACH[square].filter((to) => toll[to] === 0) : [];
      return goals.includes(square) ? 0 : Math.min(FAR, ...leaps.map((to) => tables[left - 1][to] + 1));
    });
    const queue = SQUARES.filter((square) => turns[square] < FAR);
    for (const to of queue)
      for (const from of ADJACENT[to]) {
        if (turns[to] + toll[to] + 1 >= turns[from]) continue;
        turns[from] = turns[to] + toll[to] + 1;
        queue.push(from);
      }
    tables.push(turns);
  }
  return tables;
}

const cheapest = (actions: readonly Action[], cost: (action: Action) => number): Action | undefined =>
  actions.filter((action) => cost(action) < FAR).sort((a, b) => cost(a) - cost(b))[0];

/** Attacks whatever it can, but for a known Stronghold. Otherwise it moves a tile as near to an enemy as it can. */
export function nearest(seed: number): Chooser {
  const random = seededRandom(seed);
  return (view) => {
    const actions = shuffled(legalActions(view), random);
    const prey = enemiesIn(view).flatMap((tile) => (isWall(tile) ? [] : tile.square));
    const [turns] = turnsTo(view, prey, 0);
    function cost(action: Action): number {
      if (action.type !== 'move') return action.type === 'climb' ? -1 : FAR;
      if (!isWall(tileAt(view, action.to))) return turns[action.to];
      const tile = tileAt(view, action.from);
      return tile && isKnown(tile) && rankOf(tile.character) === SAPPER_RANK ? 0 : FAR;
    }
    return cheapest(actions, cost) ?? actions[0];
  };
}

/** Who runs, and where to: the bearer to a gate, Evil's hunter to the Ring, or the strongest tile to a likely Flag. */
function errandOf(view: View): { runner: KnownTile; goals: readonly Square[] } {
  const bearer = bearerOf(view);
  if (bearer?.side === view.turn) return { runner: bearer, goals: GATES };
  const own = view.tiles
    .filter(isKnown)
    .filter((tile) => tile.side === view.turn && isMobile(tile.character))
    .sort((a, b) => rankOf(b.character) - rankOf(a.character));
  const hidden = enemiesIn(view).filter((tile) => !isKnown(tile));
  if (view.ring && view.turn === 'evil') {
    const at = bearer?.square ?? fallenRing(view);
    const runner = own.find((tile) => isNazgul(tile.character)) ?? own[0];
    return { runner, goals: at === null ? hidden.map((tile) => tile.square) : [at] };
  }
  const flags = enemiesIn(view).filter((tile) => isKnown(tile) && tile.character === 'flag');
  const likely = flags.length > 0 ? flags : hidden.filter((tile) => !tile.moved);
  return { runner: own[0], goals: likely.map((tile) => tile.square) };
}

/** Runs one tile to the goal by the fewest turns, with the Ring or any power that moves it. */
export function dash(seed: number): Chooser {
  const random = seededRandom(seed);
  const otherwise = nearest(seed);
  return (view, history) => {
    const { runner, goals } = errandOf(view);
    const wears = runner.side === 'good' && runner === bearerOf(view) ? (view.ring?.wears ?? 0) : 0;
    const turns = turnsTo(view, goals, wears, runner);
    function cost(action: Action): number {
      if (action.type === 'climb') return -1;
      const isJourney = ['move', 'ring', 'fly', 'steed'].includes(action.type);
      if (!isJourney || !('to' in action) || action.from !== runner.square) return FAR;
      const met = tileAt(view, action.to);
      return (
        turns[wears - Number(action.type === 'ring')][action.to] + (isWall(met) ? FAR : met ? DETOUR : 0)
      );
    }
    return cheapest(shuffled(legalActions(view), random), cost) ?? otherwise(view, history);
  };
}

export function playOut(
  start: Position,
  players: Record<Side, Chooser>,
): { result: Result; history: Step[] } {
  let game = createGame(start);
  const history: Step[] = [];
  for (;;) {
    if (game.result) return { result: game.result, history };
    const side = game.turn ?? 'good';
    const played = play(game, players[side](viewOf(game, side), history));
    if (!played.ok) throw new Error(`${side} chose an illegal action: ${played.refusal.code}`);
    history.push(played.step);
    game = played.game;
  }
}

/** The median, and the bounds of the middle half. */
export function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)];
  return `${at(0.5)} (${at(0.25)}–${at(0.75)})`;
}
