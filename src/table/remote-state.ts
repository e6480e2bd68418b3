import { DEFAULT_RULES, type Eyes, type Side, type View, type Viewer } from '../engine/index.ts';
import type { Snapshot } from '../host/messages.ts';
import { unpackView } from '../host/packed-view.ts';
import type { OnlineRoom, RemoteRequest } from './online-state.ts';
import { historyAfter, recordOf } from './remote-history.ts';
import type { TableState } from './table.ts';

/** The state of a table whose server has not been heard yet. */
export const unheardState = (request: RemoteRequest): TableState => ({
  id: 'unheard',
  kind: request.type === 'watch' ? 'watch' : 'online',
  mode: request.type === 'create' ? request.terms.mode : 'ring',
  rules: DEFAULT_RULES,
  stage: 'waiting',
  mine: [],
  players: { good: '', evil: '' },
  level: null,
  scenario: null,
  faceToFace: false,
  picks: false,
  opened: null,
  drafts: {},
  handicaps: {},
  ready: { good: false, evil: false },
  views: {},
  history: [],
  drawOffer: null,
  mayTakeBack: false,
  guesses: {},
  record: null,
  online: null,
});

/** What is left of a view for someone who may see less. */
const narrowed = (view: View, eyes: Viewer): View => ({
  ...view,
  eyes,
  tiles: view.tiles.map((tile) => {
    const { id, side, square, moved, revealed } = tile;
    return revealed || side === eyes ? tile : { id, side, square, moved, revealed };
  }),
});

function viewsOf(view: View, mine: readonly Side[]): TableState['views'] {
  const views: Partial<Record<Eyes, View>> = { [view.eyes]: view };
  for (const eyes of ['public', ...mine] as const) views[eyes] ??= narrowed(view, eyes);
  return views;
}

/** The game after a snapshot. Views and history stay the same objects when they have not changed. */
export function stateAfter(before: TableState, snapshot: Snapshot): TableState {
  const { terms, stage, you, seats, view, steps } = snapshot;
  const id = `online-${snapshot.watch}-${snapshot.round}`;
  const mine = you?.side ? [you.side] : [];
  const unmoved = before.id === id && before.stage === stage && before.views.public?.ply === view?.ply;
  const kept = unmoved && before.mine.join() === mine.join();
  const state: TableState = {
    ...before,
    id,
    kind: you ? 'online' : 'watch',
    mode: terms.mode,
    rules: terms.rules,
    stage,
    mine,
    players: { good: seats.good?.name ?? '', evil: seats.evil?.name ?? '' },
    picks: stage === 'draw' && you?.host === false,
    opened: snapshot.opened,
    ready: { good: seats.good?.ready ?? false, evil: seats.evil?.ready ?? false },
    views: kept ? before.views : view ? viewsOf(unpackView(view, terms), mine) : {},
    history: before.id === id ? historyAfter(before, snapshot) : steps,
    drawOffer: snapshot.drawOffer,
    record: before.id === id ? before.record : null,
  };
  return { ...state, record: recordOf(state, snapshot) };
}

export function roomOf(snapshot: Snapshot, heardAt: number): OnlineRoom {
  const { terms, watch, invitation, address, clocks, claimAfter, claimIn, rematchOffer, you } = snapshot;
  const seat = (side: Side): OnlineRoom['seats'][Side] => {
    const holder = snapshot.seats[side];
    return holder ? (holder.present ? 'present' : 'away') : 'free';
  };
  return {
    terms,
    watch,
    invitation,
    address,
    seats: { good: seat('good'), evil: seat('evil') },
    place: you && (you.side ?? (you.host ? 'good' : 'evil')),
    clocks,
    running: clocks && (snapshot.view?.turn ?? null),
    heardAt,
    claimAfter,
    claimAt: claimIn === null ? null : heardAt + claimIn,
    rematchOffer,
  };
}
