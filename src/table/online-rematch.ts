import { opposite } from '../engine/index.ts';
import type { Opened } from './open.ts';
import type { Table, TableState } from './table.ts';

export interface RematchOffer {
  /** The opponent's name, which may be empty. */
  readonly from: string;
  answer(type: 'rematch' | 'decline-rematch'): void;
}

export interface RematchListener {
  /** The opponent's offer, or `null` while none stands. */
  offered(offer: RematchOffer | null): void;
  begun(): void;
}

/** Stays in the room of a finished game while the player looks at something else. Call the result to leave. */
export function awaitRematch(opening: Promise<Opened>, listener: RematchListener): () => void {
  let hasLeft = false;
  function follow(table: Table, { stage, players, online }: TableState): void {
    if (hasLeft || !online?.room) return;
    if (stage !== 'over') {
      hasLeft = true;
      return listener.begun();
    }
    const { place, rematchOffer } = online.room;
    const stands = online.connected && place !== null && rematchOffer === opposite(place);
    listener.offered(stands ? { from: players[rematchOffer], answer: (type) => table.send({ type }) } : null);
  }
  const followed = opening.then(
    (opened) => {
      if (!opened.ok) return null;
      const { table } = opened;
      table.subscribe({ state: (state) => follow(table, state), notice: () => undefined });
      follow(table, table.state());
      return table;
    },
    () => null,
  );
  return () => {
    hasLeft = true;
    void followed.then((table) => table?.close());
  };
}
