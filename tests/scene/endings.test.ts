import { describe, expect, test } from 'vitest';
import { GATES, makeSquare, SIDES, type Eyes, type Game, type Side } from '../../src/engine/index.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { distance } from '../../src/scene/motion/curves.ts';
import { gaze } from '../../src/scene/motion/gaze.ts';
import { mordorAtRest, quietMordor } from '../../src/scene/motion/mordor.ts';
import { Timeline } from '../../src/scene/motion/timeline.ts';
import { BRAZIERS, DOOM_MOUTH, DOOM_STAIR, EYE, TOWER_STAIR } from '../../src/scene/scenery/landmarks.ts';
import { brazierFlames } from '../../src/scene/scenery/weather.ts';
import { touching } from '../../src/scene/tiles/contact.ts';
import { rotated, spotOf, Y_AXIS } from '../../src/scene/tiles/pose.ts';
import { animate, film, stanceOf, type Played } from './animations.ts';
import { after, frameOf, gameOf, SCREENS } from './fixtures.ts';
import { pixelOf, stageOn } from './stages.ts';

/** A bearer on a gate, with tiles of both sides close around him. */
function climbFrom(side: Side, gate = 'e10'): Played {
  const crowd = Object.fromEntries(
    ['c10', 'd10', 'e10', 'f10', 'g10', 'e9', 'f9', 'e8']
      .filter((square) => square !== gate)
      .map((square) => [square, 'orc'])
      .slice(0, 5),
  );
  const game = gameOf({
    mode: 'ring',
    rules: { stakes: 'hunt' },
    turn: side,
    good: {
      a1: 'flag',
      e2: 'sam',
      e3: 'elf',
      f3: 'rider',
      d9: 'merry',
      ...(side === 'good' && { [gate]: 'frodo' }),
    },
    evil: { j10: 'flag', a8: 'warg', ...crowd, ...(side === 'evil' && { [gate]: 'witch-king*' }) },
    ...(side === 'evil' && { ring: { bearer: 'witch-king', at: gate } }),
  });
  return [game, after(game, `climb ${gate}`)];
}

