import { describe, expect, test } from 'vitest';
import { isKnown, type Eyes, type Game, type GameEvent, type Side } from '../../src/engine/index.ts';
import { pilesOf, SLAB, squareUnder } from '../../src/scene/layout.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph } from '../../src/scene/motion/choreography.ts';
import { distance } from '../../src/scene/motion/curves.ts';
import type { Timeline } from '../../src/scene/motion/timeline.ts';
import { DOOM_PATH, TRAY_HALF_LENGTH, TRAY_HALF_WIDTH, TRAY_X } from '../../src/scene/scenery/landmarks.ts';
import { ringPlace } from '../../src/scene/tiles/actor.ts';
import { ACTS, after, frameOf, gameOf, opening, randomPlay } from './fixtures.ts';

function animate(
  from: Game,
  to: { game: Game; events: readonly GameEvent[] },
  eyes: Eyes,
  seat: Side = 'good',
) {
  const frame = frameOf(to.game, eyes, to.events);
  return { frame, timeline: choreograph(frame, seat, restingActors(frameOf(from, eyes).board, seat)) };
}

function timelineOf(name: keyof typeof ACTS, eyes: Eyes = 'good') {
  const { game, action } = ACTS[name];
  return animate(game, after(game, action), eyes).timeline;
}

const film = (timeline: Timeline, count = 40) =>
  Array.from({ length: count + 1 }, (_, i) => timeline.pictureAt((timeline.length * i) / count));

const scripted = Object.values(ACTS).map(({ game, action }) => [game, after(game, action)] as const);
const played = [1, 2].flatMap((seed) => {
  const steps = [...randomPlay(opening(seed, seed), seed, 220)];
  return steps.slice(1).map((step, i) => [steps[i].game, step] as const);
});

describe.each([
  ['good', 'good'],
  ['evil', 'evil'],
  ['public', 'good'],
] as const)('through %s eyes', (eyes, seat) => {
  test('every action starts on the last board and ends on the next', () => {
    const pose = ({ id, at, face, revealed, bearsRing, scale, turn, lying }) =>
      [
        id,
        at.map((value) => value.toFixed(3).replace('-0.000', '0.000')),
        face,
        revealed,
        bearsRing && !!face,
        scale,
        turn,
        lying,
      ].join();
    const onBoard = (actors) =>
      actors
        .filter(({ at }) => squareUnder(at[0], at[2]) !== null)
        .map(pose)
        .sort();
    for (const [from, to] of [...scripted, ...played]) {
      const { frame, timeline } = animate(from, to, eyes, seat);
      expect(onBoard(timeline.pictureAt(-1).actors)).toEqual(
        onBoard(restingActors(frameOf(from, eyes).board, seat)),
      );
      const [last, resting] = [timeline.pictureAt(timeline.length + 0.001), restingActors(frame.board, seat)];
      if (to.game.result?.reason !== 'ring-destroyed') expect(onBoard(last.actors)).toEqual(onBoard(resting));
      for (const pile of resting.filter(({ id }) => id === null))
        expect(last.actors.some(({ at, face }) => face === pile.face && distance(at, pile.at) < 0.03)).toBe(
          true,
        );
    }
  });

  test('no picture shows a face or a Ring that the frame lacks, even straight after eyes that saw all', () => {
    for (const [from, to] of [...scripted, ...played.slice(0, 60)])
      for (const entrance of ['cut', 'rise', 'glide', 'unveil'] as const) {
        const frame = frameOf(to.game, eyes, entrance === 'cut' ? to.events : [], entrance);
        const hidden = frame.board.tiles.filter((tile) => !isKnown(tile)).map(({ id }) => id);
        const pictures = film(choreograph(frame, seat, restingActors(frameOf(from, 'all').board, seat)), 4);
        const leaks = pictures.flatMap(({ actors }) =>
          actors.filter(({ id, face, bearsRing }) => hidden.includes(id!) && (face || bearsRing)),
        );
        expect(leaks).toEqual([]);
      }
  });
});

test('a battle takes about a second and a half: flip, clash, topple', () => {
  const { length, cues } = timelineOf('battle');
  expect(length).toBeGreaterThan(1.3);
  expect(length).toBeLessThan(1.7);
  expect(
    cues
      .toSorted((a, b) => a.time - b.time)
      .map(({ sound }) => sound)
      .join(' '),
  ).toBe('flip clash topple land');
});

test.each(['battle', 'charge', 'bow', 'glance', 'ride', 'repeat', 'flag'] as const)(
  'in %s both fighters are held up large, side by side and over the board',
  (name) => {
    const timeline = timelineOf(name);
    const blow = timeline.cues.find(({ sound }) => sound === 'clash')!.time;
    for (const before of [0.4, 0.2]) {
      const fighters = timeline.pictureAt(blow - before).actors.filter(({ scale }) => scale > 1.5);
      expect(fighters).toMatchObject([{ revealed: true }, { revealed: true }]);
      const [one, other] = fighters;
      expect(one.at[2]).toBeCloseTo(other.at[2]);
      expect(Math.abs(one.at[0] - other.at[0])).toBeGreaterThan(SLAB.width * one.scale);
      for (const { at, scale } of fighters) {
        expect(at[1]).toBeGreaterThan(SLAB.height);
        expect(Math.abs(at[0]) + (SLAB.width * scale) / 2).toBeLessThan(5);
      }
    }
  },
);

