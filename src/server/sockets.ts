import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { problemFor } from '../host/features.ts';
import { askSchema, type Answer } from '../host/messages.ts';
import { PING_SECONDS, PROTOCOL } from '../host/terms.ts';
import type { RoomRegistry } from './room-registry.ts';
import { Allowance, MAX_FRAME_BYTES, MAX_MESSAGE_BYTES, Quotas, type Limits, type Quota } from './limits.ts';
import { UnreadableGame } from './store.ts';
import { refused, Visit } from './visit.ts';

/** A connection that goes on after this many refusals for haste in a row is closed. */
const MAX_HASTY = 200;

export const createSockets = (http: HttpServer): Server =>
  new Server(http, {
    // Long polling would tie a client to one process.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    pingInterval: PING_SECONDS * 1000,
    // Generous, since a page that is compiling its shaders answers nothing.
    pingTimeout: 12_000,
    connectTimeout: 10_000,
  });

/** Behind a proxy, only the last entry is the proxy's own word. */
function addressOf({ handshake }: Socket, trustProxy: boolean): string {
  const forwarded = trustProxy && String(handshake.headers['x-forwarded-for'] ?? '');
  return (forwarded && forwarded.split(',').at(-1)?.trim()) || handshake.address;
}

function isOversized(message: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '') > MAX_MESSAGE_BYTES;
  } catch {
    // Nested too deeply to be written out.
    return true;
  }
}

function featuresOfClient({ handshake }: Socket): Set<string> {
  const listed: unknown = handshake.auth.features;
  return new Set(Array.isArray(listed) ? listed.filter((each) => typeof each === 'string') : []);
}

/** Resolves when the connection has ended and its visitor has left. */
function attend(socket: Socket, rooms: RoomRegistry, quota: Quota, limits: Limits): Promise<void> {
  const pace = new Allowance(2 * limits.messagesPerSecond, 2000);
  let hasty = 0;
  let queue: Promise<unknown> = Promise.resolve();
  const features = featuresOfClient(socket);
  const visit = new Visit(rooms, quota, {
    features,
    tell: (snapshot) => socket.emit('snapshot', snapshot),
    // A client that does not know the event comes back, and hears the problem as the answer to its join.
    expel: (problem) =>
      void queue.then(() => {
        socket.emit('ended', problemFor(problem, features));
        socket.conn.close();
      }),
  });

  socket.onAny((event: unknown, ...parts: unknown[]) => {
    const last = parts.at(-1);
    const reply = (answer: Answer): void =>
      void (typeof last === 'function' ? last(answer) : answer.ok || socket.emit('refused', answer.rebuff));
    if (!pace.take()) return ++hasty > MAX_HASTY ? socket.disconnect(true) : reply(refused('too-fast'));
    hasty = 0;
    if (isOversized(parts)) return reply(refused('too-large'));
    if (event !== 'ask') return reply({ ok: false, rebuff: { code: 'malformed', field: 'event' } });
    const ask = askSchema.safeParse(parts[0]);
    if (!ask.success)
      return reply({ ok: false, rebuff: { code: 'malformed', field: ask.error.issues[0].path.join('.') } });
    queue = queue
      .then(() => visit.answer(ask.data))
      .catch((error: unknown) => {
        rooms.report(error);
        return refused(error instanceof UnreadableGame ? error.code : 'unavailable');
      })
      .then((answer) =>
        reply(answer.ok ? answer : { ok: false, rebuff: problemFor(answer.rebuff, features) }),
      );
  });
  return new Promise((resolve) =>
    socket.on('disconnect', () => resolve(queue.then(() => visit.leave()).catch(rooms.report))),
  );
}

/** Lets connections in. The function returned waits for those that have ended to be cleared up. */
export function admitSockets(
  io: Server,
  rooms: RoomRegistry,
  limits: Limits,
  trustProxy: boolean,
): () => Promise<unknown> {
  const quotas = new Quotas(limits);
  const visits = new Set<Promise<void>>();
  io.use((socket, next) => {
    if (socket.handshake.auth.protocol !== PROTOCOL) return next(new Error('outdated'));
    const crowded = quotas.of(addressOf(socket, trustProxy)).connections >= limits.connections;
    next(crowded ? new Error('too-many-connections') : undefined);
  });
  io.on('connection', (socket) => {
    const quota = quotas.of(addressOf(socket, trustProxy));
    quota.connections++;
    const visit = attend(socket, rooms, quota, limits).then(() => {
      quota.connections--;
      visits.delete(visit);
    });
    visits.add(visit);
  });
  return () => Promise.all(visits);
}
