import { LEVELS, type Level } from '../ai/levels.ts';
import { think } from '../ai/think.ts';
import {
  createGame,
  isObject,
  makeAction,
  makeReport,
  oneOf,
  parseFields,
  parsePosition,
  playAll,
  SIDES,
  viewOf,
  wholeNumber,
  type Problem,
  type Report,
  type Viewer,
} from '../engine/index.ts';
import { problemText } from '../text/problems.ts';
import { refusalText } from '../text/refusals.ts';

interface Failure {
  readonly error: { readonly at: number | null; readonly code: string; readonly message: string };
}

export type Answer = (Report & { readonly choice?: string | null }) | Failure;

const failure = (at: number | null, code: string, message: string): Failure => ({
  error: { at, code, message },
});
const badRequest = (problem: Problem): Failure => failure(null, problem.code, problemText('en', problem));

const EXTRAS = {
  actions: { test: Array.isArray, text: 'a list of actions, such as ["e4-e5"]' },
  as: { ...oneOf([...SIDES, 'public']), test: oneOf([...SIDES, 'public', null]).test },
};
const CLOCK = wholeNumber(1, 60_000);
const THINK = {
  level: oneOf(LEVELS),
  seed: { ...wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), text: 'any whole number' },
  ms: { ...CLOCK, test: (ms: unknown) => ms === undefined || CLOCK.test(ms) },
};

export function answer(request: unknown): Answer {
  const position = parsePosition(request);
  if (!position.ok) return badRequest(position.problem);
  const extras = parseFields<{ actions: unknown[]; as: Viewer | null }>(request, null, EXTRAS, {
    actions: [],
    as: null,
  });
  if (!extras.ok) return badRequest(extras.problem);
  const asked = isObject(request) ? request.think : null;
  const thought =
    asked === undefined || asked === null
      ? null
      : parseFields<{ level: Level; seed: number; ms?: number }>(asked, 'think', THINK, {
          level: 3,
          seed: 0,
        });
  if (thought && !thought.ok) return badRequest(thought.problem);

  const eyes = extras.value.as ?? 'all';
  const actions = extras.value.actions.map((action) => (typeof action === 'string' ? action : ''));
  const played = playAll(createGame(position.value), actions);
  if (!played.ok) {
    const ownsTile = eyes === 'all' || eyes === played.game.turn;
    const refusal = ownsTile ? played.refusal : { ...played.refusal, character: undefined };
    return failure(played.at, refusal.code, refusalText('en', refusal));
  }

  const { game, steps: history } = played;
  const report = makeReport(viewOf(game, eyes));
  if (!thought) return report;
  return {
    ...report,
    choice: game.turn && makeAction(think({ view: viewOf(game, game.turn), history, ...thought.value })),
  };
}

export function answerLine(line: string): Answer {
  let request: unknown;
  try {
    request = JSON.parse(line.trim());
  } catch (error) {
    return failure(null, 'bad-json', `The line is not JSON: ${(error as SyntaxError).message}.`);
  }
  return answer(request);
}
