import { describe, expect, test } from 'vitest';
import { seededRandom, SIDES, traitsOf } from '../../src/engine/index.ts';
import { Grip } from '../../src/scene/input/grip.ts';
import { centreOf } from '../../src/scene/layout.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph } from '../../src/scene/motion/choreography.ts';
import { raised } from '../../src/scene/motion/curves.ts';
import type { Timeline } from '../../src/scene/motion/timeline.ts';
import {
  BOARD_HALF,
  FRAME_HALF,
  FRAME_HEIGHT,
  TRAY_HEIGHT,
  type Point,
} from '../../src/scene/scenery/landmarks.ts';
import type { Actor } from '../../src/scene/tiles/actor.ts';
import { touching } from '../../src/scene/tiles/contact.ts';
import { HULL, place, pointOn, ROOM, spotOf } from '../../src/scene/tiles/pose.ts';
import { animate, playedWith, SCRIPTED, stanceOf, type Played } from './animations.ts';
import { after, frameOf, gameOf, opening, propsOf } from './fixtures.ts';

/** Boxes stand in for bevelled tiles, so they may overlap by a bevel's width. */
const BEVEL = 0.02;

function floorUnder([x, , z]: Point): number {
  const out = Math.max(Math.abs(x), Math.abs(z));
  return out < BOARD_HALF + 3 * BEVEL ? 0 : out < FRAME_HALF ? FRAME_HEIGHT : TRAY_HEIGHT;
}

const nameOf = (actor: Actor): string =>
  `${actor.face ?? actor.side} at ${spotOf(actor).map((part) => part.toFixed(2))}`;

/** What is wrong with the tiles in `suspects`, among all of a picture's. */
function faultsOf(actors: readonly Actor[], suspects = actors): string[] {
  const solid = actors.filter(({ fade }) => fade < 1);
  return suspects
    .filter(({ fade }) => fade < 1)
    .flatMap((actor) => [
      ...(Math.abs(Math.hypot(...actor.rotation) - 1) < 1e-6 ? [] : [`${nameOf(actor)} changes size`]),
      ...(HULL.map((corner) => pointOn(actor, corner)).some((at) => at[1] < floorUnder(at) - 1e-6)
        ? [`${nameOf(actor)} is in the board`]
        : []),
      ...solid
        .filter((other) => other !== actor && touching(actor, other, -BEVEL))
        .map((other) => `${nameOf(actor)} is in ${nameOf(other)}`),
    ]);
}

/** The first fault of a timeline, at 60 pictures a second. */
function firstFault(timeline: Timeline): string[] {
  let last = timeline.pictureAt(-1).actors;
  for (let time = 0; time < timeline.length + 1 / 60; time += 1 / 60) {
    const { actors } = timeline.pictureAt(time);
    const moved = actors.filter(({ at }, index) => at.some((part, axis) => part !== last[index].at[axis]));
    const [fault] = faultsOf(actors, moved);
    if (fault) return [`${time.toFixed(2)} s: ${fault}`];
    last = actors;
  }
  return [];
}

const ringed = (action: string, turn: 'good' | 'evil', good: object, evil: object): Played => {
  const game = gameOf({
    mode: 'ring',
    turn,
    good: { a1: 'flag', b1: 'sam', ...good },
    evil: { j10: 'flag', i10: 'grima', ...evil },
  });
  return [game, after(game, action)];
};
const MASSACRE = ringed(
  'rampage e3',
  'evil',
  {
    d2: 'soldier',
    e2: 'soldier',
    f2: 'soldier',
    d3: 'rider',
    f3: 'rider',
    d4: 'merry',
    e4: 'pippin',
    f4: 'rider',
  },
  { e3: 'berserker', e5: 'orc', c2: 'warg', g3: 'orc' },
);
const IN_A_CORNER = ringed(
  'j2-j1',
  'evil',
  { j1: 'merry', i1: 'elf' },
  { j2: 'lurtz', i2: 'orc', j3: 'orc' },
);

// The climb leaves the board for the mountain, whose own tests follow it.
const ACTIONS = [...SCRIPTED, MASSACRE, IN_A_CORNER, ...playedWith([1, 2, 3], 260)].filter(
  ([, { events }]) => !events.some((event) => event.type === 'power' && traitsOf(event.power).wins),
);

