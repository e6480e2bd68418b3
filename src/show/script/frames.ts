import { isKnown, squaresOf, type View } from '../../engine/index.ts';
import { journeyOf } from '../../flow/journey.ts';
import type { Recording } from '../../playback/recording.ts';
import type { BeatFrame } from '../script.ts';

/** A longer trail would be a tangle from the back of a room. */
const TRAIL = 9;

/** The public view, and one secret: which tile bears the Ring. */
export function audienceView({ viewAt }: Recording, ply: number): View {
  const view = viewAt(ply, 'public');
  const character = view.ring?.bearer;
  const bearer =
    character && viewAt(ply, 'good').tiles.find((tile) => isKnown(tile) && tile.character === character);
  return bearer
    ? { ...view, tiles: view.tiles.map((tile) => (tile.id === bearer.id ? bearer : tile)) }
    : view;
}

/** The table after `ply` actions, as the audience sees it. */
export function position(recording: Recording, ply: number, entrance?: BeatFrame['entrance']): BeatFrame {
  const { record, steps } = recording;
  const board = audienceView(recording, ply);
  const { trail, way } = journeyOf(board, steps.slice(0, ply));
  return {
    board,
    mode: record.mode,
    seat: 'good',
    entrance,
    marks: { trail: trail.slice(-TRAIL), way },
    from: board.result ? undefined : { ...record, actions: record.actions.slice(0, ply) },
  };
}

/** The action that follows `ply` others, played out. */
export function action(recording: Recording, ply: number): BeatFrame {
  const after = position(recording, ply + 1);
  const step = recording.steps[ply];
  return { ...after, events: step.events, marks: { ...after.marks, last: squaresOf(step.action) } };
}

export const unveiling = ({ record, steps, viewAt }: Recording): BeatFrame => ({
  board: viewAt(steps.length, 'all'),
  mode: record.mode,
  seat: 'good',
  entrance: 'unveil',
  marks: {},
});
