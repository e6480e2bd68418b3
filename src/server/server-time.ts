import { randomId } from './secrets.ts';
import type { Store } from './store.ts';

export const BEAT_MS = 500;
/** A process that cannot store a beat for this long has been down, whether asleep or cut off. */
const STALL_MS = 3000;
const DEAD_MS = 5000;
const FORGOTTEN_MS = 60_000;

type NodeStore = Pick<Store, 'nodes' | 'beat' | 'dropNodes'>;

/**
 * The time that games are played in. It passes only while some process is serving, so an outage is charged to
 * nobody. Each process counts on from the highest figure that any has stored; no wall clock is involved.
 */
export class ServerTime {
  readonly node = randomId();
  private readonly store: NodeStore;
  private readonly monotonic: () => number;
  private served = 0;
  private servedAt = -Infinity;
  private others = new Map<string, number>();

  constructor(store: NodeStore, monotonic = (): number => performance.now()) {
    this.store = store;
    this.monotonic = monotonic;
  }

  private timeAt(moment: number): number {
    const since = moment - this.servedAt;
    return this.served + (since > STALL_MS ? 0 : since);
  }

  now(): number {
    return Math.round(this.timeAt(this.monotonic()));
  }

  /** Whether the last beat reached the database. */
  get steady(): boolean {
    return this.monotonic() - this.servedAt <= STALL_MS;
  }

  /** Whether another process has used the database lately. */
  get shared(): boolean {
    return this.others.size > 0;
  }

  /** Whether a process, known to have been running at `since`, has stopped. */
  isDead(node: string, since: number): boolean {
    return node !== this.node && this.served - Math.max(since, this.others.get(node) ?? 0) > DEAD_MS;
  }

  async beat(): Promise<void> {
    const rows = await this.store.nodes();
    const moment = this.monotonic();
    const served = Math.max(this.timeAt(moment), ...rows.map((row) => row.served));
    await this.store.beat(this.node, served);
    this.served = served;
    this.servedAt = moment;
    this.others = new Map(rows.filter(({ id }) => id !== this.node).map((row) => [row.id, row.served]));
    const before = served - FORGOTTEN_MS;
    if ([...this.others.values()].some((seen) => seen < before)) await this.store.dropNodes(before);
  }
}
