import { playGame, type GameReport, type Terms } from './match-game.ts';

export interface Order {
  readonly terms: Terms;
  readonly game: number;
}
export type Answer = { readonly report: GameReport } | { readonly error: string };

const answer = (message: Answer): void => void (process.connected && process.send?.(message));

process.on('message', ({ terms, game }: Order) => {
  playGame(terms, game).then(
    (report) => answer({ report }),
    (error: Error) => answer({ error: error.message }),
  );
});
// Leaving by `exit` also ends a rival program that is still running.
process.on('disconnect', () => process.exit());
