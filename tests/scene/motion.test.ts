import { describe, expect, test } from 'vitest';
import { charactersOf, isKnown, POWERS, SIDES } from '../../src/engine/index.ts';
import { FOOT, squareUnder, TILE_HEIGHT, traySpot } from '../../src/scene/layout.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph, mainCue } from '../../src/scene/motion/choreography.ts';
import { distance } from '../../src/scene/motion/curves.ts';
import { POWER_MOTIONS } from '../../src/scene/motion/powers/index.ts';
import { TRAY_HALF_LENGTH, TRAY_HALF_WIDTH, TRAY_X } from '../../src/scene/scenery/landmarks.ts';
import type { Actor } from '../../src/scene/tiles/actor.ts';
import { rotated, spotOf, Y_AXIS, Z_AXIS } from '../../src/scene/tiles/pose.ts';
import { acted, animate, film, playedWith, SCRIPTED, stanceOf, timelineOf } from './animations.ts';
import { after, frameOf, gameOf } from './fixtures.ts';

const played = playedWith([1, 2], 220);

describe.each([
  ['good', stanceOf('good')],
  ['evil', stanceOf('evil')],
  ['public', stanceOf('good', 'flat')],
] as const)('through %s eyes', (eyes, stance) => {
  test('every action starts on the last board and ends on the next', () => {
    const pose = ({ id, at, rotation, face, revealed, bearsRing, pileCount, fade }: Actor) =>
      [
        [...at, ...rotation].map((value) => value.toFixed(3).replace('-0.000', '0.000')),
        squareUnder(at[0], at[2]) === null ? pileCount : id,
        face,
        revealed,
        bearsRing && !!face,
        fade,
      ].join();
    const seen = (actors: readonly Actor[]) =>
      actors
        .filter(({ fade }) => fade < 1)
        .map(pose)
        .sort();
    for (const step of [...SCRIPTED, ...played]) {
      const { frame, before, timeline } = animate(step, eyes, stance);
      expect(seen(timeline.pictureAt(-1).actors)).toEqual(seen(before));
      if (frame.board.result?.reason.startsWith('ring')) continue;
      const last = timeline.pictureAt(timeline.length + 0.001);
      expect(seen(last.actors)).toEqual(seen(restingActors(frame.board, stance)));
    }
  });

  test('no picture shows a face or a Ring that the frame lacks, even straight after eyes that saw all', () => {
    for (const [from, to] of [...SCRIPTED, ...played.slice(0, 60)])
      for (const entrance of ['cut', 'rise', 'glide', 'unveil'] as const) {
        const frame = frameOf(to.game, eyes, entrance === 'cut' ? to.events : [], entrance);
        const hidden = frame.board.tiles.filter((tile) => !isKnown(tile)).map(({ id }) => id);
        const pictures = film(
          choreograph(frame, stance, restingActors(frameOf(from, 'all').board, stance)),
          4,
        );
        const leaks = pictures.flatMap(({ actors }) =>
          actors.filter(({ id, face, bearsRing }) => hidden.includes(id!) && (face || bearsRing)),
        );
        expect(leaks).toEqual([]);
      }
  });
});

test('a battle takes about two seconds: flip, blow, topple and tray', () => {
  const { length, cues } = timelineOf('battle');
  expect(length).toBeGreaterThan(1.6);
  expect(length).toBeLessThan(2.3);
  const sounds = cues.toSorted((a, b) => a.time - b.time).filter(({ sound }) => sound !== 'land');
  expect(sounds.map(({ sound, side }) => `${side} ${sound}`)).toEqual([
    'good flip',
    'evil flip',
    'evil clash',
    'evil topple',
    'evil clatter',
  ]);
});

describe.each(['standing', 'flat'] as const)('a %s tile', (posture) => {
  /** How far the side that carries the face is turned to the viewer, from −1 to 1. */
  const facing = ({ rotation }: Actor) => rotated(Z_AXIS, rotation)[posture === 'flat' ? 1 : 2];

  test('shows its back, turns on edge, lands with its face to the seat, and rebounds', () => {
    const { timeline } = animate(acted('detect'), 'good', stanceOf('good', posture));
    const tile = (time: number) => timeline.pictureAt(time).actors.find(({ id }) => id === 65)!;
    const start = timeline.cues.find(({ sound, side }) => sound === 'flip' && side === 'evil')!.time;
    const landed = timeline.revealedAt!;
    expect(tile(start - 0.001)).toMatchObject({ face: null, revealed: false });
    const turn = Array.from({ length: 60 }, (_, i) => tile(start + ((landed - start) * i) / 60));
    expect(facing(turn[0])).toBeLessThan(-0.9);
    expect(turn.some((pose) => Math.abs(facing(pose)) < 0.1)).toBe(true);
    expect(facing(turn[59])).toBeGreaterThan(0.9);
    // The back takes the face only once it is out of sight.
    expect(facing(turn.find(({ revealed }) => revealed)!)).toBeGreaterThan(0.7);
    expect(distance(tile(landed + 0.05).at, tile(timeline.length).at)).toBeGreaterThan(0.005);
    expect(tile(timeline.length)).toMatchObject({ face: 'saruman', revealed: true });
  });

  test.each(['battle', 'charge', 'bow', 'glance', 'ride', 'repeat', 'flag'] as const)(
    'in %s is known before the blow, and the outcome is told only after it',
    (name) => {
      const { timeline, frame } = animate(acted(name), 'public', stanceOf('good', posture));
      const blow = timeline.cues.find(({ sound }) => sound === 'clash')!.time;
      const { attacker, defender } = frame.events.find((event) => event.type === 'battle')!;
      const fighters = timeline
        .pictureAt(blow - 0.3)
        .actors.filter(({ id }) => [attacker.id, defender.id].includes(id!));
      expect(fighters).toMatchObject([{ revealed: true }, { revealed: true }]);
      expect(timeline.revealedAt).toBeGreaterThan(blow);
    },
  );
});

