import { describe, expect, test } from 'vitest';
import { EAGLE, FELL_BEAST } from '../../src/scene/miniatures/fliers.ts';
import { MOST_VERTICES, pointOf, type Model } from '../../src/scene/miniatures/miniature.ts';
import { SPLINTERS } from '../../src/scene/miniatures/splinters.ts';
import { EYE_SETTING, MAIL_SHIRT } from '../../src/scene/miniatures/treasures.ts';
import { ARROW, DOUBLE_BIT, FALCHION, HAFT } from '../../src/scene/miniatures/weapons.ts';
import { distance, plus } from '../../src/scene/motion/curves.ts';
import type { Picture, Timeline } from '../../src/scene/motion/timeline.ts';
import { SLAB } from '../../src/scene/layout.ts';
import { FRAME_HALF } from '../../src/scene/scenery/landmarks.ts';
import { MOST_VAPOURS } from '../../src/scene/sprites/vapour.ts';
import { inverse, middleOf, rotated } from '../../src/scene/tiles/pose.ts';
import { acted, animate, film, stanceOf } from './animations.ts';
import type { ACTS } from './fixtures.ts';

const SHOWN = [
  'fly',
  'beast',
  'detect',
  'bow',
  'glance',
  'outshot',
  'axe',
  'rampage',
  'steed',
  'ride',
  'repeat',
  'wear',
  'mithril',
] as const;

const blowsOf = ({ cues }: Timeline): number[] =>
  cues
    .filter(({ sound }) => sound === 'clash')
    .map(({ time }) => time)
    .sort();
const holding = ({ miniatures }: Picture, wanted: Model) =>
  miniatures.filter(({ model }) => model === wanted);
const tile = ({ actors }: Picture, name: string) =>
  actors.find(({ id, face }) => id !== null && face === name)!;

