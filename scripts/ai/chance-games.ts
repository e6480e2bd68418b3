// The quick self-play that the chance of winning is fitted to and judged on. One seed is one game.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generateDraft } from '../../src/ai/armies.ts';
import type { Level } from '../../src/ai/levels.ts';
import { layoutOf, rulesOfBattle } from '../../src/campaign/battle.ts';
import { BATTLES } from '../../src/campaign/battles.ts';
import {
  DEFAULT_RULES,
  makeAction,
  parsePosition,
  pick,
  seededRandom,
  startingPosition,
  type Mode,
  type Position,
  type Rules,
  type Side,
} from '../../src/engine/index.ts';
import { withArmies } from '../../src/table/quick.ts';
import { computer, playOut } from '../campaign/players.ts';
import { readMatch } from './read-match.ts';

export interface PlayedGame {
  readonly seed: number;
  readonly start: Position;
  readonly actions: readonly string[];
  readonly winner: Side | null;
}

const WORK = 300;
const VARIANTS: readonly (readonly [Mode, Rules['stakes']])[] = [
  ['classic', 'quest'],
  ['powers', 'quest'],
  ['ring', 'hunt'],
  ['ring', 'quest'],
  ['classic', 'quest'],
  ['powers', 'quest'],
  ['ring', 'hunt'],
  ['ring', 'hunt'],
  ['ring', 'all'],
];
/** Small armies are quick to play, and reach more kinds of ending. */
const ARMIES = ['full', 'full', 'full', 'quick', 'quick', 'quick', 'quick', 'battle'] as const;

function startOf(seed: number): Position {
  const random = seededRandom(seed, 1);
  const armies = ARMIES[seed % ARMIES.length];
  if (armies === 'battle') {
    const battle = pick(Object.values(BATTLES), random);
    const start = parsePosition({ ...layoutOf(battle, seed), rules: rulesOfBattle(battle) });
    if (!start.ok) throw new Error(JSON.stringify(start.problem));
    return start.value;
  }
  const [mode, stakes] = VARIANTS[seed % VARIANTS.length];
  const rules = withArmies({ ...DEFAULT_RULES, stakes }, armies, mode);
  const army = (side: Side) => generateDraft(side, mode, random, rules);
  return startingPosition(mode, { good: army('good'), evil: army('evil') }, rules);
}

function playGame(seed: number): PlayedGame {
  const random = seededRandom(seed, 2);
  const isMixed = random() < 0.4;
  const player = (stream: number) =>
    computer(isMixed ? pick<Level>([2, 3, 4, 5], random) : 4, 2 * seed + stream, WORK);
  const start = startOf(seed);
  const { result, history } = playOut(start, { good: player(0), evil: player(1) });
  return { seed, start, actions: history.map(({ action }) => makeAction(action)), winner: result.winner };
}

/** The games of `count` seeds from `first`. Each is added to `file` as it ends, so a run goes on where it stopped. */
export function gamesFrom(file: string, first: number, count: number): PlayedGame[] {
  mkdirSync(dirname(file), { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const kept = new Map(lines.map((line): PlayedGame => JSON.parse(line)).map((game) => [game.seed, game]));
  return Array.from({ length: count }, (_, index) => {
    const known = kept.get(first + index);
    if (known) return known;
    const game = playGame(first + index);
    appendFileSync(file, `${JSON.stringify(game)}\n`);
    return game;
  });
}

/** The games of a match between two levels. */
export function gamesOfMatch(file: string): PlayedGame[] {
  const { terms, games } = readMatch(file);
  return games.flatMap(({ game, armies: { good, evil }, actions, winner }) =>
    good && evil
      ? { seed: game, start: startingPosition(terms.mode, { good, evil }, terms.rules), actions, winner }
      : [],
  );
}
