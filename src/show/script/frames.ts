// The audience is shown the public view and nothing more, since any of them may take a side over.
import { squaresOf, type Step, type View } from '../../engine/index.ts';
import { hasOutcome } from '../../flow/frame.ts';
import { journeyOf } from '../../flow/journey.ts';
import type { Recording } from '../../playback/recording.ts';
import type { BeatFrame } from '../script.ts';

/** A longer trail would be a tangle from the back of a room. */
const TRAIL = 9;

function journeyMarks(view: View, history: readonly Step[]): BeatFrame['marks'] {
  const { trail, way } = journeyOf(view, history);
  return { trail: trail.slice(-TRAIL), way };
}

/** The table after `ply` actions. */
export function position(recording: Recording, ply: number, entrance?: BeatFrame['entrance']): BeatFrame {
  const { record, steps, viewAt } = recording;
  const board = viewAt(ply, 'public');
  return {
    board,
    mode: record.mode,
    seat: 'good',
    entrance,
    marks: journeyMarks(board, steps.slice(0, ply)),
    from: board.result ? undefined : { ...record, actions: record.actions.slice(0, ply) },
  };
}

/** The action that follows `ply` others, played out. */
export function action(recording: Recording, ply: number): BeatFrame {
  const step = recording.steps[ply];
  // A path that came or went with the action would tell how it ends.
  const before = hasOutcome(step) && position(recording, ply);
  const after = position(recording, ply + 1);
  return {
    ...after,
    events: step.events,
    marks: { ...(before || after).marks, last: squaresOf(step.action) },
  };
}

export const unveiling = ({ record, steps, viewAt }: Recording): BeatFrame => ({
  board: viewAt(steps.length, 'all'),
  mode: record.mode,
  seat: 'good',
  entrance: 'unveil',
  marks: {},
});
