export interface Limits {
  /** For each connection. Twice as many may come at once. */
  readonly messagesPerSecond: number;
  /** For each client address, as are the next two. */
  readonly gamesPerHour: number;
  readonly connections: number;
  /** Wrong short codes and seat codes. */
  readonly guessesPerMinute: number;
  /** Seconds for which a player must be away before the other may claim the game. */
  readonly claimAfter: number;
  readonly keepDays: number;
}

/** An address may be a whole class: each of 30 has 20 games an hour, 10 tabs, and 10 wrong codes a minute. */
export const DEFAULT_LIMITS: Limits = {
  messagesPerSecond: 20,
  gamesPerHour: 600,
  connections: 300,
  guessesPerMinute: 300,
  claimAfter: 180,
  keepDays: 30,
};

/** A larger message is refused with a reason. */
export const MAX_MESSAGE_BYTES = 4096;
/** A larger one is not even read: its connection is closed with the WebSocket code 1009. */
export const MAX_FRAME_BYTES = 65_536;

/** A token bucket: `size` at once, and as many again over each `periodMs`. */
export class Allowance {
  private readonly size: number;
  private readonly perMs: number;
  private left: number;
  private at = performance.now();

  constructor(size: number, periodMs: number) {
    this.size = this.left = size;
    this.perMs = size / periodMs;
  }

  private refill(): number {
    const now = performance.now();
    this.left = Math.min(this.size, this.left + (now - this.at) * this.perMs);
    this.at = now;
    return this.left;
  }

  get full(): boolean {
    return this.refill() >= this.size;
  }

  take(): boolean {
    if (this.refill() < 1) return false;
    this.left--;
    return true;
  }

  giveBack(): void {
    this.left++;
  }
}

export interface Quota {
  connections: number;
  readonly games: Allowance;
  readonly guesses: Allowance;
}

const TIDY_MS = 60_000;

/** What each client address has used, in this process. */
export class Quotas {
  private readonly limits: Limits;
  private readonly byAddress = new Map<string, Quota>();
  private tidiedAt = performance.now();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  of(address: string): Quota {
    this.tidy();
    const quota = this.byAddress.get(address) ?? {
      connections: 0,
      games: new Allowance(this.limits.gamesPerHour, 3_600_000),
      guesses: new Allowance(this.limits.guessesPerMinute, 60_000),
    };
    this.byAddress.set(address, quota);
    return quota;
  }

  private tidy(): void {
    if (performance.now() - this.tidiedAt < TIDY_MS) return;
    this.tidiedAt = performance.now();
    for (const [address, { connections, games, guesses }] of this.byAddress)
      if (connections === 0 && games.full && guesses.full) this.byAddress.delete(address);
  }
}
