import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { LoggedOrder } from '../host/entry.ts';
import { featuresOf, PAGED_HISTORY, withoutIdleStakes } from '../host/features.ts';
import type { Answer, Ask, Order } from '../host/messages.ts';
import { cleanName } from '../host/names.ts';
import { seatOfKey, seatOfSide, SEATS } from '../host/room.ts';
import { cleanCode, CODE_LENGTH, type OnlineProblem, type OnlineProblemCode } from '../host/terms.ts';
import type { RoomRegistry } from './room-registry.ts';
import type { Quota } from './limits.ts';
import type { LiveRoom, Proposal, Visitor } from './live-room.ts';
import { digest, logName, randomCode, randomSide } from './secrets.ts';

type AskOf<Type> = Extract<Ask, { type: Type }>;

export interface Client extends Pick<Visitor, 'tell' | 'expel'> {
  /** What it has said that it understands. */
  readonly features: ReadonlySet<string>;
}

const deflated = promisify(deflate);

export const refused = (code: OnlineProblemCode): Answer => ({ ok: false, rebuff: { code } });
const answered = (problem: OnlineProblem | null): Answer =>
  problem ? { ok: false, rebuff: problem } : { ok: true };

/** One's own seat again, else the seat that a one-time code moves, else a free one, else none. */
const seating =
  ({ name, side, moveCode }: AskOf<'join'>, key: string, node: string): Proposal =>
  (room) => {
    if (seatOfKey(room, key) !== null) return null;
    if (moveCode !== undefined) {
      const code = digest(cleanCode(moveCode));
      const seat = SEATS.find((number) => room.seats[number]?.move?.key === code);
      return seat === undefined ? { problem: { code: 'bad-code' } } : { type: 'move-seat', seat, key, code };
    }
    const wanted = side && room.terms.bigTable ? [seatOfSide(room, side)] : SEATS;
    const seat = wanted.find((number) => !room.seats[number]);
    return seat === undefined ? null : { type: 'sit', seat, key, name: cleanName(name), node };
  };

/** One connection's dealings with the server. Its asks have passed the schema, and come one at a time. */
export class Visit {
  private readonly rooms: RoomRegistry;
  private readonly quota: Quota;
  private readonly client: Client;
  private stay: { readonly room: LiveRoom; readonly visitor: Visitor } | null = null;

  constructor(rooms: RoomRegistry, quota: Quota, client: Client) {
    this.rooms = rooms;
    this.quota = quota;
    this.client = client;
  }

  async answer(ask: Ask): Promise<Answer> {
    switch (ask.type) {
      case 'ping':
        return { ok: true };
      case 'create':
        return this.create(ask);
      case 'order':
        return this.order(ask);
      case 'history':
        return this.history(ask);
      case 'find':
        return this.guess(() => this.find(cleanCode(ask.code)));
      case 'watch':
        return this.enter('watch', ask.watch, null, () => null);
      case 'join': {
        const key = digest(ask.token);
        const seat = seating(ask, key, this.rooms.services.time.node);
        const join = (): Promise<Answer> => this.enter('id', ask.game, key, seat);
        return ask.moveCode === undefined ? join() : this.guess(join);
      }
    }
  }

  async leave(): Promise<void> {
    const { stay } = this;
    this.stay = null;
    await stay?.room.dismiss(stay.visitor);
  }

  /** Short codes could be found by trying, so wrong ones are rationed. */
  private async guess(attempt: () => Promise<Answer>): Promise<Answer> {
    if (!this.quota.guesses.take()) return refused('too-many-guesses');
    let answer: Answer | undefined;
    try {
      return (answer = await attempt());
    } finally {
      if (answer?.ok !== false || answer.rebuff.code !== 'bad-code') this.quota.guesses.giveBack();
    }
  }

  private async find(code: string): Promise<Answer> {
    const known = code.length === CODE_LENGTH && /^\w+$/.test(code);
    const found = known && (await this.rooms.services.store.find('code', code));
    return found ? { ok: true, game: found.ids.game } : refused('bad-code');
  }

  private async create({ terms }: AskOf<'create'>): Promise<Answer> {
    if (!this.quota.games.take()) return refused('too-many-games');
    const { store, log } = this.rooms.services;
    const { game, watch } = await store.create(withoutIdleStakes(terms)).catch((error: unknown) => {
      // A page tries again every second, and would use up its address's games during an outage.
      this.quota.games.giveBack();
      throw error;
    });
    log.info({ game: logName(game), mode: terms.mode }, 'game created');
    return { ok: true, game, watch };
  }

  private async enter(by: 'id' | 'watch', id: string, key: string | null, seat: Proposal): Promise<Answer> {
    await this.leave();
    const found = await this.rooms.services.store.find(by, id);
    if (!found) return refused('no-such-game');
    const { features, tell, expel } = this.client;
    if (!featuresOf(found.terms).every((feature) => features.has(feature))) return refused('outdated');
    const visitor = { key, pages: features.has(PAGED_HISTORY), tell, expel };
    const stay = (this.stay = { room: this.rooms.roomOf(found), visitor });
    const problem = await stay.room.admit(stay.visitor, seat);
    if (problem) this.stay = null;
    return answered(problem);
  }

  private async history({ round, before }: AskOf<'history'>): Promise<Answer> {
    const steps = this.stay?.room.history(round, before);
    return steps ? { ok: true, steps: await deflated(JSON.stringify(steps)) } : refused('not-now');
  }

  private async order({ id, round, order }: AskOf<'order'>): Promise<Answer> {
    if (!this.stay) return refused('not-seated');
    const { room: live, visitor } = this.stay;
    const moveCode = order.type === 'offer-seat' ? live.ids.code + randomCode() : undefined;
    const problem = await live.submit((room) => {
      const seat = seatOfKey(room, visitor.key);
      if (order.type === 'free-seat') {
        const freed = seatOfSide(room, order.side);
        return round === room.round ? { type: 'free-seat', seat: freed } : { problem: { code: 'not-now' } };
      }
      if (seat === null)
        return order.type === 'cancel' && visitor.key === null
          ? { type: 'close-table' }
          : { problem: { code: 'not-seated' } };
      // A code whose answer was lost cannot be told again, so a new one takes its place.
      const repeated = room.seats[seat]?.lastOrder === id && !moveCode;
      return repeated ? null : { type: 'order', seat, id, round, deed: this.logged(order, moveCode ?? '') };
    });
    return !problem && moveCode ? { ok: true, moveCode } : answered(problem);
  }

  private logged(order: Exclude<Order, { type: 'free-seat' }>, moveCode: string): LoggedOrder {
    switch (order.type) {
      case 'pick-hand':
        return { ...order, side: randomSide() };
      case 'rename':
        return { type: 'rename', name: cleanName(order.name) };
      case 'claim':
        return { type: 'claim', after: this.rooms.services.info.claimAfter };
      case 'offer-seat':
        return { type: 'offer-seat', key: digest(moveCode) };
      case 'army':
      case 'act':
      case 'notes':
        return order;
      default:
        return { type: order.type };
    }
  }
}
