import { createGame, isKnown, play, viewOf, type Game, type Step, type View } from '../../engine/index.ts';
import { positionOfStart, type GameRecord } from '../../host/record.ts';

export type { GameRecord };

/** A record as the engine has replayed it. `games[n]` is the position after `n` actions. */
export interface Film {
  readonly record: GameRecord;
  readonly games: readonly Game[];
  readonly steps: readonly Step[];
}

export function develop(record: GameRecord): Film {
  const position = positionOfStart(record);
  if (!position.ok) throw new Error(`A record for the show has a bad start: ${position.problem.code}.`);
  const games = [createGame(position.value)];
  const steps = record.actions.map((action, ply) => {
    const played = play(games[ply], action);
    if (!played.ok) throw new Error(`A record for the show is refused at ${action}: ${played.refusal.code}.`);
    games.push(played.game);
    return played.step;
  });
  return { record, games, steps };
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
