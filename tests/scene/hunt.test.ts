import { describe, expect, test } from 'vitest';
import { parseSquare, type Eyes, type Game, type PositionJson } from '../../src/engine/index.ts';
import { centreOf } from '../../src/scene/layout.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph, mainCue } from '../../src/scene/motion/choreography.ts';
import { distance } from '../../src/scene/motion/curves.ts';
import { stillPicture, type Picture } from '../../src/scene/motion/timeline.ts';
import { ringLight } from '../../src/scene/sprites/ring-light.ts';
import { middleOf, rotated, Y_AXIS } from '../../src/scene/tiles/pose.ts';
import { ringPlace, showsRing } from '../../src/scene/tiles/ring-place.ts';
import { acted, animate, film, stanceOf, timelineOf, type Played } from './animations.ts';
import { after, frameOf, gameOf, randomPlay, SCREENS } from './fixtures.ts';
import { stageOn } from './stages.ts';

const E7 = parseSquare('e7')!;

const huntOf = (position: Omit<PositionJson, 'mode'>): Game =>
  gameOf({ mode: 'ring', rules: { stakes: 'hunt' }, ...position });

const atRest = (game: Game, eyes: Eyes): Picture =>
  stageOn(SCREENS.laptop, { frame: frameOf(game, eyes) }).picture;

describe.each([stanceOf('good'), stanceOf('evil', 'flat')])(
  'from the seat of $seat, with tiles $posture',
  (stance) => {
    test.each(['sam', 'fell', 'guarded', 'seized', 'picked', 'wear'] as const)(
      'in %s the Ring never jumps, and ends where it then rests',
      (name) => {
        const step = acted(name);
        const { timeline, frame } = animate(step, 'good', stance);
        const pictures = film(timeline, Math.ceil(60 * timeline.length));
        const places = pictures.map((picture) => ringPlace(picture, stance)!.at);
        // On a bearer who lunges, it may be as quick as he is.
        const carried = (from: Picture, to: Picture) => {
          const [before, now] = [from, to].map(({ actors }) => actors.findIndex(showsRing));
          if (now < 0 || before !== now || to.looseRing) return 0;
          return distance(middleOf(from.actors[now]), middleOf(to.actors[now]));
        };
        const jumps = places
          .slice(1)
          .map((at, index) => distance(at, places[index]) - carried(pictures[index], pictures[index + 1]));
        expect(Math.max(...jumps)).toBeLessThan(0.25);
        expect(Math.min(...places.map(([, y]) => y))).toBeGreaterThan(0.05);
        const resting = stillPicture(
          restingActors(frame.board, stance),
          atRest(step[1].game, 'good').fallenRing,
        );
        expect(distance(places.at(-1)!, ringPlace(resting, stance)!.at)).toBeLessThan(0.001);
      },
    );

    test('a fallen Ring runs on its edge to its sound, and then lies flat in the middle of its square', () => {
      const { timeline, frame } = animate(acted('fell'), 'evil', stance);
      const { time } = mainCue(frame, timeline)!;
      expect(mainCue(frame, timeline)!.sound).toBe('roll');
      const flatness = (later: number): number =>
        rotated(Y_AXIS, ringPlace(timeline.pictureAt(time + later), stance)!.rotation!)[1];
      expect([flatness(0.4) < 0.4, flatness(1.2) > 0.8, flatness(1.7)]).toEqual([true, true, 1]);
      expect(distance(ringPlace(timeline.pictureAt(time + 1.7), stance)!.at, centreOf(E7))).toBeLessThan(0.1);
    });

    test('a guard pushes it out to the side of his foot that faces the seat', () => {
      const { timeline } = animate(acted('guarded'), 'evil', stance);
      const [, , z] = ringPlace(timeline.pictureAt(timeline.length), stance)!.at;
      expect((z - centreOf(E7)[2]) * (stance.seat === 'good' ? 1 : -1)).toBeCloseTo(0.4);
    });

    test('when it is felt the Nazgûl turns first, and the bearer turns in the beam', () => {
      const { timeline } = animate(acted('felt'), 'public', stance);
      const [first, second] = timeline.cues.filter(({ sound }) => sound === 'flip');
      expect([first.side, second.side, second.time - first.time > 0.5]).toEqual(['evil', 'good', true]);
      const { mordor, actors } = timeline.pictureAt(second.time + 0.1);
      const [x, , z] = middleOf(actors.find(({ face }) => face === 'frodo')!);
      expect(distance(mordor.gaze!.at, [x, 0, z])).toBeLessThan(0.25);
      expect(timeline.revealedAt).toBeGreaterThan(second.time);
    });
  },
);

test('a fallen Ring stays on the table through other moves, entrances and stillness', () => {
  const { game } = acted('fell')[1];
  const { timeline } = animate([game, after(game, 'i9-i8')], 'evil');
  const rise = choreograph(frameOf(game, 'evil', [], 'rise'), stanceOf(), []);
  const pictures = [...film(timeline, 4), ...film(rise, 4), atRest(game, 'public')];
  expect(new Set(pictures.map(({ fallenRing }) => fallenRing))).toEqual(new Set([E7]));
});

