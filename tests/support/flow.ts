import { createActor } from 'xstate';
import { legalActions, parseSquare, seededRandom } from '../../src/engine/index.ts';
import { gameOptions } from '../../src/flow/launch.ts';
import { flowMachine } from '../../src/flow/machine.ts';
import { replayMachine } from '../../src/replay/machine.ts';
import { showMachine } from '../../src/show/machine.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { openTable } from '../../src/table/open.ts';
import { army } from './positions.ts';

export const pageMachine = flowMachine.provide({ actors: { show: showMachine, replay: replayMachine } });

export const tick = () => new Promise((resolve) => setImmediate(resolve));

/** Takes an attack if there is one, else its first action. It answers a moment later, as a worker would. */
const plainChoice = async ({ view }) => {
  await tick();
  const actions = legalActions(view);
  return actions.find((action) => view.tiles.some((tile) => tile.square === action.to)) ?? actions[0];
};
const plainComputer = {
  think: plainChoice,
  suggest: async (request) => ({ action: await plainChoice(request), reason: { code: 'test' } }),
};

/** The real statechart, table and storage, with a test in the scene's place. */
export function startFlow({
  storage = memoryStorage(),
  confirms = false,
  computer = plainComputer,
  services = {},
} = {}) {
  const entered = new Set<string>();
  const actor = createActor(pageMachine, {
    input: {
      open: (request) => openTable(request, { storage, computer }),
      confirmsMoves: () => confirms,
      animates: () => false,
      random: seededRandom(1),
      ...services,
    },
    inspect: (event) => {
      if (event.type === '@xstate.microstep') for (const node of event.snapshot._nodes) entered.add(node.id);
    },
  }).start();
  const flow = {
    storage,
    /** The id of every state that this flow has entered. */
    entered,
    send: actor.send,
    get isBusy() {
      return actor.getSnapshot().hasTag('busy');
    },
    actor,
    /** The show or the replay, whichever is on. */
    get child() {
      const { show, replay } = actor.getSnapshot().children;
      return show ?? replay;
    },
    get context() {
      return actor.getSnapshot().context;
    },
    /** The path of the active state, such as `game.play.turn.choosing.idle`. */
    get state() {
      return JSON.stringify(actor.getSnapshot().value).match(/\w+/g).join('.');
    },
    tap: (...squares: string[]) =>
      squares.forEach((name) => actor.send({ type: 'tap', square: parseSquare(name) })),
    settle: () => actor.send({ type: 'settled', serial: flow.context.frame.serial }),
    command: (command) => actor.send({ type: 'command', command }),
    async open(request) {
      actor.send({ type: 'open', request });
      await tick();
      return flow;
    },
    start: (options) => flow.open({ type: 'new', options: gameOptions({ seed: 1 }, options) }),
    startAt(good: string, evil: string, options = {}, turn = 'good') {
      const all = gameOptions({ seed: 1 }, { side: 'good', ...options });
      const position = { mode: all.mode, turn, good: army(good), evil: army(evil) };
      return flow.open({ type: 'new', options: all, from: { start: { position }, actions: [] } });
    },
    reload: () => startFlow({ storage }).open({ type: 'resume', id: flow.context.shown.id }),
  };
  return flow;
}