test('the check finds a tile in another, and one in the board', () => {
  const [one, other] = restingActors(frameOf(opening(), 'good').board, stanceOf());
  expect(faultsOf([one, other])).toEqual([]);
  place(one, [spotOf(other)[0] - 0.75, 0, spotOf(other)[2]]);
  expect(faultsOf([one, other])).toHaveLength(2);
  place(other, [0, -0.01, 0]);
  expect(faultsOf([other])).toEqual([expect.stringContaining('in the board')]);
});

describe.each([
  ['standing', 'good'],
  ['standing', 'evil'],
  ['flat', 'good'],
] as const)('%s tiles, from the seat of %s,', (posture, seat) => {
  const stance = stanceOf(seat, posture);
  const { board } = frameOf(opening(), seat);
  const resting = restingActors(board, stance);

  test('rest clear of each other, on the board and in full trays', () => {
    const emptied = frameOf(gameOf({ mode: 'ring', good: {}, evil: {} }), seat).board;
    expect(faultsOf([...resting, ...restingActors(emptied, stance)])).toEqual([]);
  });

  test('never pass through each other or the board in any action', { timeout: 60_000 }, () => {
    const eventful = ACTIONS.filter(([, { events }], index) => events.length > 1 || index % 8 === 0);
    const faults = eventful.flatMap((played) =>
      firstFault(animate(played, seat, stance).timeline).map(
        (fault) => `${JSON.stringify(played[1].events.find(({ type }) => type !== 'reveal'))} ${fault}`,
      ),
    );
    expect(faults).toEqual([]);
  });

  test('nor when they are set out, swapped, or all turned over', () => {
    const swapped = (a: number, b: number) => ({
      ...board,
      tiles: board.tiles.map((tile) => ({ ...tile, square: { [a]: b, [b]: a }[tile.square] ?? tile.square })),
    });
    const inHand = (id: number, over: number) =>
      resting.map((actor) => {
        const held = { ...actor };
        if (actor.id === id) place(held, raised(centreOf(over), ROOM[posture].height + 0.08));
        return held;
      });
    const frame = { serial: 0, board, events: [] };
    const timelines = [
      choreograph({ ...frame, entrance: 'rise' }, stance, []),
      choreograph(frameOf(opening(), 'all', [], 'unveil'), stance, resting),
      ...[12, 21, 22, 39, 0].flatMap((other) =>
        [resting, inHand(11, other)].map((before) =>
          choreograph({ ...frame, board: swapped(11, other), entrance: 'glide' }, stance, before),
        ),
      ),
    ];
    for (const { length } of timelines) expect(length).toBeGreaterThan(0.3);
    expect(timelines.flatMap(firstFault)).toEqual([]);
  });

  test('nor when one is dragged wildly about and let go', () => {
    const random = seededRandom(SIDES.indexOf(seat));
    const [grip, props] = [new Grip(), propsOf({ speed: 1 })];
    const faults: string[] = [];
    const run = (frames: number): Actor => {
      const actors = resting.map((actor) => ({ ...actor }));
      grip.advance(1 / 60, actors, props, stance, false);
      const held = actors.find(({ id }) => id === 14)!;
      faults.push(...faultsOf(actors, [held]));
      return frames > 1 ? run(frames - 1) : held;
    };
    for (let drag = 0; drag < 12; drag++) {
      grip.take(14, 14, centreOf(14));
      for (let jerk = 0; jerk < 4; jerk++) {
        grip.carried!.goal = [9 * random() - 4.5, 0, 9 * random() - 4.5];
        run(1 + Math.floor(14 * random()));
      }
      const [x, y, z] = spotOf(run(25));
      expect([x, y > 0.25, z]).toEqual([
        expect.closeTo(grip.carried!.goal[0], 1),
        true,
        expect.closeTo(grip.carried!.goal[2], 1),
      ]);
      grip.release();
      expect(run(70)).toEqual(resting.find(({ id }) => id === 14));
    }
    expect(faults).toEqual([]);
  });
});
