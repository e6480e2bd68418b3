import {
  createGame,
  fullArmy,
  isForbidden,
  legalActions,
  makeReport,
  parsePosition,
  pick,
  play,
  playAll,
  shuffled,
  SIDES,
  SQUARES,
  viewOf,
  DEFAULT_RULES,
  freshRing,
} from '../../src/engine/index.ts';

/** `"e4 gimli, a1 flag"` as square → tile. */
export const army = (text: string) => Object.fromEntries(text.split(', ').map((pair) => pair.split(' ')));

export function gameOf(request) {
  const position = parsePosition(request);
  if (!position.ok) throw new Error(JSON.stringify(position.problem));
  return createGame(position.value);
}

/** Plays actions on a position that is Good's to act in unless `extra` says otherwise. */
export function after(mode: string, good: string, evil: string, actions: string[] = [], extra = {}) {
  const played = playAll(
    gameOf({ mode, turn: 'good', good: army(good), evil: army(evil), ...extra }),
    actions,
  );
  const view = viewOf(played.game, 'all');
  return {
    ...makeReport(view),
    view,
    refused: played.ok ? null : { at: played.at, ...played.refusal },
    steps: played.ok ? played.steps : [],
  };
}

/** Up to `size` tiles a side, mixed together on some of `squares`, so that powers and chases come up soon. */
export function randomPosition(mode, random, size: number, rules = DEFAULT_RULES, squares = SQUARES) {
  const free = shuffled(
    squares.filter((square) => !isForbidden(square)),
    random,
  );
  const tiles = SIDES.flatMap((side) =>
    shuffled(fullArmy(side), random)
      .slice(0, size)
      .map((character) => ({ side, character, square: free.pop(), revealed: random() < 0.2, moved: false })),
  );
  return { mode, rules, turn: pick(SIDES, random), tiles, ring: mode === 'ring' ? freshRing(tiles) : null };
}

/** Every moment of a random game, with the step that led to it. */
export function* randomGame(position, random, limit = Infinity, choose = pick) {
  let game = createGame(position);
  yield { game, step: null };
  while (game.turn && game.ply < limit) {
    const played = play(game, choose(legalActions(viewOf(game, game.turn)), random));
    if (!played.ok) throw new Error(`A listed action was refused: ${played.refusal.code}`);
    game = played.game;
    yield played;
  }
}
