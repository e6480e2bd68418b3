import { makeAction, tileAt, type Eyes, type Side, type Square } from '../engine/index.ts';
import type { TableState } from '../table/table.ts';

// Questions about how one state of the table follows another.

const lastText = ({ history }: TableState, index: number): string | null =>
  history[index] ? makeAction(history[index].action) : null;

const sharesHistory = (before: TableState, after: TableState): boolean =>
  before.id === after.id &&
  lastText(before, before.history.length - 1) === lastText(after, before.history.length - 1);

export const addsOneStep = (before: TableState, after: TableState): boolean =>
  before.stage === 'play' &&
  after.history.length === before.history.length + 1 &&
  sharesHistory(before, after);

export const opensHand = (before: TableState, after: TableState): boolean =>
  before.stage === 'draw' && after.stage !== 'draw' && after.opened !== null;

/** Whether the same tile stands on a square in both, so that the opponent's move need not close its card. */
export function staysPut(before: TableState, after: TableState, square: Square | null): boolean {
  const [was, is] = [before, after].map(
    ({ views }) => views.public && tileAt(views.public, square ?? -1)?.id,
  );
  return was !== undefined && was === is;
}

/** The side that this screen still has to set up. */
export const sideToArrange = (state: TableState): Side | undefined =>
  state.stage === 'setup' ? state.mine.find((side) => !state.ready[side]) : undefined;

/** A clock, an offer or a guess: nothing that should interrupt the player. */
export const changesNoPhase = (before: TableState, after: TableState): boolean =>
  before.stage === after.stage &&
  before.picks === after.picks &&
  before.mine.join() === after.mine.join() &&
  before.history.length === after.history.length &&
  sideToArrange(before) === sideToArrange(after) &&
  sharesHistory(before, after);

/** Who looks at the screen unless somebody takes it over or peeks. */
export const restingViewer = (state: TableState): Eyes =>
  state.mine.length === 1 ? state.mine[0] : 'public';

/** Who needs the screen to themselves before the game can go on. */
export function sideToTakeOver(state: TableState): Side | null {
  if (state.mine.length < 2) return null;
  if (state.stage === 'setup') return sideToArrange(state) ?? null;
  const view = state.views.public;
  // A Repeat Attack goes on in public: both players are watching, and it needs no secret.
  return view && !state.faceToFace && view.repeat === null ? view.turn : null;
}
