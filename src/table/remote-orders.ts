import { makeAction, parseAction } from '../engine/index.ts';
import type { Order } from '../host/messages.ts';
import type { UnsentOrder } from './online-seats.ts';
import type { OnlineState } from './online-state.ts';
import type { TableState } from './table.ts';

/** Orders that make sense only while the page that gave them is open. The others outlast a reload. */
export const isFleeting = ({ type }: Order): boolean =>
  type === 'offer-seat' || type === 'notes' || type === 'cancel' || type === 'free-seat';

/**
 * Whether what an order asks for has come about, in a game that is now in `roundNow`. Its refusal is then no
 * news: it was given twice, by a double tap, another tab, or a reload.
 */
export function isCarriedOut({ order, round }: UnsentOrder, state: TableState, roundNow: number): boolean {
  const { stage, history, drawOffer, online } = state;
  const [side] = state.mine;
  const { result, ply = 0 } = state.views.public ?? {};
  if (round < roundNow) return true;
  switch (order.type) {
    case 'act': {
      const step = order.ply < ply ? history.at(order.ply - ply) : undefined;
      return step !== undefined && makeAction(step.action) === order.action;
    }
    case 'army':
      return state.ready[side] === true;
    case 'pick-hand':
      return state.opened !== null;
    case 'resign':
      return result?.reason === 'resigned';
    case 'offer-draw':
      return drawOffer === side || result?.reason === 'agreed';
    case 'decline-draw':
      return drawOffer === null;
    case 'claim':
      return stage === 'waiting' || (result?.reason === 'abandoned' && result.winner === side);
    case 'free-seat':
      return online?.room?.seats[order.side] === 'free';
    default:
      return false;
  }
}

/** What to show a player of the orders that the server has yet to carry out. */
export function waitingOf(orders: readonly Order[]): OnlineState['waiting'] {
  const act = orders.find((order) => order.type === 'act');
  if (act) return { action: parseAction(act.action) };
  return orders.some((order) => !isFleeting(order) && order.type !== 'rename') ? { action: null } : null;
}
