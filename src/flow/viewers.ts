import type { Eyes, Side } from '../engine/index.ts';
import type { TableState } from '../table/table.ts';
import type { FlowContext, Notice } from './context.ts';

// Who looks at the screen, and from which edge.

/** The side that this screen still has to set up. */
export const sideToArrange = (state: TableState): Side | undefined =>
  state.stage === 'setup' ? state.mine.find((side) => !state.ready[side]) : undefined;

/** Who looks at the screen unless somebody takes it over or peeks. */
export const restingViewer = (state: TableState): Eyes =>
  state.mine.length === 1 ? state.mine[0] : 'public';

export const passesScreen = ({ mine, faceToFace }: TableState): boolean => mine.length > 1 && !faceToFace;

/** Who needs the screen to themselves before the game can go on. */
export function sideToTakeOver(state: TableState): Side | null {
  if (state.mine.length < 2) return null;
  if (state.stage === 'setup') return sideToArrange(state) ?? null;
  const view = state.views.public;
  // A Repeat Attack goes on in public: both players are watching, and it needs no secret.
  return view && !state.faceToFace && view.repeat === null ? view.turn : null;
}

/** The edge that the camera keeps to, or `null` while it follows whoever has the screen. */
export function fixedSeat({ mine, faceToFace, stage }: TableState): Side | null {
  if (mine.length === 1) return mine[0];
  // The second player sets up last, and lays the device down as they held it.
  return faceToFace && (stage === 'play' || stage === 'over') ? mine[1] : null;
}

/** These answer one viewer's input in one position, and may name that viewer's tile. */
const ANSWERS: readonly Notice['code'][] = [
  'refusal',
  'refused-in-public',
  'problem',
  'own-rows',
  'no-hint',
  'off-lesson',
];

/** The context's changes for another viewer or another position. What was said to the last one is dropped. */
export const seenBy = (
  { notice }: FlowContext,
  viewer: Eyes,
): Pick<FlowContext, 'viewer' | 'notice' | 'hint'> => ({
  viewer,
  notice: notice && ANSWERS.includes(notice.code) ? null : notice,
  hint: null,
});
