import {
  aimsOf,
  charactersOf,
  isKnown,
  isMobile,
  legalActions,
  makeAction,
  powerAction,
  powerOf,
  rankOf,
  refusalOf,
  RIDER_RANK,
  tileAt,
  traitsOf,
  type Action,
  type Power,
  type Square,
  type View,
} from '../engine/index.ts';
import type { FlowContext, FlowEvent } from './context.ts';

type Turn = Pick<FlowContext, 'shown' | 'view' | 'choice'>;

/** The view of the player to act, if they play from this screen. It is not always the one on show. */
export function actingView({ shown }: Pick<FlowContext, 'shown'>): View | null {
  const turn = shown?.views.public?.turn;
  return (turn && shown.mine.includes(turn) && shown.views[turn]) || null;
}

/** Whether the screen shows the face of the tile on that square. */
function isOnShow({ view }: Turn, square: Square): boolean {
  const tile = view && tileAt(view, square);
  return Boolean(tile && isKnown(tile));
}

const actionsFrom = (view: View, square: Square): Action[] =>
  legalActions(view).filter((action) => action.type !== 'stop' && action.from === square);

/** What the tile could do if it were anyone. Slides are left out, or every tile would look like a Rider. */
function conceivableActions(view: View, square: Square): Action[] {
  const byText = new Map<string, Action>();
  for (const character of charactersOf(view.turn ?? 'good')) {
    if (!isMobile(character) || rankOf(character) === RIDER_RANK) continue;
    const tiles = view.tiles.map((tile) => (tile.square === square ? { ...tile, character } : tile));
    for (const action of actionsFrom({ ...view, tiles }, square)) byText.set(makeAction(action), action);
  }
  return [...byText.values()];
}

/** The actions to offer for the selected tile. A tile that is face down on a shared screen offers them all. */
export function offeredActions(turn: Turn): Action[] {
  const view = actingView(turn);
  const { selected } = turn.choice;
  if (!view || selected === null) return [];
  return isOnShow(turn, selected) ? actionsFrom(view, selected) : conceivableActions(view, selected);
}

export function offeredPowers(turn: Turn): Power[] {
  return [...new Set(offeredActions(turn).flatMap((action) => powerOf(action) ?? []))];
}

export const offeredAims = (turn: Turn, type: Power | 'move'): Square[] => [
  ...new Set(offeredActions(turn).flatMap((action) => (action.type === type ? aimsOf(action) : []))),
];

export function isOwn({ shown, view }: Pick<FlowContext, 'shown' | 'view'>, square: Square | null): boolean {
  const tile = square !== null && view ? tileAt(view, square) : undefined;
  if (!tile || !shown) return false;
  return shown.kind === 'local' ? tile.side === view?.turn : shown.mine.includes(tile.side);
}

/** `choose` if the engine allows the action, else `refuse` with the reason. */
export function attempt(turn: Turn, action: Action): FlowEvent {
  const view = actingView(turn);
  const refusal = view ? refusalOf(view, action) : { code: 'not-your-turn' as const };
  if (!refusal) return { type: 'choose', action };
  const betrays = action.type !== 'stop' && !isOnShow(turn, action.from);
  return { type: 'refuse', notice: betrays ? { code: 'refused-in-public' } : { code: 'refusal', refusal } };
}

export function readTap(turn: Turn, square: Square | null): FlowEvent {
  const { selected } = turn.choice;
  if (square === null) return { type: 'cancel' };
  if (isOwn(turn, square)) return { type: 'select', square };
  if (selected !== null) return attempt(turn, { type: 'move', from: selected, to: square });
  return turn.view && tileAt(turn.view, square) ? { type: 'examine', square } : { type: 'cancel' };
}

/** The action of a power that is fired by a button, not by a tap on its target. */
export function preparedAction({ choice: { selected: from, power, picked } }: Turn): Action | null {
  return from === null || !power ? null : powerAction(power, from, picked);
}

export function readAim(turn: Turn, square: Square | null): FlowEvent | null {
  const { selected: from, power, picked } = turn.choice;
  if (square === null || from === null || !power) return { type: 'cancel' };
  if (isOwn(turn, square)) return { type: 'select', square };
  const { aim, most = 1 } = traitsOf(power);
  const fits = aim === 'squares' && picked.length < most && offeredAims(turn, power).includes(square);
  if (fits || picked.includes(square)) return { type: 'pick', square };
  const action = powerAction(power, from, [...picked, square]);
  return action && attempt(turn, action);
}
