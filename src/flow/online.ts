import { SIDES, type Mode, type Rules } from '../engine/index.ts';
import type { RemoteRequest } from '../table/online-state.ts';
import type { TableRequest } from '../table/open.ts';
import type { TableState } from '../table/table.ts';
import type { FlowContext } from './context.ts';
import { rulesOf, type Launch } from './launch.ts';

export { probeServer } from '../table/online-probe.ts';
export { awaitRematch, type RematchOffer } from '../table/online-rematch.ts';
export { gameToRematch, keptSeats } from '../table/online-seats.ts';
export * from '../table/online-state.ts';

export const bigTableRequest = (mode: Mode, rules: Rules): RemoteRequest => ({
  type: 'create',
  terms: { mode, rules, side: null, clock: null, bigTable: true },
  name: '',
  autoSetup: false,
});

/** Takes one's own seat again. */
export const rejoin = (game: string): RemoteRequest => ({ type: 'join', game, name: '', autoSetup: false });

/** The online game that the address asks for, if any. Its `seed` has no say here. */
export function remoteRequestOf(
  parameters: URLSearchParams,
  launch: Launch,
  name: string,
): RemoteRequest | null {
  const [game, watch, code] = ['game', 'watch', 'code'].map((key) => parameters.get(key));
  const { mode = 'ring', side } = launch;
  const sitter = { name, autoSetup: launch.setup === 'auto' };
  if (watch !== null) return { type: 'watch', watch };
  if (game !== null) return { type: 'join', game, side, ...sitter };
  if (code !== null) return { type: 'code', code, ...sitter };
  if (parameters.has('table')) return bigTableRequest(mode, rulesOf(launch, mode));
  if (launch.opponent !== 'online') return null;
  const terms = { mode, rules: rulesOf(launch, mode), side: side ?? null, clock: null, bigTable: false };
  return { type: 'create', terms, ...sitter };
}

/** What was typed or pasted where a code is asked for: the code itself, or any link to a game. */
export function typedRequestOf(typed: string, name: string): RemoteRequest {
  // A link is often pasted with the words around it.
  const search = /\?\w+=[\w&=%-]*/.exec(typed)?.[0] ?? '';
  const parameters = new URLSearchParams(search);
  const side = SIDES.find((each) => each === parameters.get('side'));
  const isLink = ['game', 'watch', 'code'].some((key) => parameters.has(key));
  return (
    (isLink && remoteRequestOf(parameters, { side }, name)) || {
      type: 'code',
      code: typed,
      name,
      autoSetup: false,
    }
  );
}

/** The table's newest state. The screen lags behind it during an animation, and for as long as its tab is hidden. */
export const newestState = ({ queue, shown }: FlowContext): TableState | null => queue.at(-1)?.state ?? shown;

/** What an online game is waiting for this player to do. */
export function callOf(state: TableState | null): 'draw' | 'setup' | 'play' | null {
  if (state?.kind !== 'online') return null;
  const [side] = state.mine;
  if (state.picks) return 'draw';
  if (state.stage === 'setup' && !state.ready[side]) return 'setup';
  return state.stage === 'play' && state.views.public?.turn === side ? 'play' : null;
}

/** The request that leads back to a finished online game, where a rematch may follow. */
export function wayBackTo(state: TableState | null): TableRequest | null {
  const room = state?.stage === 'over' && state.online?.room;
  if (!room) return null;
  const request: RemoteRequest = room.invitation
    ? rejoin(room.invitation.game)
    : { type: 'watch', watch: room.watch };
  return { type: 'remote', request };
}
