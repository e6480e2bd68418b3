import { afterEach, expect, it, vi } from 'vitest';
import { waitFor } from 'xstate';
import { fullArmy } from '../../src/engine/index.ts';
import { flowMachine } from '../../src/flow/machine.ts';
import { showRequest } from '../../src/flow/show-request.ts';
import { replayMachine } from '../../src/replay/machine.ts';
import { showMachine } from '../../src/show/machine.ts';
import { startFlow } from '../support/flow.ts';
import { replayOf } from '../support/replay.ts';

/** Far more than the beats of any show. */
const MOST_STEPS = 5000;

/** Settles the scene and lets time pass, until `isDone`. */
function runUntil(flow, isDone: () => boolean) {
  for (let step = 0; step < MOST_STEPS && !isDone(); step++) {
    flow.settle();
    vi.advanceTimersToNextTimer();
  }
  expect(isDone(), `It is stuck in ${flow.state}.`).toBe(true);
}

async function openElsewhere(flow, changes) {
  const state = { ...(await flow.startAt('a1 sam', 'j10 orc')).context.shown, ...changes };
  const table = { state: () => state, subscribe: () => () => {}, close() {} };
  await flow.open({ type: 'given', table });
}

const ROUTES = {
  async 'the draw, a handover and an army with no first move'(flow) {
    await flow.start({ opponent: 'local', mode: 'classic' });
    flow.send({ type: 'hand', hand: 'left' });
    runUntil(flow, () => flow.state === 'game.handover.offered');
    flow.send({ type: 'take-over' });
    const rest = fullArmy(flow.context.viewer).filter((character) => character !== 'stronghold');
    const isWall = (place) => [0, 1, 4, 5, 8, 9].includes(place);
    const draft = Array.from({ length: 40 }, (_, place) => (isWall(place) ? 'stronghold' : rest.shift()));
    flow.send({ type: 'setup.load', draft });
    flow.send({ type: 'confirm' });
    flow.send({ type: 'confirm' });
  },
  async 'a hint, a Repeat Attack and a resignation'(flow) {
    await flow.startAt('a2 sam, a3 merry, j1 pippin', 'a1 uruk-hai, j10 orc', { side: 'evil' }, 'evil');
    flow.send({ type: 'hint' });
    flow.tap('a1', 'a2', 'a2');
    flow.settle();
    flow.send({ type: 'stop' });
    flow.send({ type: 'confirm' });
    flow.settle();
    flow.command({ type: 'resign', side: 'evil' });
  },
  async 'each way of aiming'(flow) {
    await flow.startAt('a1 gandalf, i10 gimli', 'j10 orc');
    for (const [square, power] of Object.entries({ a1: 'fly', i10: 'axe' })) {
      flow.tap(square);
      flow.send({ type: 'aim', power });
    }
  },
  async 'a power without an aim'(flow) {
    await flow.startAt('f9 sam, a1 merry', 'e10 berserker', { side: 'evil' }, 'evil');
    flow.tap('e10');
    flow.send({ type: 'aim', power: 'rampage' });
  },
  'an opponent who has not come': (flow) => openElsewhere(flow, { stage: 'waiting' }),
  'the map': (flow) => flow.send({ type: 'map' }),
  'a spectator': (flow) => openElsewhere(flow, { kind: 'watch', mine: [] }),
  'a replay'(flow) {
    flow.send(replayOf('record-v1-position.json'));
    flow.child.send({ type: 'cue', ply: 4 });
    runUntil(flow, () => flow.context.view.ply === 4);
    flow.child.send({ type: 'toggle' });
  },
  async 'a review with no worker to be had, and one that ends'(flow) {
    flow.send({ ...replayOf('record-v1-position.json'), review: true });
    await waitFor(flow.child, (state) => state.matches({ coach: 'failed' }));
    flow.child.send({ type: 'review', side: 'good' });
    flow.child.send({ type: 'review.done', findings: [] });
  },
  async 'the tour, with a visitor and a presenter'(flow) {
    flow.send({ type: 'show.open', request: showRequest({ seed: 1 }, 'tour') });
    await vi.dynamicImportSettled();
    runUntil(flow, () => flow.context.playback.phase === 'draw');
    for (const type of ['invite', 'dismiss', 'pause']) flow.child.send({ type });
    flow.child.send({ type: 'jump', jump: 'finale' });
    for (const type of ['pause', 'release']) flow.child.send({ type });
    runUntil(flow, () => flow.child.getSnapshot().matches({ programme: 'over' }));
  },
};

afterEach(() => void vi.useRealTimers());

it('reaches every state of the flow and of its children', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const idsUnder = (node) => [node.id, ...Object.values(node.states).flatMap(idsUnder)];
  const unreached = new Set([flowMachine, replayMachine, showMachine].flatMap(({ root }) => idsUnder(root)));
  for (const follow of Object.values(ROUTES)) {
    const flow = startFlow({ confirms: true });
    await follow(flow);
    flow.send({ type: 'menu' });
    for (const id of flow.entered) unreached.delete(id);
  }
  expect([...unreached]).toEqual([]);
});