test('a blow freezes both tiles, and then the loser goes down on the board before he leaves it', () => {
  const timeline = timelineOf('battle');
  const timeOf = (name: string) => timeline.cues.find(({ sound }) => sound === name)!.time;
  const poses = (time: number) => timeline.pictureAt(time).actors.map(({ at, rotation }) => [at, rotation]);
  expect(poses(timeOf('clash') + 0.06)).toEqual(poses(timeOf('clash') + 0.001));
  const loser = timeline.pictureAt(timeOf('topple')).actors.find(({ id }) => id === 54)!;
  expect(Math.abs(rotated(Y_AXIS, loser.rotation)[1])).toBeLessThan(0.1);
  expect(distance(spotOf(loser), [-0.5, 0, -0.5])).toBeLessThan(0.5);
});

test('the same battle is not played alike on every square', () => {
  const takes = [...'abefij'].map((file) => {
    const game = gameOf({
      mode: 'ring',
      turn: 'good',
      good: { a1: 'flag', [`${file}5`]: 'aragorn' },
      evil: { j10: 'flag', i9: 'orc', [`${file}6`]: 'lurtz' },
    });
    const { timeline } = animate([game, after(game, `${file}5-${file}6`)], 'good');
    return String([0.3, 0.85].map((time) => timeline.pictureAt(time).actors.map(({ rotation }) => rotation)));
  });
  expect(new Set(takes).size).toBeGreaterThanOrEqual(5);
});

test.each(POWERS)('with motion off, %s makes its own sound', (power) => {
  const step = SCRIPTED.find(([, { events }]) =>
    events.some((event) => 'power' in event && event.power === power),
  );
  const { frame, timeline } = animate(step!, 'good');
  expect(mainCue(frame, timeline)?.sound).toBe(POWER_MOTIONS[power].sound);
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
    expect(distance(spotOf(rider), spotOf(elf))).toBeGreaterThan(FOOT.width);
  }
});

describe('sounds and takes', () => {
  /** All but the faces, which their owner may read. */
  const performance = ({ timeline }: ReturnType<typeof animate>) => [
    timeline.cues,
    timeline.revealedAt,
    film(timeline, 20).map(({ actors, ...rest }) => [
      rest,
      actors.flatMap(({ id, at, rotation, fade, glow }) =>
        id === null ? [] : [[id, at, rotation, fade, glow]],
      ),
    ]),
  ];

  // Even on their owner's screen and speakers, which may be shared.
  test.each([
    ['a quiet move', 'e7-e6'],
    ['a battle of others', 'a6-a5'],
    ['a power of another', 'fly i7 i4'],
  ])('of %s are the same whoever the hidden tiles are, through any eyes', (_, action) => {
    const hidden = ['orc', 'saruman', 'warg', 'grima'];
    const [first, ...others] = hidden.flatMap((__, turn) => {
      const [e7, j9, a7, b6] = hidden.map((___, place) => hidden[(place + turn) % hidden.length]);
      const game = gameOf({
        mode: 'ring',
        turn: 'evil',
        good: { a1: 'sam', b1: 'flag', a5: 'boromir', i5: 'elf' },
        evil: { e7, j9, a7, b6, a6: 'lurtz', i7: 'witch-king', j10: 'flag' },
      });
      return (['good', 'evil'] as const).map((eyes) => {
        const [cues, revealedAt, pictures] = performance(
          animate([game, after(game, action)], eyes, stanceOf(), 'close'),
        );
        return { eyes, cues, revealedAt, pictures };
      });
    });
    expect(first.cues).not.toEqual([]);
    for (const other of others) {
      expect(other.cues).toEqual(first.cues);
      expect(other).toEqual(other.eyes === 'good' ? first : others[0]);
    }
  });
});

test('every character has a place of its own in its tray, the highest rank first', () => {
  for (const seat of SIDES)
    for (const side of SIDES) {
      const spots = charactersOf(side).map((character) => traySpot({ side, character }, 0, seat));
      expect(new Set(spots.map(String)).size).toBe(spots.length);
      for (const [x, , z] of spots) {
        expect(Math.abs(x - TRAY_X[side]) + FOOT.width / 2).toBeLessThan(TRAY_HALF_WIDTH);
        expect(Math.abs(z) + TILE_HEIGHT / 2).toBeLessThan(TRAY_HALF_LENGTH);
      }
    }
  const [gandalf, aragorn, rider] = (['gandalf', 'aragorn', 'rider'] as const).map((character) =>
    traySpot({ side: 'good', character }, 0, 'good'),
  );
  expect([gandalf[0] < aragorn[0], aragorn[2] < rider[2]]).toEqual([true, true]);
});
