import { beforeEach, expect, test, vi } from 'vitest';
import { CARRY_HEIGHT } from '../../src/scene/input/grip.ts';
import { centreOf } from '../../src/scene/layout.ts';
import { POWER_MOTIONS } from '../../src/scene/motion/powers/index.ts';
import { AFTERGLOW } from '../../src/scene/motion/mordor.ts';
import { eyeOpening, mordorOf } from '../../src/scene/scenery/weather.ts';
import { playSound } from '../../src/scene/sound/sounds.ts';
import { Stage } from '../../src/scene/stage.ts';
import { middleOf, spotOf } from '../../src/scene/tiles/pose.ts';
import { ACTS, after, frameOf, propsOf, SCREENS } from './fixtures.ts';

vi.mock('../../src/scene/sound/sounds.ts');
beforeEach(() => vi.mocked(playSound).mockClear());
const sounds = () => vi.mocked(playSound).mock.calls.map(([name]) => name);

function begin(name: keyof typeof ACTS, speed: number) {
  const { game, action } = ACTS[name];
  const next = after(game, action);
  const [onRevealed, onSettled] = [vi.fn(), vi.fn()];
  const stage = new Stage(
    propsOf({
      speed,
      closeShots: 'never',
      onRevealed,
      onSettled,
      frame: frameOf(next.game, 'good', next.events),
    }),
  );
  stage.update(stage.props);
  const draw = () => {
    stage.advance(0.05, SCREENS.laptop, false);
    stage.drawn();
  };
  const framesToRest = () => {
    let count = 0;
    for (; stage.dirty || stage.moving; count++) draw();
    return count;
  };
  return { stage, next, onRevealed, onSettled, draw, framesToRest };
}

test('speed divides the length, and a frame is reported once', () => {
  const [normal, fast] = [begin('battle', 1), begin('battle', 2)];
  expect(normal.framesToRest() / fast.framesToRest()).toBeCloseTo(2, 0);
  normal.draw();
  normal.stage.skip();
  expect(normal.onSettled.mock.calls).toEqual([[normal.stage.props.frame.serial]]);
});

test('with motion off an action is one picture and one sound', () => {
  expect(begin('bow', 0).framesToRest()).toBe(1);
  expect(sounds()).toEqual([POWER_MOTIONS.bow.sound]);
});

test('a skip ends on the board, and the sounds still to come stay silent', () => {
  const { stage, onSettled, draw } = begin('battle', 1);
  draw();
  expect(onSettled).not.toHaveBeenCalled();
  stage.skip();
  expect(onSettled).toHaveBeenCalledOnce();
  draw();
  expect(stage.picture.actors).toEqual(stage.resting);
  expect(sounds()).toEqual(['flip']);
});

test('equal props ask for no picture', () => {
  const { stage, framesToRest } = begin('step', 1);
  framesToRest();
  stage.update({ ...stage.props, marks: {}, frame: structuredClone(stage.props.frame) });
  expect(stage.dirty).toBe(false);
  stage.update({ ...stage.props, marks: { cursor: 0 } });
  expect(stage.dirty).toBe(true);
});

test('a dropped tile goes on from the hand if a frame moves it, and home if none does', () => {
  const { stage, next, draw, framesToRest } = begin('step', 1);
  const spot = () => spotOf(stage.picture.actors.find(({ id }) => id === 34)!);
  const near = (point: number[]) => point.map((part) => expect.closeTo(part, 2));
  const drop = () => {
    stage.grip.take(34, 34, centreOf(34));
    stage.grip.carried!.goal = [-0.4, 0, 0.6];
    stage.touch();
    framesToRest();
    expect(spot()).toEqual(near([-0.4, CARRY_HEIGHT, 0.6]));
    stage.grip.release();
    stage.touch();
  };
  stage.update({ ...stage.props, frame: frameOf(ACTS.step.game, 'good') });
  drop();
  framesToRest();
  expect(spot()).toEqual(near([-0.5, 0, 1.5]));
  drop();
  stage.update({ ...stage.props, frame: frameOf(next.game, 'good', next.events) });
  draw();
  expect(spot()).toEqual(near([-0.4, CARRY_HEIGHT, 0.6]));
});