test('of two Ringwraiths, only the one that took it shows it, and only once he has', () => {
  const timeline = timelineOf('seized', 'evil');
  const claimed = timeline.cues.find(({ sound }) => sound === 'claim')!.time;
  const bearersAt = (time: number) => timeline.pictureAt(time).actors.filter(showsRing);
  expect(bearersAt(claimed)).toEqual([]);
  expect(bearersAt(timeline.length)).toMatchObject([{ face: 'ringwraith', square: E7 }]);
});

describe('a hidden bearer', () => {
  /** The same Hunt, with Frodo on each of four squares in turn. */
  const hunts = (turn: 'good' | 'evil'): Game[] =>
    [0, 1, 2, 3].map((shift) => {
      const hobbits = ['frodo', 'sam', 'merry', 'pippin'];
      const [a2, d9, e3, j4] = hobbits.map((_, place) => hobbits[(place + shift) % 4]);
      return huntOf({
        turn,
        good: { a2, d9, e3, j4, a1: 'flag', i6: 'boromir' },
        evil: { j10: 'flag', h9: 'ringwraith', i7: 'orc', e4: 'lurtz' },
      });
    });

  const seen = (picture: Picture) => [
    picture,
    ringPlace(picture, stanceOf()),
    ringLight(picture, stanceOf(), 0),
  ];

  test.each([
    ['good', 'd9-d10'],
    ['good', 'i6-i7'],
    ['evil', 'h9-h8'],
    ['evil', 'e4-e5'],
  ] as const)('changes no picture or sound of %s playing %s, for Evil or a shared screen', (turn, action) => {
    for (const eyes of ['evil', 'public'] as const) {
      const [first, ...others] = hunts(turn).map((game) => {
        const next = after(game, action);
        const { timeline } = animate([game, next], eyes, stanceOf(), 'close');
        return [timeline.cues, film(timeline, 12).map(seen), seen(atRest(next.game, eyes))];
      });
      for (const other of others) expect(other).toEqual(first);
    }
  });

  test('is plain to his own side, but makes the sounds of any other tile', () => {
    const steps = hunts('good').map((game): Played => [game, after(game, 'd9-d10')]);
    const cues = steps.map((step) => JSON.stringify(animate(step, 'good').timeline.cues));
    expect(new Set(cues).size).toBe(1);
    for (const [game] of steps) {
      const picture = atRest(game, 'good');
      const lit = picture.actors.filter(({ glow }) => glow > 0);
      expect(lit).toMatchObject([{ face: 'frodo' }]);
      expect(distance(ringPlace(picture, stanceOf())!.at, middleOf(lit[0]))).toBeLessThan(0.7);
    }
  });

  test.each(['sam', 'felt', 'seized', 'fell', 'wear'] as const)(
    'shows no Ring in %s until he has begun to turn',
    (name) => {
      const timeline = timelineOf(name, 'public');
      const turns = timeline.cues.find(({ sound, side }) => sound === 'flip' && side === 'good')!.time;
      for (const time of [0, turns / 2, turns + 0.1])
        expect(ringPlace(timeline.pictureAt(time), stanceOf())).toBeNull();
      expect(ringPlace(timeline.pictureAt(timeline.length), stanceOf())).not.toBeNull();
    },
  );
});

test('in random skirmishes for the Ring, each animation starts and ends with it where the board has it', () => {
  const kinds = new Set<string>();
  const where = ({ actors, fallenRing }: Picture) => [
    fallenRing,
    actors.filter(showsRing).map(({ id }) => id),
  ];
  for (let seed = 1; seed <= 120; seed++) {
    let game = huntOf({
      turn: 'evil',
      good: { e4: 'frodo', f4: 'merry', e3: 'pippin', f3: 'gimli', d2: 'sam', d4: 'legolas', a1: 'flag' },
      evil: {
        e5: 'berserker',
        f6: 'ringwraith',
        e7: 'witch-king',
        f5: 'uruk-hai',
        e6: 'haradrim',
        j10: 'flag',
      },
      ring: { mithril: false },
    });
    for (const next of randomPlay(game, seed, 14)) {
      const events = next.events.filter(({ type }) => type.startsWith('ring-'));
      if (events.length > 0) {
        for (const { type } of events) kinds.add(type);
        const { timeline } = animate([game, next], 'evil', stanceOf(), 'close');
        expect(where(timeline.pictureAt(-1))).toEqual(where(atRest(game, 'evil')));
        expect(where(timeline.pictureAt(timeline.length))).toEqual(where(atRest(next.game, 'evil')));
      }
      game = next.game;
    }
  }
  expect([...kinds].sort()).toEqual(['ring-fell', 'ring-felt', 'ring-passed', 'ring-picked']);
});
