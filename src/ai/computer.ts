import { wrap, type Endpoint, type Remote } from 'comlink';
import type { Action } from '../engine/index.ts';
import type { Hint, HintRequest, ThinkRequest } from './request.ts';
import type { Judgement, JudgeRequest } from './review/judgement.ts';
import type { WorkerApi } from './worker.ts';

/** The computer player, off the page's thread. A cancelled request rejects with the signal's reason. */
export interface Computer {
  think(request: ThinkRequest, signal?: AbortSignal): Promise<Action>;
  suggest(request: HintRequest, signal?: AbortSignal): Promise<Hint>;
  judge(request: JudgeRequest, signal?: AbortSignal): Promise<Judgement>;
  /** Ends the worker and rejects what is pending. A later request starts a new one. */
  dispose(): void;
}

export type Thread = Endpoint & { terminate(): void };

const ATTEMPTS = 3;
/** A worker that the browser kills says nothing, so silence counts as death. Each retry waits longer. */
const PATIENCE_MS = 20_000;

class WorkerDied extends Error {}

const startWorker = (): Thread => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function createComputer(start: () => Thread = startWorker): Computer {
  let running: { readonly thread: Thread; readonly api: Remote<WorkerApi> } | null = null;
  let lifetime = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();

  function stop(): void {
    running?.thread.terminate();
    running = null;
  }

  function attempt<T>(
    call: (api: Remote<WorkerApi>) => Promise<T>,
    signals: readonly AbortSignal[],
    ms: number,
  ): Promise<T> {
    for (const signal of signals) signal.throwIfAborted();
    if (!running) {
      const thread = start();
      running = { thread, api: wrap<WorkerApi>(thread) };
    }
    const { thread, api } = running;
    const { promise, resolve, reject } = deferred<T>();
    // A search cannot be interrupted from outside, so cancelling ends its worker.
    const abandon = (reason: unknown): void => {
      stop();
      reject(reason);
    };
    const cancel = (): void => abandon(signals.find((signal) => signal.aborted)?.reason);
    const die = (): void => abandon(new WorkerDied('The computer player’s worker stopped.'));
    const timer = setTimeout(die, ms);
    for (const signal of signals) signal.addEventListener('abort', cancel);
    thread.addEventListener('error', die);
    call(api).then(resolve, reject);
    return promise.finally(() => {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener('abort', cancel);
      thread.removeEventListener('error', die);
    });
  }

  function ask<T>(call: (api: Remote<WorkerApi>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const wanted = signal ? [signal, lifetime.signal] : [lifetime.signal];
    const answer = queue.then(async () => {
      for (let tries = 1; ; tries++) {
        try {
          return await attempt(call, wanted, PATIENCE_MS * tries);
        } catch (error) {
          if (!(error instanceof WorkerDied) || tries === ATTEMPTS) throw error;
        }
      }
    });
    queue = answer.catch(() => undefined);
    return answer;
  }

  return {
    think: (request, signal) => ask<Action>((api) => api.think(request), signal),
    suggest: (request, signal) => ask<Hint>((api) => api.suggest(request), signal),
    judge: (request, signal) => ask<Judgement>((api) => api.judge(request), signal),
    dispose() {
      lifetime.abort();
      lifetime = new AbortController();
      stop();
    },
  };
}

interface Deferred<T> {
  promise: Promise<T>;
  resolve: (value: T) => void;
  reject: (reason: unknown) => void;
}

// Node 20 has no Promise.withResolvers.
function deferred<T>(): Deferred<T> {
  const parts = {} as Deferred<T>;
  parts.promise = new Promise<T>((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
