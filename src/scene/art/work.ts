/** A long computation that yields wherever it can be put down for a while. */
export type Work<Result> = Generator<void, Result>;

export function finishNow<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Unlike a timer, a message is not slowed in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Milliseconds of work between chances for the page to draw and answer. */
const SLICE = 4;

export async function finishSlowly<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    signal.throwIfAborted();
    const start = performance.now();
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() - start < SLICE);
    await nextTask();
  }
}