test('a battle is revealed once, after its blow and well before it settles', () => {
  const { stage, onRevealed, onSettled, draw, framesToRest } = begin('battle', 1);
  while (onRevealed.mock.calls.length === 0) draw();
  expect(sounds()).toContain('clash');
  expect(onSettled).not.toHaveBeenCalled();
  expect(framesToRest()).toBeGreaterThan(10);
  expect(onRevealed.mock.calls).toEqual([[stage.props.frame.serial]]);
});

test.each([
  ['a quiet move', 'step', 1, false],
  ['a battle with motion off', 'battle', 0, false],
  ['a skipped battle', 'battle', 1, true],
] as const)('%s is revealed at once, and before it settles', (_, name, speed, skips) => {
  const { stage, onRevealed, onSettled, draw, framesToRest } = begin(name, speed);
  draw();
  if (skips) stage.skip();
  expect(onRevealed).toHaveBeenCalledOnce();
  framesToRest();
  expect(onRevealed).toHaveBeenCalledBefore(onSettled);
});

test('a sound is panned to its side of the screen, and rings of its tile', () => {
  begin('glance', 1).framesToRest();
  const flips = vi.mocked(playSound).mock.calls.filter(([name]) => name === 'flip');
  expect(flips.map(([, , manner]) => [manner?.material, manner!.pan! < -0.05])).toEqual([
    ['ivory', true],
    ['iron', true],
  ]);
});

test('tiles lie down for the overhead view, by degrees', () => {
  const { stage, draw, framesToRest } = begin('step', 1);
  const heights = () =>
    stage.picture.actors.flatMap((actor) => (actor.id === null ? [] : [middleOf(actor)[1]]));
  framesToRest();
  stage.update({ ...stage.props, camera: 'overhead' });
  draw();
  expect(Math.min(...heights())).toBeGreaterThan(0.25);
  framesToRest();
  expect(Math.max(...heights())).toBeLessThan(0.15);
});

test('the mountain burns on through the victory, and is calm for the next game', () => {
  const { stage, next, framesToRest } = begin('climb', 0);
  stage.update({ ...stage.props, frame: frameOf(next.game, 'all', [], 'unveil') });
  framesToRest();
  expect(stage.eruption.current).toBeGreaterThan(0);
  expect(stage.picture.actors.some(({ bearsRing }) => bearsRing)).toBe(false);
  stage.update({ ...stage.props, frame: frameOf(ACTS.climb.game, 'good') });
  framesToRest();
  expect(stage.eruption.current).toBe(0);
  expect(stage.picture.actors.some(({ bearsRing }) => bearsRing)).toBe(true);
});

test('a jump straight to the end of the quest finds the mountain burning', () => {
  const { stage, next, framesToRest } = begin('step', 0);
  stage.update({ ...stage.props, frame: frameOf(after(ACTS.climb.game, ACTS.climb.action).game, 'evil') });
  framesToRest();
  expect(stage.eruption.current).toBe(AFTERGLOW);
  stage.update({ ...stage.props, frame: frameOf(next.game, 'evil') });
  framesToRest();
  expect(stage.eruption.current).toBe(0);
});

test('the Eye goes out in the eruption, stays out, and is lit again by a step back', () => {
  const { stage, next, draw, framesToRest } = begin('climb', 1);
  const eye = () => eyeOpening(mordorOf(stage));
  const openings: number[] = [];
  for (; stage.playing; openings.push(eye())) draw();
  expect([openings[0], openings.at(-1)]).toEqual([1, 0]);
  // It starts wide in the silence, and from then on it only closes.
  const closing = openings.slice(openings.indexOf(Math.max(...openings)));
  expect(closing).toEqual(closing.toSorted((a, b) => b - a));
  stage.update({ ...stage.props, frame: frameOf(next.game, 'all', [], 'unveil') });
  framesToRest();
  expect(eye()).toBe(0);
  stage.update({ ...stage.props, frame: frameOf(ACTS.climb.game, 'good') });
  framesToRest();
  expect(eye()).toBe(1);
});
