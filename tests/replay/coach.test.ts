import { expect, it } from 'vitest';
import { parseAction, parseSquare } from '../../src/engine/index.ts';
import { retryRequest } from '../../src/replay/retry.ts';
import { loadGame } from '../../src/storage/games.ts';
import { readResults } from '../../src/storage/results.ts';
import { startFlow, tick } from '../support/flow.ts';

/** Sam walks into the Witch-king, and Good gives up. */
async function lostGame() {
  const flow = await startFlow().startAt('e4 sam', 'e5 witch-king*', { mode: 'classic', level: 3 });
  flow.tap('e4', 'e5');
  flow.settle();
  flow.command({ type: 'resign', side: 'good' });
  return flow;
}

it('opens on the costliest choice, by the player’s eyes, with both actions marked', async () => {
  const flow = await lostGame();
  flow.send({ type: 'replay.open', record: flow.context.shown.record, seat: 'good', review: true });
  const finding = {
    kind: 'mistake',
    ply: 0,
    action: parseAction('e4-e5'),
    better: { action: parseAction('e4-e3') },
  };
  flow.child.send({ type: 'review.done', findings: [finding] });
  expect(flow.context.view).toMatchObject({ ply: 0, eyes: 'good' });
  expect(flow.context.playback.marks).toEqual({
    last: ['e4', 'e5'].map(parseSquare),
    suggested: ['e4', 'e3'].map(parseSquare),
  });
  flow.child.send({ type: 'review.close' });
  expect(flow.context.playback.marks.suggested).toBeUndefined();
});

it('tries a moment again as a new game, which leaves the old one and the results alone', async () => {
  const flow = await lostGame();
  const { id, record } = flow.context.shown;
  const kept = () => [loadGame(flow.storage, id), readResults(flow.storage)];
  const before = kept();
  await flow.open(retryRequest(record, 0, { side: 'good', level: 3 }));
  expect(flow.context.shown).toMatchObject({ stage: 'play', level: 3, mine: ['good'] });
  expect(flow.context.shown.id).not.toBe(id);

  const reloaded = await flow.reload();
  reloaded.command({ type: 'resign', side: 'good' });
  reloaded.command({ type: 'rematch' });
  await tick();
  expect(reloaded.context.shown).toMatchObject({ stage: 'play', mine: ['good'] });
  expect(kept()).toEqual(before);
});
