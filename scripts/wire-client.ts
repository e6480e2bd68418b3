import { randomBytes } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { generateArmy } from '../src/ai/armies.ts';
import { DEFAULT_RULES, SIDES, type Army, type Random, type Side, type View } from '../src/engine/index.ts';
import type { Answer, Ask, Order, Snapshot } from '../src/host/messages.ts';
import { unpackView } from '../src/host/packed-view.ts';
import { PROTOCOL, type Terms } from '../src/host/terms.ts';

const PATIENCE_MS = 60_000;

/** A bare connection to a server, with none of the page's retries. For tests and benchmarks. */
export class WireClient {
  readonly socket: Socket;
  readonly token: string;
  /** Set to an array to keep every message from the server, as it came over the wire. */
  transcript: string[] | null = null;
  latest: Snapshot | null = null;

  /** Without `features` it connects as a page of version 0.1 does. */
  constructor(
    url: string,
    token = randomBytes(24).toString('hex'),
    headers: Record<string, string> = {},
    features?: readonly string[],
  ) {
    this.token = token;
    this.socket = io(url, {
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, features },
      extraHeaders: headers,
      forceNew: true,
      reconnection: false,
    });
    this.socket.io.engine.on('message', (message) => this.transcript?.push(String(message)));
    this.socket.on('snapshot', (snapshot: Snapshot) => (this.latest = snapshot));
  }

  get view(): View {
    if (!this.latest?.view) throw new Error('The game has not begun.');
    return unpackView(this.latest.view, this.latest.terms);
  }

  ask(ask: Ask): Promise<Answer> {
    return this.socket.timeout(PATIENCE_MS).emitWithAck('ask', ask) as Promise<Answer>;
  }

  async create(terms: Partial<Terms> = {}): Promise<{ game: string; watch: string }> {
    const usual = {
      mode: 'classic',
      rules: DEFAULT_RULES,
      side: 'good',
      clock: null,
      bigTable: false,
    } as const;
    const answer = await this.ask({ type: 'create', terms: { ...usual, ...terms } });
    if (!answer.ok || !answer.game || !answer.watch) throw new Error(`No game: ${JSON.stringify(answer)}`);
    return { game: answer.game, watch: answer.watch };
  }

  join(game: string, more: Partial<Extract<Ask, { type: 'join' }>> = {}): Promise<Answer> {
    return this.ask({ type: 'join', game, token: this.token, name: '', ...more });
  }

  order(order: Order, id = randomBytes(6).toString('hex')): Promise<Answer> {
    return this.ask({ type: 'order', id, round: this.latest?.round ?? 0, order });
  }

  act(action: string): Promise<Answer> {
    return this.order({ type: 'act', ply: this.latest?.view?.ply ?? 0, action });
  }

  /** Resolves with the first snapshot, from the latest on, that passes. */
  until(passes: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No snapshot passed ${String(passes)}`)), PATIENCE_MS);
      const check = (): void => {
        if (!this.latest || !passes(this.latest)) return;
        clearTimeout(timer);
        this.socket.off('snapshot', check);
        resolve(this.latest);
      };
      this.socket.on('snapshot', check);
      check();
    });
  }

  close(): void {
    this.socket.disconnect();
  }
}

export interface Pair extends Record<Side, WireClient> {
  readonly game: string;
  readonly watch: string;
}

/** Seats two clients in a new game, Good first, and hands in their armies. */
export async function startPair(
  clients: Record<Side, WireClient>,
  armies: Record<Side, Army> | Random,
  terms: Partial<Terms> = {},
): Promise<Pair> {
  const ids = await clients.good.create(terms);
  for (const side of SIDES) await clients[side].join(ids.game);
  for (const side of SIDES) {
    const army =
      typeof armies === 'function' ? generateArmy(side, terms.mode ?? 'classic', armies) : armies[side];
    const answer = await clients[side].order({ type: 'army', army });
    if (!answer.ok) throw new Error(`The army was refused: ${JSON.stringify(answer)}`);
  }
  await Promise.all(SIDES.map((side) => clients[side].until((snapshot) => snapshot.view)));
  return { ...clients, ...ids };
}
