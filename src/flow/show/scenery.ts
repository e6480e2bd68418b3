import { squaresOf, viewOf } from '../../engine/index.ts';
import { audienceView, type Film } from '../../table/show/film.ts';
import type { Frame } from '../frame.ts';
import { journeyOf } from '../journey.ts';
import type { Scenery } from './script.ts';

/** A longer trail would be a tangle from the back of a room. */
const TRAIL = 9;

/** The table after `ply` actions, as the audience sees it. */
export function position({ record, at, steps }: Film, ply: number, entrance?: Frame['entrance']): Scenery {
  const board = audienceView(at(ply));
  const { trail, way } = journeyOf(board, steps.slice(0, ply));
  return {
    picture: { board, mode: record.mode, seat: 'good', entrance },
    marks: { trail: trail.slice(-TRAIL), way },
    from: board.result ? undefined : { ...record, actions: record.actions.slice(0, ply) },
  };
}

/** The action that follows `ply` others, played out. */
export function action(film: Film, ply: number): Scenery {
  const { picture, marks, from } = position(film, ply + 1);
  const step = film.steps[ply];
  return {
    picture: { ...picture, events: step.events },
    marks: { ...marks, last: squaresOf(step.action) },
    from,
  };
}

export const unveiling = ({ record, end }: Film): Scenery => ({
  picture: {
    board: viewOf(end, 'all'),
    mode: record.mode,
    seat: 'good',
    entrance: 'unveil',
  },
  marks: {},
});
