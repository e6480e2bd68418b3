import { createGame, isKnown, playAll, viewOf, type Game, type Step, type View } from '../../engine/index.ts';
import { positionOfStart, type GameRecord } from '../../host/record.ts';

export type { GameRecord };

/** A record as the engine has replayed it. */
export interface Film {
  readonly record: GameRecord;
  readonly steps: readonly Step[];
  /** The position after so many actions, and after the last. */
  at(ply: number): Game;
  readonly end: Game;
}

export function develop(record: GameRecord): Film {
  const position = positionOfStart(record);
  if (!position.ok) throw new Error(`A record for the show has a bad start: ${position.problem.code}.`);
  const start = createGame(position.value);
  const played = playAll(start, record.actions);
  if (!played.ok)
    throw new Error(
      `A record for the show is refused at ${record.actions[played.at]}: ${played.refusal.code}.`,
    );
  const { steps, game: end } = played;
  // A film is nearly always read forwards, so one position is all that it keeps.
  let latest = start;
  function at(ply: number): Game {
    const from = latest.ply <= ply ? latest : start;
    const since = steps.slice(from.ply, ply).map(({ action }) => action);
    return (latest = playAll(from, since).game);
  }
  return { record, steps, at, end };
}

/** The public view, and one secret: which tile bears the Ring. */
export function audienceView(game: Game): View {
  const view = viewOf(game, 'public');
  const character = view.ring?.bearer;
  const bearer =
    character && viewOf(game, 'good').tiles.find((tile) => isKnown(tile) && tile.character === character);
  return bearer
    ? { ...view, tiles: view.tiles.map((tile) => (tile.id === bearer.id ? bearer : tile)) }
    : view;
}
