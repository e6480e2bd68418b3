import type { GameRecord } from '../../host/record.ts';
import type { Order, WorkerNews } from './order.ts';
// Inline, so that a dead worker can be replaced without a network.
import ShowWorker from './worker.ts?worker&inline';

export type FinderThread = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/** Has games played out ahead, one order at a time, off the page's thread. */
export interface GameFinder {
  /** Rejects once several workers in a row have died over this order. */
  find(order: Order, onOpening: (record: GameRecord) => void): Promise<GameRecord>;
  close(): void;
}

const ATTEMPTS = 3;
/** A worker that the browser kills says nothing, so silence counts as death. */
export const SILENCE_MS = 15_000;

export function createGameFinder(start: () => FinderThread = () => new ShowWorker()): GameFinder {
  let thread: FinderThread | null = null;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(silence);
    if (thread) thread.onmessage = thread.onerror = null;
    thread?.terminate();
    thread = null;
  }

  const attempt: GameFinder['find'] = (order, onOpening) =>
    new Promise((resolve, reject) => {
      const die = (): void => {
        close();
        reject(new Error('The show’s worker stopped.'));
      };
      thread ??= start();
      thread.onerror = (event) => {
        event.preventDefault();
        die();
      };
      thread.onmessage = ({ data: news }: MessageEvent<WorkerNews>) => {
        clearTimeout(silence);
        if (news.type === 'picked') return resolve(news.record);
        silence = setTimeout(die, SILENCE_MS);
        if (news.type === 'opening') onOpening(news.record);
      };
      silence = setTimeout(die, SILENCE_MS);
      thread.postMessage(order);
    });

  return {
    async find(order, onOpening) {
      for (let tries = 1; ; tries++) {
        try {
          return await attempt(order, onOpening);
        } catch (error) {
          if (tries === ATTEMPTS) throw error;
        }
      }
    },
    close,
  };
}