describe.each([stanceOf('good'), stanceOf('evil'), stanceOf('good', 'flat'), stanceOf('evil', 'flat')])(
  'from the seat of $seat, with tiles $posture',
  (stance) => {
    const timelineOf = (name: keyof typeof ACTS): Timeline =>
      animate(acted(name), 'public', stance, 'still').timeline;

    test.each(SHOWN)('%s carries a light that moves, fits the buffer, and leaves nothing behind', (name) => {
      const pictures = film(timelineOf(name));
      expect(
        new Set(pictures.flatMap(({ lights }) => lights.map(({ at }) => String(at)))).size,
      ).toBeGreaterThan(5);
      for (const { miniatures, ribbons, sprites, vapours, lights, looseRing } of pictures) {
        const vertices = miniatures.reduce((sum, { model }) => sum + model().attributes.position.count, 0);
        expect(vertices).toBeLessThanOrEqual(MOST_VERTICES);
        expect(vapours.length).toBeLessThanOrEqual(MOST_VAPOURS);
        // JSON writes NaN as null.
        expect(JSON.stringify([miniatures, ribbons, sprites, vapours, lights, looseRing ?? 0])).not.toContain(
          'null',
        );
      }
      expect(pictures.at(-1)).toMatchObject({
        miniatures: [],
        ribbons: [],
        sprites: [],
        vapours: [],
        lights: [],
        drain: 0,
      });
    });

    test.each([
      ['fly', EAGLE.hand],
      ['beast', FELL_BEAST.hand],
      ['detect', EYE_SETTING],
      ['bow', ARROW],
      ['axe', DOUBLE_BIT],
      ['rampage', SPLINTERS.ground[0]],
      ['repeat', FALCHION],
      ['mithril', MAIL_SHIRT],
    ] as const)('%s shows a solid thing of its own, for long enough to be seen', (name, model) => {
      const secondsIn = (act: (typeof SHOWN)[number]): number => {
        const timeline = timelineOf(act);
        const seen = film(timeline).filter((picture) =>
          holding(picture, model).some(({ formed }) => formed > 0.8),
        );
        return (seen.length * timeline.length) / 40;
      };
      expect(secondsIn(name)).toBeGreaterThan(0.45);
      expect(secondsIn('steed')).toBe(0);
    });

    test('an arrow flies from the archer, and its point stays in the target as he falls', () => {
      const timeline = timelineOf('bow');
      const [hit] = blowsOf(timeline);
      const nocked = timeline.pictureAt(hit - 0.3);
      expect(distance(holding(nocked, ARROW)[0].at, middleOf(tile(nocked, 'legolas')))).toBeLessThan(1.3);
      for (const later of [0.01, 0.2, 0.45]) {
        const picture = timeline.pictureAt(hit + later);
        const { at, rotation } = tile(picture, 'haradrim');
        const [x, y, z] = rotated(plus(holding(picture, ARROW)[0].at, at, -1), inverse(rotation));
        expect([Math.abs(x) < SLAB.width / 2, y > 0 && y < 1, Math.abs(z) < SLAB.thickness]).toEqual([
          true,
          true,
          true,
        ]);
      }
    });

    test('the head of the axe is at each target when he is struck, and the board is gouged', () => {
      const timeline = timelineOf('axe');
      const nearest = blowsOf(timeline).map((time) => {
        const picture = timeline.pictureAt(time);
        const head = pointOf(holding(picture, DOUBLE_BIT)[0], [HAFT, 0, 0]);
        return ['orc', 'berserker', 'warg'].find(
          (name) => distance(head, middleOf(tile(picture, name))) < 0.5,
        );
      });
      expect(nearest.sort()).toEqual(['berserker', 'orc', 'warg']);
      const { ribbons } = timeline.pictureAt(blowsOf(timeline)[2] + 1.1);
      expect(ribbons.map(({ grain, knots }) => [grain, knots[6].at[1] < 0.05])).toEqual(
        Array(3).fill(['scar', true]),
      );
    });

    test.each(['battle', 'bow', 'outshot', 'axe', 'rampage'] as const)(
      'in %s the losers shatter, no others do, and each is whole again when it lands in the tray',
      (name) => {
        const timeline = timelineOf(name);
        const pictures = film(timeline, 100);
        const landings = timeline.cues.filter(({ sound }) => sound === 'clatter').map(({ time }) => time);
        pictures[0].actors.forEach(({ id }, index) => {
          const isLoser = id !== null && Math.abs(pictures[100].actors[index].at[0]) > FRAME_HALF;
          expect(pictures.some(({ actors }) => actors[index].broken === 1)).toBe(isLoser);
        });
        expect(timeline.pictureAt(Math.max(...landings)).actors.filter(({ broken }) => broken > 0)).toEqual(
          [],
        );
      },
    );

    test("a loser's splinters are of his own stuff, stay above the board, bounce, and come to rest on it", () => {
      const timeline = timelineOf('battle');
      const [blow] = blowsOf(timeline);
      const { side } = timeline.pictureAt(blow + 0.1).actors.find(({ broken }) => broken > 0)!;
      const flights = Array.from(
        { length: 88 },
        (_, step) => timeline.pictureAt(blow + 0.01 * (step + 1)).miniatures,
      );
      expect(new Set(flights[0].map(({ model }) => model))).toEqual(new Set(SPLINTERS[side]));
      const heights = flights[0].map((_, piece) => flights.map((pieces) => pieces[piece].at[1]));
      expect(Math.min(...heights.flat())).toBeGreaterThan(0);
      const rebounds = (path: number[]): boolean =>
        path.some((y, at) => y < path[at - 1] && y < path[at + 1]);
      expect(heights.filter(rebounds).length).toBeGreaterThan(0.9 * heights.length);
      expect(Math.max(...heights.map((path) => path.at(-1)!))).toBeLessThan(0.3);
    });

    test('a Repeat Attack lands two blows, and only the second decides it', () => {
      const timeline = timelineOf('repeat');
      const [first, second] = blowsOf(timeline);
      expect(second - first).toBeGreaterThan(0.2);
      expect(timeline.revealedAt).toBeGreaterThan(second);
    });

    test('while the Ring is worn the world is grey, and the beam sweeps several squares', () => {
      const grey = film(timelineOf('wear')).filter(({ drain }) => drain === 1);
      const spots = grey.map(({ mordor }) => mordor.gaze!.at);
      expect(Math.max(...spots.map((spot) => distance(spot, spots[0])))).toBeGreaterThan(2);
      for (const picture of grey) expect(tile(picture, 'frodo').fade).toBeGreaterThan(0.5);
    });
  },
);
