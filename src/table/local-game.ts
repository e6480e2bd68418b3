import { generateDraft } from '../ai/armies.ts';
import { chooseDraft } from '../ai/army-choice.ts';
import { isHopeless } from '../ai/chance.ts';
import { opposite, seededRandom, SIDES, viewOf, type Draft, type Eyes, type Side } from '../engine/index.ts';
import {
  begin,
  historyOf,
  judge,
  matchOfRecord,
  newMatch,
  recordOf,
  type Judged,
  type Match,
} from '../host/match.ts';
import { versionFor, type Start } from '../host/record.ts';
import type { GameOptions, SavedGame } from '../storage/saved-game.ts';
import { scenarioStart } from './scenario-start.ts';
import type { Hand, TableState } from './table.ts';

/** A game on this device, secrets included. Pure functions here; `local.ts` adds storage and the computer. */
export interface LocalGame extends Pick<
  SavedGame,
  'id' | 'revision' | 'options' | 'drafts' | 'handicaps' | 'guesses'
> {
  readonly match: Match;
  readonly opened: TableState['opened'];
  /** The number of actions when the player last turned down the computer's resignation. It is not saved. */
  readonly playedOnAt?: number;
}

/** Actions before the computer first offers to resign, and between two offers. */
const OFFER_GAP = { first: 10, later: 60 };

const STREAM = { draw: 1, good: 2, evil: 3 };

function trusted(judged: Judged): Match {
  if (!judged.ok) throw new Error(`The game cannot be set up: ${JSON.stringify(judged.problem)}`);
  return judged.match;
}

const seededArmy = ({ mode, rules, seed }: GameOptions, side: Side): Draft =>
  generateDraft(side, mode, seededRandom(seed, STREAM[side]), rules);

const computersArmy = ({ level, mode, rules, seed }: GameOptions, side: Side): Draft =>
  chooseDraft(level, side, mode, seededRandom(seed, STREAM[side]), rules);

function humanSides({ opponent, side }: GameOptions): readonly Side[] {
  if (side === null) return [];
  return opponent === 'local' ? [side, opposite(side)] : [side];
}

export const computerSide = ({ opponent, side }: GameOptions): Side | null =>
  opponent === 'computer' && side ? opposite(side) : null;

/** Once sides are known: hands in every army that nobody has to arrange. */
function muster(game: LocalGame): LocalGame {
  const { options } = game;
  let { match } = game;
  if (options.side === null || match.game) return game;
  for (const side of SIDES) {
    const isComputer = side === computerSide(options);
    if (match.entrants[side] || !(isComputer || options.autoSetup)) continue;
    const handicap = isComputer ? options.handicap : 0;
    const army = (isComputer ? computersArmy : seededArmy)(options, side);
    match = trusted(judge(match, { type: 'army', side, army, handicap }));
  }
  return { ...game, match };
}

/** With `from`, the game goes on from that start and those actions instead of a draw and setup. */
export function newLocalGame(
  id: string,
  asked: GameOptions,
  from?: { readonly start: Start; readonly actions?: readonly string[] },
): LocalGame {
  const { options, start: fixed } = scenarioStart(asked);
  const start = from?.start ?? fixed;
  const fresh = newMatch(options.mode, options.rules);
  const match = start ? trusted(begin(fresh, start, from?.actions)) : fresh;
  return muster({ id, revision: 0, options, drafts: {}, guesses: {}, match, opened: null });
}

export function pickHand(game: LocalGame, hand: Hand): LocalGame {
  const whiteHand: Hand = seededRandom(game.options.seed, STREAM.draw)() < 0.5 ? 'left' : 'right';
  const side = hand === whiteHand ? 'good' : 'evil';
  return muster({ ...game, options: { ...game.options, side }, opened: { hand, side } });
}

function playersOf({ names: [first, second], side }: GameOptions): Record<Side, string> {
  return side === 'evil' ? { good: second, evil: first } : { good: first, evil: second };
}

export function savedOf(
  { id, revision, options, drafts, handicaps, guesses, match }: LocalGame,
  updated: number,
): SavedGame {
  const record = recordOf(match, playersOf(options));
  const setup = record ? { drafts: {}, entrants: {} } : { drafts, handicaps, entrants: match.entrants };
  return { version: versionFor(match.rules), id, revision, updated, options, ...setup, record, guesses };
}

/** Takes a save that storage has already checked. */
export function localGameOf({
  id,
  revision,
  options,
  drafts,
  handicaps,
  guesses,
  entrants,
  record,
}: SavedGame): LocalGame {
  const match = record
    ? trusted(matchOfRecord(record))
    : { ...newMatch(options.mode, options.rules), entrants };
  return muster({ id, revision, options, drafts, handicaps, guesses, match, opened: null });
}

/** The number of actions that would be left by taking back the last human turn, or `null` if there is none. */
export function takeBackPly({ match, options }: LocalGame): number | null {
  if (options.opponent === 'online' || match.game?.result) return null;
  const history = historyOf(match);
  let ply = history.findLastIndex((step) => step.side !== computerSide(options));
  if (ply < 0) return null;
  while (ply > 0 && history[ply - 1].side === history[ply].side) ply--;
  return ply < (options.retriedFrom ?? 0) ? null : ply;
}

export const playOn = (local: LocalGame): LocalGame => ({ ...local, playedOnAt: local.match.game?.ply });

/** On the player's turn, by the computer's own view. A battle or a short game is played to its end. */
function offersToResign({ match: { game }, options, playedOnAt }: LocalGame): boolean {
  const side = computerSide(options);
  if (!side || options.scenario || game?.turn !== opposite(side)) return false;
  const from = playedOnAt === undefined ? OFFER_GAP.first : playedOnAt + OFFER_GAP.later;
  return game.ply >= from && isHopeless(viewOf(game, side), side);
}

export function stateOf(local: LocalGame): TableState {
  const { options, match } = local;
  const { game } = match;
  const mine = humanSides(options);
  const eyes: Eyes[] = game?.result ? ['public', ...mine, 'all'] : ['public', ...mine];
  const players = playersOf(options);
  const draftOf = (side: Side) =>
    match.entrants[side]?.army ?? local.drafts[side] ?? seededArmy(options, side);
  return {
    id: local.id,
    kind: options.opponent === 'computer' ? 'computer' : 'local',
    mode: match.mode,
    rules: match.rules,
    stage: game ? (game.result ? 'over' : 'play') : options.side ? 'setup' : 'draw',
    mine,
    players,
    level: options.opponent === 'computer' ? options.level : null,
    scenario: options.scenario,
    isRetry: options.retriedFrom !== undefined,
    faceToFace: options.opponent === 'local' && options.faceToFace,
    picks: true,
    opened: local.opened,
    drafts: game ? {} : Object.fromEntries(mine.map((side) => [side, draftOf(side)])),
    handicaps: local.handicaps ?? {},
    ready: { good: Boolean(game ?? match.entrants.good), evil: Boolean(game ?? match.entrants.evil) },
    views: game ? Object.fromEntries(eyes.map((each) => [each, viewOf(game, each)])) : {},
    history: historyOf(match),
    drawOffer: match.drawOffer,
    offersToResign: offersToResign(local),
    mayTakeBack: takeBackPly(local) !== null,
    guesses: local.guesses,
    record: game?.result ? recordOf(match, players) : null,
    online: null,
  };
}
