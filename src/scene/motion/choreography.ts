import type { Figure, GameEvent, Square } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, spotOf, type Stance } from '../tiles/pose.ts';
import { fall, melee, mithril, raiseFlag } from './battles.ts';
import { openingActors, removalsOf } from './actors.ts';
import { distance, plateau } from './curves.ts';
import { entrance } from './entrances.ts';
import { PERFORMANCES } from './powers.ts';
import { loseRing, passRing } from './ring.ts';
import type { Shot, Timeline } from './timeline.ts';
import { Animator } from './animator.ts';

const ofType = <Type extends GameEvent['type']>({ events }: Frame, type: Type) =>
  events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

function closeUp(squares: readonly Square[]): Shot {
  const points = squares.map((square) => centreOf(square));
  const range = (axis: number): number[] =>
    [Math.min, Math.max].map((end) => end(...points.map((at) => at[axis])));
  const [[left, right], [far, near]] = [range(0), range(2)];
  const target: Point = [(left + right) / 2, 0.75, (far + near) / 2];
  return { target, span: 3.3 + 0.85 * Math.max(right - left, near - far) };
}

/** Among eighty tiles, the eye needs help to find the two that matter. */
function dimAllBut({ timeline }: Animator, players: readonly Figure[]): void {
  const { length } = timeline;
  timeline.show(0, length, (t, { actors }) => {
    const gloom = 0.35 * plateau(t, 0.25 / length);
    for (const actor of actors) if (!players.some(({ id }) => id === actor.id)) actor.gloom = gloom;
  });
}

/** Turns the events of one action into its animation. */
function action(frame: Frame, stance: Stance, before: readonly Actor[]): Timeline {
  const animator = new Animator(openingActors(frame, stance, before), stance);
  const { timeline } = animator;
  const [power] = ofType(frame, 'power');
  const [move] = ofType(frame, 'move');
  const [passed] = ofType(frame, 'ring-passed');
  const battles = ofType(frame, 'battle');
  const reveals = ofType(frame, 'reveal').map(({ tile }) => tile);

  // A tile that is in the player's hand goes on from there.
  const leader = power ? undefined : (battles.at(0)?.attacker ?? move);
  const held = leader && before.find(({ id }) => id === leader.id);
  if (leader && held && spotOf(held)[1] > 0.001) place(animator.actor(leader), spotOf(held));

  let time = 0;
  if (power) {
    const use = { ...power, battles, reveals: reveals.filter(({ id }) => id !== passed?.to.id) };
    time = PERFORMANCES[power.power](animator, use, animator.reveal(power.user, 0));
  } else if (battles.length > 0) time = melee(animator, battles[0], 0);
  else if (move) {
    time = animator.step(animator.actor(move), 0, centreOf(move.to));
    timeline.change(animator.actor(move), time, 0, (pose) => (pose.moved = true));
  }

  for (const { tile } of ofType(frame, 'mithril')) mithril(animator, tile, time);
  for (const { defender, rule } of battles)
    if (rule === 'flag') time = raiseFlag(animator, defender, time + 0.1);
  const leavers = removalsOf(frame).map((tile) => animator.actor(tile));
  if (leavers.length > 0) fall(animator, frame, time + 0.04);
  if (passed) passRing(animator, passed.from, passed.to, time + 0.04);
  for (const { square } of ofType(frame, 'ring-lost')) loseRing(animator, square, time + 0.04);
  for (const tile of reveals) animator.reveal(tile, time);

  // The winner advances, and an attacker who gained nothing goes home.
  for (const actor of animator.actors) {
    const home = actor.square === null || leavers.includes(actor) ? null : centreOf(actor.square);
    if (home && distance(animator.placeOf(actor), home) > 0.001) animator.step(actor, time + 0.3, home);
  }

  if (battles.length > 0 || (power && power.power !== 'climb')) {
    const players = [...battles.flatMap(({ attacker, defender }) => [attacker, defender]), ...reveals];
    dimAllBut(animator, [...players, ...(power ? [power.user] : []), ...(passed ? [passed.to] : [])]);
  }

  const squares = [
    ...(power ? [power.user.square, ...power.aims] : []),
    ...battles.flatMap(({ attacker, defender }) => [attacker.square, defender.square]),
    ...reveals.flatMap(({ id, square }) => (id === move?.id ? [move.to] : [square])),
  ];
  if (squares.length > 0) {
    const shot = closeUp(squares);
    timeline.show(0, timeline.length, (_, picture) => (picture.shot ??= shot));
  }
  return timeline;
}

/** The animation that leads to a frame's board from the table as it was last drawn. */
export const choreograph = (frame: Frame, stance: Stance, before: readonly Actor[]): Timeline =>
  frame.events.some(({ type }) => type !== 'end')
    ? action(frame, stance, before)
    : entrance(frame, stance, before);
