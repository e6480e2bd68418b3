import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Step } from '../engine/index.ts';
import { advance, replay, type Entry, type NewEntry } from '../host/entry.ts';
import type { Snapshot } from '../host/messages.ts';
import { snapshotFor, stepsBefore, type ServerInfo, type RoomIds } from '../host/outbound.ts';
import { newRoom, outOfTime, roomAt, seatOfKey, SEATS, type Room } from '../host/room.ts';
import type { OnlineProblem } from '../host/terms.ts';
import type { ServerTime } from './server-time.ts';
import { logName } from './secrets.ts';
import { ENTRIES_AT_ONCE, UnreadableGame, type Store, type StoredGame } from './store.ts';

export interface Services {
  readonly store: Store;
  readonly time: ServerTime;
  readonly info: ServerInfo;
  readonly log: FastifyBaseLogger;
  /** Tells the other processes that a game's log has grown. */
  announce(game: string, length: number): void;
}

export interface Visitor {
  /** The digest of the visitor's token. A spectator's link brings none. */
  readonly key: string | null;
  /** Whether the client asks for older steps by itself. */
  readonly pages: boolean;
  tell(snapshot: Snapshot): void;
  /** The room is closed to everyone. */
  expel(problem: OnlineProblem): void;
}

/** Looks at the room and says what should happen: an entry, a refusal, or nothing. It may be asked again. */
export type Proposal = (room: Room) => NewEntry | { readonly problem: OnlineProblem } | null;

/** This process's copy of one room. The log in the database is the truth, and the copy catches up with it. */
export class LiveRoom {
  readonly ids: RoomIds;
  /** How many entries have been applied. */
  length = 0;
  private room: Room;
  private readonly services: Services;
  private readonly visitors = new Map<Visitor, { round: number; told: number }>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  /** Set when a write failed, since it may have been stored all the same. */
  private doubtful = false;
  /** Cancelled, or damaged. A damaged log is read again for each visitor, in case it has been mended. */
  private isClosed = false;
  private usedAt = performance.now();