test('a hidden tile lifts and turns right round', () => {
  const enemy = film(timelineOf('battle'), 80).map(({ actors }) => actors.find(({ id }) => id === 54)!);
  expect(enemy[0].face).toBeNull();
  expect(Math.max(...enemy.map(({ turn }) => turn))).toBeCloseTo(Math.PI);
  expect(enemy.find(({ revealed }) => revealed)).toMatchObject({ face: 'lurtz' });
  expect(enemy.find(({ revealed }) => revealed)!.at[1]).toBeGreaterThan(0.5);
});

test.each([
  ['fly', 'fly', 'wings'],
  ['detect', 'detect', 'eye'],
  ['bow', 'arrow', 'arrow'],
  ['axe', 'axe', 'axe'],
  ['rampage', 'rampage', 'gashes'],
  ['steed', 'gallop', 'hoof'],
  ['ride', 'gallop', 'horseGathered'],
  ['repeat', 'clash', 'blades'],
  ['wear', 'ring', 'prints'],
  ['mithril', 'mithril', 'mail'],
  ['flag', 'flag', 'wave'],
] as const)('%s sounds %s and shows %s', (name, sound, shape) => {
  const timeline = timelineOf(name);
  expect(timeline.cues.map((cue) => cue.sound)).toContain(sound);
  expect(film(timeline).flatMap(({ sprites }) => sprites.map((sprite) => sprite.shape))).toContain(shape);
});

test.each([
  ['step', null],
  ['battle', ['aragorn', 'lurtz']],
  ['axe', ['berserker', 'gimli', 'orc', 'warg']],
  ['sam', ['frodo', 'gothmog', 'sam']],
] as const)('during %s, only bystanders are dimmed, and not once it is over', (name, lit) => {
  const { 20: middle, 40: end } = film(timelineOf(name));
  const bright = middle.actors.filter(({ gloom }) => gloom === 0);
  if (lit) expect(bright.map(({ face }) => face).sort()).toEqual(lit);
  else expect(bright).toHaveLength(middle.actors.length);
  expect(end.actors.filter(({ gloom }) => gloom > 1e-6)).toEqual([]);
});

test('a Swift Steed rides round a tile that blocks one of his two ways', () => {
  for (const { actors } of film(timelineOf('steed'))) {
    const [rider, elf] = ['theoden', 'elf'].map((name) =>
      actors.find(({ id, face }) => id !== null && face === name)!,
    );
    expect(distance(rider.at, elf.at)).toBeGreaterThan(0.95);
  }
});

test('the Ring flies from Frodo to Sam, and Evil sees it on neither before he has turned', () => {
  const stance = { lean: 0, girth: 1, seat: 'good' } as const;
  const pictures = film(timelineOf('sam', 'evil'));
  expect(ringPlace(pictures[0], stance)).toBeNull();
  expect(pictures.some(({ looseRing }) => looseRing)).toBe(true);
  expect(pictures.at(-1)!.actors.filter(({ bearsRing }) => bearsRing)).toMatchObject([{ face: 'sam' }]);
});

test('Frodo reaches the crater before the Ring falls, and the mountain erupts after it', () => {
  const pictures = film(timelineOf('climb'), 200);
  const atTop = pictures.findIndex(({ actors }) =>
    actors.some(({ at }) => distance(at, DOOM_PATH.at(-1)!) < 0.15),
  );
  expect(atTop).toBeGreaterThan(0);
  expect(pictures.findIndex(({ looseRing }) => looseRing)).toBeGreaterThanOrEqual(atTop);
  expect(pictures.findIndex(({ eruption }) => eruption > 0)).toBeGreaterThan(
    pictures.findLastIndex(({ looseRing }) => looseRing),
  );
});

test('a quiet move of a hidden tile looks and sounds the same whoever it is', () => {
  const [first, ...others] = ['orc', 'witch-king', 'warg'].map((character) => {
    const game = gameOf({
      mode: 'ring',
      good: { a1: 'sam' },
      evil: { e7: character, j9: 'grima', j10: 'flag' },
    });
    const { timeline } = animate(game, after(game, 'e7-e6'), 'good');
    return [
      timeline.cues,
      film(timeline).map(({ actors, sprites }) => [actors.filter(({ id }) => id !== null), sprites]),
    ];
  });
  for (const other of others) expect(other).toEqual(first);
});

test('whole armies fit their trays, highest rank first', () => {
  const { removed } = frameOf(gameOf({ mode: 'ring', good: {}, evil: {} }), 'public').board;
  for (const seat of ['good', 'evil'] as const) {
    const piles = pilesOf(removed, seat);
    expect(piles.reduce((sum, { count }) => sum + count, 0)).toBe(80);
    expect(piles.slice(0, 2).map(({ character }) => character)).toEqual(['gandalf', 'aragorn']);
    expect(piles.slice(-3).map(({ character }) => character)).toEqual(['grima', 'stronghold', 'flag']);
    for (const { side, at } of piles) {
      expect(Math.abs(at[0] - TRAY_X[side])).toBeLessThan(TRAY_HALF_WIDTH - 0.35);
      expect(Math.abs(at[2])).toBeLessThan(TRAY_HALF_LENGTH - 0.5);
    }
  }
});
