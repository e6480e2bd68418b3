import { io, type Socket } from 'socket.io-client';
import {
  answerSchema,
  FEATURES,
  problemSchema,
  snapshotSchema,
  type Answer,
  type Ask,
  type Snapshot,
} from '../host/messages.ts';
import { PING_SECONDS, PROTOCOL, type OnlineProblem, type OnlineProblemCode } from '../host/terms.ts';

/** Seconds of silence, beyond those that are usual, after which a connection is given up. */
const GRACE = 3;
const ANSWER_MS = 30_000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 1500;

export type Asker = (ask: Ask) => Promise<Answer>;

class CannotStore extends Error {}

export interface ConnectionListener {
  /** Opens each new connection. Anything but `ok` ends it for good. */
  greet(ask: Asker): Promise<Answer>;
  hear(snapshot: Snapshot): void;
  /** `cannotStore`: the server answered, but its database did not. */
  lost(cannotStore: boolean): void;
  /** Nothing waits to be sent. */
  drained(): void;
  failed(reason: OnlineProblemCode): void;
}

/** A connection to the server that mends itself. Asks go one at a time, each until it is answered. */
export class Connection {
  private readonly url: URL;
  private readonly listener: ConnectionListener;
  private readonly outbox: { readonly ask: Ask; answered(answer: Answer): void }[] = [];
  private socket: Socket | null = null;
  private idle = false;
  private hasConnected = false;
  private retryMs = FIRST_RETRY_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /** Counted down in ticks and not by the clock, so that time in which the page was stalled is not held against the server. */
  private patience = 0;
  private readonly listening = new AbortController();

  /** `page` is the address that the page was served from. */
  constructor(page: string, listener: ConnectionListener) {
    this.url = new URL('socket.io', page);
    this.listener = listener;
    const { signal } = this.listening;
    // A phone that wakes up or changes network holds a connection that only looks alive.
    for (const event of ['online', 'pageshow', 'visibilitychange'])
      globalThis.addEventListener?.(event, () => this.probe(), { signal });
    this.connect();
  }

  ask(ask: Ask): Promise<Answer> {
    return new Promise((answered) => {
      this.outbox.push({ ask, answered });
      if (this.socket && this.idle) void this.flush(this.socket);
    });
  }

  close(): void {
    this.listening.abort();
    this.hangUp();
  }

  private probe(): void {
    if (!this.socket) this.connect();
    else if (this.idle) void this.ask({ type: 'ping' });
  }

  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    clearInterval(this.watchdog);
    this.socket = null;
    this.idle = false;
    socket?.disconnect();
  }

  private drop(socket: Socket, cause?: unknown): void {
    if (socket !== this.socket) return;
    this.hangUp();
    // Spread out, so that a restarted server is not met by everyone at once.
    this.timer = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(LAST_RETRY_MS, this.retryMs * 2);
    this.listener.lost(cause instanceof CannotStore);
  }

  private fail(socket: Socket, problem: OnlineProblem): void {
    if (socket !== this.socket) return;
    this.close();
    this.listener.failed(problem.code === 'objection' ? 'not-now' : problem.code);
  }

  private connect(): void {
    clearTimeout(this.timer);
    const socket = (this.socket = io(this.url.origin, {
      path: this.url.pathname,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, features: FEATURES },
      timeout: ANSWER_MS,
      forceNew: true,
      reconnection: false,
    }));
    const heard = (): void => void (this.patience = PING_SECONDS + GRACE);
    heard();
    socket.io.engine.on('packet', heard);
    this.watchdog = setInterval(() => --this.patience < 0 && this.drop(socket), 1000);
    socket.on('disconnect', () => this.drop(socket));
    // A player in a game waits for room, since dead connections of their own may be what fills it.
    socket.on('connect_error', ({ message }) =>
      message === 'outdated' || (message === 'too-many-connections' && !this.hasConnected)
        ? this.fail(socket, { code: message })
        : this.drop(socket),
    );
    socket.on('snapshot', (message: unknown) => {
      const snapshot = snapshotSchema.safeParse(message);
      if (!snapshot.success) this.fail(socket, { code: 'outdated' });
      else if (socket === this.socket) this.listener.hear(snapshot.data);
    });
    socket.on('ended', (message: unknown) =>
      this.fail(socket, problemSchema.safeParse(message).data ?? { code: 'outdated' }),
    );
    socket.on('connect', () =>
      this.listener
        .greet((ask) => this.exchange(socket, ask))
        .then((answer) => (answer.ok ? this.flush(socket) : this.fail(socket, answer.rebuff)))
        .catch((error: unknown) => this.drop(socket, error)),
    );
  }

  /** Throws when the connection is no good. */
  private async exchange(socket: Socket, ask: Ask): Promise<Answer> {
    for (;;) {
      if (socket !== this.socket) throw new Error('The connection has ended.');
      // The server may have a long game to replay first, and a page of history is slow on a slow link.
      const isSlow = ask.type === 'join' || ask.type === 'watch' || ask.type === 'history';
      this.patience = isSlow ? 4 * GRACE : Math.min(this.patience, GRACE);
      const answer = answerSchema.parse(await socket.timeout(ANSWER_MS).emitWithAck('ask', ask));
      const code = answer.ok ? null : answer.rebuff.code;
      if (code === 'unavailable') throw new CannotStore();
      if (code !== 'too-fast') return answer;
      await new Promise((resolve) => setTimeout(resolve, FIRST_RETRY_MS));
    }
  }

  private async flush(socket: Socket): Promise<void> {
    if (socket !== this.socket) return;
    this.idle = false;
    this.hasConnected = true;
    try {
      while (this.outbox.length > 0) {
        const answer = await this.exchange(socket, this.outbox[0].ask);
        if (socket !== this.socket) return;
        this.outbox.shift()?.answered(answer);
      }
      this.idle = true;
      this.retryMs = FIRST_RETRY_MS;
      this.listener.drained();
    } catch (error) {
      this.drop(socket, error);
    }
  }
}
