import {
  armyProblem,
  createGame,
  draftTiles,
  endGame,
  isMobile,
  makeAction,
  opposite,
  play,
  playAll,
  rankOf,
  TABLE_REASONS,
  type Action,
  type Draft,
  type Game,
  type Mode,
  type Problem,
  type Refusal,
  type Result,
  type Rules,
  type Side,
  type Square,
  type Step,
} from '../engine/index.ts';
import {
  armiesStart,
  positionOfStart,
  RECORD_FORMAT,
  versionFor,
  type GameRecord,
  type Start,
} from './record.ts';

/** Shared between successive matches, so that an action costs the same however long the game is. */
interface Trail {
  readonly step: Step;
  readonly earlier: Trail | null;
}

export interface Entrant {
  readonly army: Draft;
  /** How many of its strongest tiles begin revealed. */
  readonly handicap: number;
}

/** One game from setup to result, with every secret in it. Only views of it may leave a host. */
export interface Match {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly entrants: Readonly<Partial<Record<Side, Entrant>>>;
  /** Both `null` until the two armies stand. */
  readonly start: Start | null;
  readonly game: Game | null;
  readonly trail: Trail | null;
  readonly drawOffer: Side | null;
  readonly takebacks: number;
}

export type Command =
  | ({ readonly type: 'army'; readonly side: Side } & Entrant)
  /** `ply` is the number of actions that the sender has seen, so that a stale or repeated one is refused. */
  | { readonly type: 'act'; readonly side: Side; readonly ply: number; readonly action: Action | string }
  /** An offer that meets the other side's offer agrees the draw. */
  | { readonly type: 'resign' | 'offer-draw' | 'decline-draw'; readonly side: Side }
  | { readonly type: 'take-back'; readonly ply: number }
  | { readonly type: 'end'; readonly result: Result };

export type MatchProblem =
  | { readonly code: 'refused'; readonly refusal: Refusal; readonly at: number }
  | { readonly code: 'bad-start'; readonly problem: Problem }
  | { readonly code: 'not-started' | 'army-stands' | 'stale' | 'wrong-result' };

export type Judged =
  { readonly ok: true; readonly match: Match } | { readonly ok: false; readonly problem: MatchProblem };

const accepted = (match: Match): Judged => ({ ok: true, match });
const failed = (problem: MatchProblem): Judged => ({ ok: false, problem });

export const newMatch = (mode: Mode, rules: Rules): Match => ({
  mode,
  rules,
  entrants: {},
  start: null,
  game: null,
  trail: null,
  drawOffer: null,
  takebacks: 0,
});

export function historyOf(match: Match): Step[] {
  const steps: Step[] = [];
  for (let trail = match.trail; trail; trail = trail.earlier) steps.push(trail.step);
  return steps.reverse();
}

/** Puts a match at `start` and plays `actions` from there. */
export function begin(match: Match, start: Start, actions: readonly (Action | string)[] = []): Judged {
  const position = positionOfStart({ ...match, start });
  if (!position.ok) return failed({ code: 'bad-start', problem: position.problem });
  const played = playAll(createGame(position.value), actions);
  if (!played.ok) return failed({ code: 'refused', refusal: played.refusal, at: played.at });
  const trail = played.steps.reduce<Trail | null>((earlier, step) => ({ step, earlier }), null);
  return accepted({ ...match, start, game: played.game, trail, drawOffer: null });
}

const handicapSquares = (side: Side, { army, handicap }: Entrant): Square[] =>
  draftTiles(army, side)
    .filter((tile) => isMobile(tile.character))
    .sort((a, b) => rankOf(b.character) - rankOf(a.character))
    .slice(0, handicap)
    .map((tile) => tile.square);

function enter(match: Match, side: Side, entrant: Entrant): Judged {
  if (match.game || match.entrants[side]) return failed({ code: 'army-stands' });
  const problem = armyProblem(entrant.army, side, match.mode, match.rules.roster);
  if (problem) return failed({ code: 'bad-start', problem });
  const entrants = { ...match.entrants, [side]: entrant };
  const { good, evil } = entrants;
  if (!good || !evil) return accepted({ ...match, entrants });
  const revealed = [...handicapSquares('good', good), ...handicapSquares('evil', evil)];
  return begin({ ...match, entrants }, armiesStart({ good: good.army, evil: evil.army }, revealed));
}

/** Gives the match after a command, or why the command cannot stand. Pure. */
export function judge(match: Match, command: Command): Judged {
  if (command.type === 'army')
    return enter(match, command.side, { army: command.army, handicap: command.handicap });
  const { game, start } = match;
  if (!game || !start) return failed({ code: 'not-started' });
  if (command.type === 'take-back') {
    if (command.ply < 0 || command.ply >= game.ply) return failed({ code: 'stale' });
    const kept = historyOf(match).slice(0, command.ply);
    return begin(
      { ...match, takebacks: match.takebacks + 1 },
      start,
      kept.map((step) => step.action),
    );
  }

  const refused = (refusal: Refusal): Judged => failed({ code: 'refused', refusal, at: game.ply });
  const ended = (result: Result): Judged =>
    accepted({ ...match, game: endGame(game, result), drawOffer: null });
  if (game.result) return refused({ code: 'game-over' });
  switch (command.type) {
    case 'act': {
      if (command.ply !== game.ply) return failed({ code: 'stale' });
      if (command.side !== game.turn) return refused({ code: 'not-your-turn' });
      const played = play(game, command.action);
      if (!played.ok) return refused(played.refusal);
      // Playing on declines the opponent's offer.
      const drawOffer = match.drawOffer === command.side && !played.game.result ? match.drawOffer : null;
      return accepted({
        ...match,
        game: played.game,
        trail: { step: played.step, earlier: match.trail },
        drawOffer,
      });
    }
    case 'resign':
      return ended({ winner: opposite(command.side), reason: 'resigned' });
    case 'offer-draw':
      return match.drawOffer === opposite(command.side)
        ? ended({ winner: null, reason: 'agreed' })
        : accepted({ ...match, drawOffer: command.side });
    case 'decline-draw':
      return accepted({ ...match, drawOffer: null });
    case 'end':
      return ended(command.result);
  }
}

/** `null` until both armies stand. */
export const recordOf = (match: Match, players: GameRecord['players']): GameRecord | null =>
  match.start && {
    format: RECORD_FORMAT,
    version: versionFor(match.rules),
    mode: match.mode,
    rules: match.rules,
    players,
    start: match.start,
    actions: historyOf(match).map((step) => makeAction(step.action)),
    result: match.game?.result ?? null,
    takebacks: match.takebacks,
  };

/** Replays a record, and checks that its result is one that its actions allow. */
export function matchOfRecord(record: GameRecord): Judged {
  const fresh = { ...newMatch(record.mode, record.rules), takebacks: record.takebacks };
  const judged = begin(fresh, record.start, record.actions);
  const { result } = record;
  if (!judged.ok || !result) return judged;
  const reached = judged.match.game?.result;
  if (reached)
    return reached.reason === result.reason && reached.winner === result.winner
      ? judged
      : failed({ code: 'wrong-result' });
  const plausible =
    TABLE_REASONS.some((reason) => reason === result.reason) &&
    (result.reason === 'abandoned' || (result.reason === 'agreed') === (result.winner === null));
  return plausible ? judge(judged.match, { type: 'end', result }) : failed({ code: 'wrong-result' });
}
