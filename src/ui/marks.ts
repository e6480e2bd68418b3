import {
  aimsOf,
  isKnown,
  isMobile,
  powerAction,
  reachOf,
  squaresOf,
  targetsOf,
  tileAt,
  type Square,
} from '../engine/index.ts';
import { offeredAims } from '../flow/choosing.ts';
import type { FlowContext } from '../flow/context.ts';
import { journeyOf } from '../flow/journey.ts';
import type { FlowSnapshot } from '../flow/machine.ts';
import type { Marks } from '../scene/props.ts';

function choiceMarks(context: FlowContext): Marks {
  const { view, choice } = context;
  const { selected, power, picked, pending } = choice;
  if (!view || selected === null || pending) return {};
  if (!power) {
    const aims = offeredAims(context, 'move');
    return { moves: aims.filter((to) => !tileAt(view, to)), attacks: aims.filter((to) => tileAt(view, to)) };
  }
  const reach = reachOf(power, selected);
  const unaimed = powerAction(power, selected, []);
  if (unaimed) return { reach, picked: targetsOf(view, unaimed) };
  // A learner is shown the power's whole area, but only the aim that the lesson wants.
  const wanted = context.shown?.lesson?.next;
  if (wanted?.type === power) return { reach, picked, targets: aimsOf(wanted) };
  return { reach, picked, targets: offeredAims(context, power) };
}

export function marksOf(snapshot: FlowSnapshot): Marks {
  const { context } = snapshot;
  const { arranging, shown, view, choice, hint } = context;
  if (arranging?.held && 'square' in arranging.held) return { selected: arranging.held.square };
  if (context.playback) return context.playback.marks;
  if (!shown || !view) return {};
  return {
    selected: choice.selected,
    last: squaresOf(shown.history.findLast((step) => step.action.type !== 'stop')?.action),
    suggested: squaresOf(
      choice.pending ??
        shown.online?.waiting?.action ??
        hint?.action ??
        (snapshot.hasTag('acting') ? shown.lesson?.next : null),
    ),
    ...journeyOf(view, shown.history),
    ...(snapshot.hasTag('acting') && choiceMarks(context)),
  };
}

export function grabbableOf(snapshot: FlowSnapshot): Square[] {
  const { arranging, frame, view, choice } = snapshot.context;
  if (snapshot.matches({ game: { setup: 'arranging' } }))
    return frame.board.tiles.filter((tile) => tile.side === arranging?.side).map((tile) => tile.square);
  if (!view || !snapshot.hasTag('acting') || choice.power || choice.pending) return [];
  if (view.repeat !== null) return [view.repeat];
  // A tile that is face down lifts like any other, or a shared screen would give away the Strongholds.
  return view.tiles
    .filter((tile) => tile.side === view.turn && (!isKnown(tile) || isMobile(tile.character)))
    .map((tile) => tile.square);
}