  constructor({ ids, terms }: StoredGame, services: Services) {
    this.ids = ids;
    this.room = newRoom(terms);
    this.services = services;
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** For how many milliseconds nobody here has needed the room. */
  get unusedFor(): number {
    return this.busy || this.visitors.size > 0 ? 0 : performance.now() - this.usedAt;
  }

  /** Whether `refresh` has something to do. */
  get due(): boolean {
    return this.doubtful || this.chore(this.room) !== null;
  }

  /** Stores and applies what is proposed. Resolves with `null` only when that is on disk. */
  submit(proposal: Proposal): Promise<OnlineProblem | null> {
    return this.inTurn(() => this.commit(proposal));
  }

  /** Seats the visitor as proposed, and from then on tells them all that they may know. */
  admit(visitor: Visitor, seating: Proposal): Promise<OnlineProblem | null> {
    return this.inTurn(async () => {
      await this.catchUp();
      if (this.room.cancelled) return { code: 'cancelled' };
      const problem = await this.commit(seating);
      if (problem) return problem;
      this.visitors.set(visitor, { round: -1, told: 0 });
      await this.doChores();
      if (this.visitors.get(visitor)?.round === -1) this.tell(visitor);
      return null;
    });
  }

  dismiss(visitor: Visitor): Promise<void> {
    return this.inTurn(() => {
      this.visitors.delete(visitor);
      return this.doChores();
    });
  }

  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.catchUp();
      await this.doChores();
    });
  }

  /** `null` when this copy does not hold those steps. */
  history(round: number, before: number): Step[] | null {
    const { room } = this;
    return round === room.round && before <= (room.match.game?.ply ?? 0) ? stepsBefore(room, before) : null;
  }

  /** Resolves when all that was asked so far is done. */
  settled(): Promise<unknown> {
    return this.queue;
  }

  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    this.waiting++;
    const done = this.queue.then(task).finally(() => {
      this.waiting--;
      this.usedAt = performance.now();
    });
    this.queue = done.catch((error: unknown) => {
      if (error instanceof UnreadableGame) this.close({ code: error.code });
      else this.doubtful = true;
    });
    return done;
  }

  private close(problem: OnlineProblem): void {
    this.isClosed = true;
    this.doubtful = false;
    for (const visitor of this.visitors.keys()) visitor.expel(problem);
    this.visitors.clear();
  }

  /** What the room needs without anybody asking: its list of who is connected, and its clock, kept true. */
  private chore(room: Room): NewEntry | null {
    if (this.isClosed) return null;
    const { time } = this.services;
    for (const seat of SEATS) {
      const holder = room.seats[seat];
      if (!holder) continue;
      let here = false;
      for (const visitor of this.visitors.keys()) here ||= visitor.key === holder.key;
      if (here !== time.node in holder.links)
        return { type: here ? 'arrive' : 'leave', seat, node: time.node };
      for (const node in holder.links)
        if (time.isDead(node, holder.links[node])) return { type: 'leave', seat, node };
    }
    return outOfTime(room, time.now()) ? { type: 'time-up' } : null;
  }

  private async doChores(): Promise<void> {
    while (this.chore(this.room)) if (await this.commit((room) => this.chore(room))) return;
  }

  private async commit(proposal: Proposal): Promise<OnlineProblem | null> {
    const { store, time, log, announce } = this.services;
    if (this.isClosed) await this.catchUp();
    for (;;) {
      const at = Math.max(time.now(), this.room.at);
      // A fallen flag comes before whatever was asked.
      const late = outOfTime(this.room, at) !== null;
      const proposed = late ? { type: 'time-up' as const } : proposal(this.room);
      if (!proposed) return null;
      if ('problem' in proposed) {
        if (await this.catchUp()) continue;
        return proposed.problem;
      }
      const entry: Entry = { ...proposed, at };
      const next = advance(this.room, entry);
      if (!next.ok) {
        // This copy may be behind, so a refusal stands only when the log has nothing newer.
        if (await this.catchUp()) continue;
        return next.problem;
      }
      if (!(await store.append(this.ids.game, this.length + 1, entry))) {
        await this.catchUp();
        continue;
      }
      const result = !this.room.match.game?.result && next.room.match.game?.result;
      if (result) log.info({ game: logName(this.ids.game), ...result }, 'game over');
      this.apply(next.room);
      announce(this.ids.game, this.length);
      if (!late) return null;
    }
  }

  /** Says whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    const known = this.length;
    for (;;) {
      const entries = await this.services.store.entries(this.ids.game, this.length);
      for (const entry of entries) this.apply(this.replayed(entry));
      if (entries.length < ENTRIES_AT_ONCE) break;
      // SQLite answers at once, so nothing else would run.
      await nextTurn();
    }
    this.doubtful = false;
    this.isClosed = this.room.cancelled;
    return this.length > known;
  }

  private replayed(entry: Entry): Room {
    try {
      const next = replay(this.room, entry);
      if (next.ok) return next.room;
    } catch {
      // Stored text of the wrong shape is damage too.
    }
    throw new UnreadableGame('damaged', this.ids.game, `entry ${this.length + 1} does not replay`);
  }

  private apply(room: Room): void {
    this.room = room;
    this.length++;
    if (room.cancelled) this.close({ code: 'cancelled' });
    for (const visitor of this.visitors.keys()) this.tell(visitor);
  }

  private tell(visitor: Visitor): void {
    const { time, info } = this.services;
    const room = roomAt(this.room, time.now());
    const known = this.visitors.get(visitor);
    const told = known?.round === room.round ? known.told : 0;
    this.visitors.set(visitor, { round: room.round, told: room.match.game?.ply ?? 0 });
    const audience = {
      seat: seatOfKey(room, visitor.key),
      told,
      isNew: known?.round === -1,
      pages: visitor.pages,
    };
    visitor.tell(snapshotFor(room, this.ids, audience, info));
  }
}