describe.each(SIDES)('the ending of %s', (side) => {
  const played = climbFrom(side);
  const { timeline, frame } = animate(played, 'public');
  const pictures = film(timeline, 600);
  const climber = timeline.pictureAt(timeline.length).actors.findIndex(({ square }) => square === GATES[1]);

  test('sets a foot on every ledge in turn, and only then lets go of the Ring', () => {
    const landings = (side === 'good' ? DOOM_STAIR : TOWER_STAIR).map((ledge) =>
      pictures.findIndex(({ actors }) => distance(spotOf(actors[climber]), ledge) < 0.001),
    );
    expect(landings[0]).toBeGreaterThan(0);
    expect(landings).toEqual(landings.toSorted((a, b) => a - b));
    expect(pictures.findIndex(({ looseRing }) => looseRing)).toBeGreaterThanOrEqual(landings.at(-1)!);
    const { at } = pictures.findLast(({ looseRing }) => looseRing)!.looseRing!;
    expect(distance(at, side === 'good' ? DOOM_MOUTH : EYE)).toBeLessThan(0.35);
  });

  test('is silent for half a second before the blow, and tells nothing until then', () => {
    const hush = timeline.cues.find(({ sound }) => sound === 'hush')!;
    const [next] = timeline.cues.filter(({ time }) => time > hush.time).toSorted((a, b) => a.time - b.time);
    expect(next.sound).toBe(side === 'good' ? 'eruption' : 'dominion');
    expect([next.time - hush.time, timeline.revealedAt]).toEqual([expect.closeTo(0.5), next.time]);
    expect(timeline.pictureAt(next.time - 0.01)).toMatchObject({
      looseRing: null,
      eruption: 0,
      mordor: { blast: 0, ruin: 0, dominion: 0 },
    });
  });

  test('shows the Ring in a square that is a quarter of the screen', () => {
    const screen = SCREENS.laptop;
    const stage = stageOn(screen, { speed: 1, frame: frameOf(played[0], 'public') });
    stage.update({ ...stage.props, frame });
    let widest = 0;
    while (stage.playing) {
      stage.advance(0.1, screen, false);
      const ring = stage.picture.looseRing;
      if (!ring) continue;
      const [left, right] = [-1, 1].map((way) =>
        pixelOf(stage, [ring.at[0] + way * 0.17 * ring.scale, ring.at[1], ring.at[2]]),
      );
      if (left.x > 0 && right.x < screen.width) widest = Math.max(widest, right.x - left.x);
    }
    expect(widest ** 2 / (screen.width * screen.height)).toBeGreaterThan(0.25);
  });

  test("with no close shots, leaves Good's seat alone and shows the others one wide view", () => {
    const shotsFrom = (stance) =>
      film(animate(played, 'public', stance, 'still').timeline, 60).flatMap(({ shot, shake, focus }) => {
        expect([shake, focus]).toEqual([0, null]);
        return shot ? { ...shot, blend: 1 } : [];
      });
    expect(shotsFrom(stanceOf('good'))).toEqual([]);
    for (const stance of [stanceOf('evil'), stanceOf('good', 'flat')]) {
      const [first, ...rest] = shotsFrom(stance);
      expect(first.span).toBeGreaterThan(10);
      for (const shot of rest) expect(shot).toEqual(first);
    }
  });

  test('throws the losers down in a wave, and leaves the winners standing', () => {
    const isDown = (rotation) => rotated(Y_AXIS, rotation)[1] < 0.1;
    const tiles = pictures[0].actors.flatMap((actor, index) =>
      actor.square === null
        ? []
        : { ...actor, fell: pictures.findIndex(({ actors }) => isDown(actors[index].rotation)) },
    );
    for (const tile of tiles) expect(tile.fell > 0).toBe(tile.side !== side);
    const source = side === 'good' ? DOOM_MOUTH : EYE;
    const order = tiles
      .filter(({ fell }) => fell > 0)
      .toSorted((a, b) => distance(spotOf(a), source) - distance(spotOf(b), source))
      .map(({ fell }) => fell);
    expect(order).toEqual(order.toSorted((a, b) => a - b));
    expect(order.at(-1)! - order[0]).toBeGreaterThan(10);
  });

  test('has put the room away by the time he is on the stair, until the wave has crossed the board', () => {
    const [stair] = side === 'good' ? DOOM_STAIR : TOWER_STAIR;
    const from = pictures.findIndex(({ actors }) => distance(spotOf(actors[climber]), stair) < 0.001);
    const to = pictures.findIndex(({ mordor }) => mordor.blast + mordor.dominion > 0.8);
    expect(pictures[0].mordor.finale).toBe(0);
    expect(new Set(pictures.slice(from, to).map(({ mordor }) => mordor.finale))).toEqual(new Set([1]));
  });

  test('leaves Mordor as the result has it at rest', () => {
    const { glare, ...left } = mordorAtRest(frame.board);
    const { mordor } = timeline.pictureAt(timeline.length - 1e-6);
    const [clock, finale] = [expect.closeTo(0), expect.closeTo(0)];
    expect(mordor).toEqual({ ...left, glare: expect.closeTo(glare), clock, finale });
    expect(mordor.ruin + mordor.dominion).toBe(1);
  });

  test.each([stanceOf('good'), stanceOf('evil'), stanceOf('evil', 'flat')])(
    'from any gate, no tile passes through another: %o',
    (stance) => {
      for (const gate of GATES) {
        const { timeline: each, frame: end } = animate(climbFrom(side, makeSquare(gate)), 'public', stance);
        for (const { actors } of film(each, 250))
          expect(
            actors.filter((actor, index) =>
              actors.slice(index + 1).some((other) => touching(actor, other, -0.02)),
            ),
          ).toEqual([]);
        const poses = (actors) =>
          actors.map(({ at, rotation }) => [...at, ...rotation].map((part) => Math.round(part * 1000) + 0));
        expect(poses(each.pictureAt(each.length).actors)).toEqual(poses(restingActors(end.board, stance)));
      }
    },
  );
});

describe('the braziers', () => {
  const withFrodo = (square: string, tile = 'frodo'): Game =>
    gameOf({ mode: 'ring', good: { a1: 'flag', [square]: tile }, evil: { j10: 'flag', j9: 'orc' } });
  const burning = (game: Game, eyes: Eyes) =>
    brazierFlames(restingActors(frameOf(game, eyes).board, stanceOf()), quietMordor()).flatMap(
      (flame, index) => (flame > 0 ? BRAZIERS[index] : []),
    );

  test('light as the bearer nears, until all on his way burn', () => {
    expect(
      ['a2', 'e2', 'e5', 'e7', 'e8', 'e9', 'e10'].map((square) => burning(withFrodo(square), 'good').length),
    ).toEqual([0, 2, 4, 6, 7, 8, 9]);
    expect(burning(withFrodo('e10'), 'good').filter(({ road }) => road === 'evil')).toEqual([]);
  });

  test.each(['evil', 'public'] as const)('stay dark to %s eyes until he is revealed', (eyes) => {
    expect(burning(withFrodo('e10'), eyes)).toEqual([]);
    expect(burning(withFrodo('e10', 'frodo*'), eyes)).toHaveLength(9);
  });

  test("mark the Dark Tower's road for a Nazgûl", () => {
    const roads = burning(climbFrom('evil')[0], 'good').map(({ road }) => road);
    expect(new Set(roads)).toEqual(new Set(['both', 'evil']));
  });
});

test("the Eye's beam follows its path with a light, and is gone at the end", () => {
  const timeline = new Timeline([]);
  gaze(timeline, 1, 2, (t) => [4 * t, 0, 1]);
  expect(timeline.pictureAt(2)).toMatchObject({
    mordor: { gaze: { at: [2, 0, 1], strength: 1 } },
    lights: [{ at: [2, 1.1, 1] }],
  });
  expect([0.9, 3].map((time) => timeline.pictureAt(time).mordor.gaze)).toEqual([null, null]);
});
