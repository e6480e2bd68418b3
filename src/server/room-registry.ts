import { LiveRoom, type Services } from './live-room.ts';
import { BEAT_MS } from './server-time.ts';
import { causeOf } from './secrets.ts';
import { UnreadableGame, type StoredGame } from './store.ts';

/** A room outlasts its last visitor by this long, so that a reload need not replay it. */
const LINGER_MS = 30_000;
const POLL_EVERY = 2000 / BEAT_MS;
const PURGE_EVERY = 3_600_000 / BEAT_MS;
const DAY_MS = 86_400_000;

/** The rooms that this process has visitors in, and their upkeep. */
export class RoomRegistry {
  readonly services: Services;
  private readonly rooms = new Map<string, LiveRoom>();
  private readonly keepDays: number;
  private timer: NodeJS.Timeout | undefined;
  private upkeep: Promise<void> = Promise.resolve();
  private closed = false;
  private ailing = false;

  constructor(services: Services, keepDays: number) {
    this.services = services;
    this.keepDays = keepDays;
  }

  async open(): Promise<void> {
    await this.keepUp(0);
    this.schedule(1);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await Promise.all([this.upkeep, ...[...this.rooms.values()].map((room) => room.settled())]);
    await this.services.time.beat().catch(this.report);
  }

  roomOf(game: StoredGame): LiveRoom {
    const room = this.rooms.get(game.ids.game) ?? new LiveRoom(game, this.services);
    this.rooms.set(game.ids.game, room);
    return room;
  }

  /** Another process has written to a game's log. */
  grown(game: string, length: number): void {
    const room = this.rooms.get(game);
    if (room && room.length < length && !this.closed) room.refresh().catch(this.report);
  }

  /** An outage makes every query fail, so only the first failure is logged. */
  readonly report = (error: unknown): void => {
    const { log } = this.services;
    if (error instanceof UnreadableGame)
      return log.error({ game: error.game, cause: error.message }, 'a stored game cannot be opened');
    if (!this.ailing) log.error({ cause: causeOf(error) }, 'the store failed');
    this.ailing = true;
  };

  private schedule(beat: number): void {
    if (this.closed) return;
    this.timer = setTimeout(() => {
      this.upkeep = this.keepUp(beat)
        .catch(this.report)
        .then(() => this.schedule(beat + 1));
    }, BEAT_MS);
  }

  private async keepUp(beat: number): Promise<void> {
    const { store, time, log } = this.services;
    await time.beat();
    this.ailing = false;
    for (const [game, room] of this.rooms) {
      if (room.unusedFor > LINGER_MS) this.rooms.delete(game);
      else if (!room.busy && room.due) room.refresh().catch(this.report);
    }
    // A process can die between storing an entry and announcing it.
    if (time.shared && beat % POLL_EVERY === 0)
      for (const [game, length] of await store.lengths([...this.rooms.keys()])) this.grown(game, length);
    if (beat % PURGE_EVERY === 0) {
      const games = await store.dropIdle(Date.now() - this.keepDays * DAY_MS);
      if (games > 0) log.info({ games }, 'idle games deleted');
    }
  }
}
