import { expose } from 'comlink';
import { afterEach, expect, it, vi } from 'vitest';
import { createComputer } from '../../src/ai/computer.ts';
import { suggest, think } from '../../src/ai/think.ts';
import { situation } from './support.ts';

const request = { ...situation('classic', 'e5 aragorn, a1 flag', 'e6 ringwraith*, j10 orc~'), level: 1 };

/** A computer whose workers are message ports. Each behaves as its entry says, and later ones are sound. */
function withWorkers(...behaviours: string[]) {
  const threads = [];
  const computer = createComputer(() => {
    const { port1, port2 } = new MessageChannel();
    const behaviour = behaviours[threads.length];
    if (!behaviour) expose({ think, suggest }, port2);
    if (behaviour === 'dies') port2.onmessage = () => port1.dispatchEvent(new Event('error'));
    threads.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return threads.at(-1);
  });
  return { computer, threads };
}

afterEach(() => void vi.useRealTimers());

it('starts one worker when first asked, and answers as think does', async () => {
  const { computer, threads } = withWorkers();
  expect(threads).toHaveLength(0);
  const answers = await Promise.all([computer.think(request), computer.suggest(request)]);
  expect(answers).toEqual([think(request), suggest(request)]);
  expect(threads).toHaveLength(1);
  computer.dispose();
  expect(threads[0].terminate).toHaveBeenCalled();
});

it('ends a cancelled search, and still answers the request behind it', async () => {
  const { computer, threads } = withWorkers('hangs');
  const controller = new AbortController();
  const [cancelled, next] = [computer.think(request, controller.signal), computer.think(request)];
  await vi.waitUntil(() => threads.length > 0);
  controller.abort();
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  expect(threads[0].terminate).toHaveBeenCalled();
  expect(await next).toEqual(think(request));
  computer.dispose();
});

it('restarts a worker that dies or falls silent', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { computer, threads } = withWorkers('hangs', 'dies');
  const answer = computer.think(request);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await answer).toEqual(think(request));
  expect(threads).toHaveLength(3);
  computer.dispose();
});

it('gives up on workers that keep dying, and recovers for the next request', async () => {
  const { computer } = withWorkers('dies', 'dies', 'dies');
  await expect(computer.think(request)).rejects.toThrow(/worker stopped/);
  expect(await computer.think(request)).toEqual(think(request));
  computer.dispose();
});

it('rejects what is pending when disposed of', async () => {
  const { computer } = withWorkers('hangs');
  const pending = computer.think(request);
  computer.dispose();
  await expect(pending).rejects.toMatchObject({ name: 'AbortError' });
});
