import { seededRandom, traitsOf, type GameEvent, type Random } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Sound } from '../sound/sounds.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, spotOf, type Stance } from '../tiles/pose.ts';
import { openingActors, removalsOf } from './actors.ts';
import { Animator } from './animator.ts';
import { melee } from './battles.ts';
import { loseRing, mithril, passRing } from './bearer.ts';
import { distance, plateau } from './curves.ts';
import { entrance } from './entrances.ts';
import { clearLosers } from './falls.ts';
import { POWER_MOTIONS } from './powers/index.ts';
import { closeShot, push } from './shots.ts';
import type { Cue, Timeline } from './timeline.ts';

/** What the camera does for a battle or a power. */
export type Framing = 'close' | 'push' | 'still';

/** In a close shot the tiles wait this long for the camera, turn more slowly and stand longer before they fight. */
const LEAD = 0.22;
const CLOSE_PACE = { slowness: 1.2, beat: 0.22 };

const ofType = <Type extends GameEvent['type']>({ events }: Frame, type: Type) =>
  events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

/** Takes follow from where things happen and how many have fallen, which everyone knows. */
const takesFor = (frame: Frame): Random =>
  seededRandom(
    frame.board.removed.length,
    ...ofType(frame, 'move').flatMap(({ from, to }) => [from, to]),
    ...ofType(frame, 'power').flatMap(({ user, aims }) => [user.square, ...aims]),
    ...ofType(frame, 'battle').flatMap(({ attacker, defender }) => [attacker.square, defender.square]),
  );

/** Among eighty tiles, the eye needs help to find the two that matter. */
function dimAllBut({ timeline }: Animator, players: readonly Actor[]): void {
  const { length } = timeline;
  timeline.show(0, length, (t, { actors, focus }) => {
    const gloom = 0.25 * plateau(t, 0.25 / length) + 0.33 * (focus?.blur ?? 0);
    for (const actor of actors) if (!players.some(({ id }) => id === actor.id)) actor.gloom = gloom;
  });
}

/** Turns the events of one action into its animation. */
function action(frame: Frame, stance: Stance, before: readonly Actor[], framing: Framing): Timeline {
  const animator = new Animator(openingActors(frame, stance, before), stance, takesFor(frame));
  const { timeline } = animator;
  const [power] = ofType(frame, 'power');
  const [move] = ofType(frame, 'move');
  const [passed] = ofType(frame, 'ring-passed');
  const battles = ofType(frame, 'battle');
  const reveals = ofType(frame, 'reveal').map(({ tile }) => tile);
  const motion = power ? POWER_MOTIONS[power.power] : undefined;
  for (const tile of removalsOf(frame)) animator.losers.set(animator.actor(tile), null);

  // A tile that is in the player's hand goes on from there.
  const leader = power ? power.user : (battles.at(0)?.attacker ?? move);
  const held = leader && before.find(({ id }) => id === leader.id);
  const isHeld = !!held && spotOf(held)[1] > 0.05;
  if (leader && isHeld) place(animator.actor(leader), spotOf(held));

  const isClose = framing === 'close' && !motion?.ownsCamera;
  if (isClose) Object.assign(animator, CLOSE_PACE);
  let time = isClose && !isHeld && (power || battles.length > 0) ? LEAD : 0;
  if (power && motion) {
    if (isHeld) time = animator.step(animator.actor(power.user), time, centreOf(power.user.square));
    const use = { ...power, battles, reveals: reveals.filter(({ id }) => id !== passed?.to.id) };
    time = motion.animate(animator, use, animator.reveal(power.user, time));
  } else if (battles.length > 0) time = melee(animator, battles[0], time);
  else if (move) {
    time = animator.step(animator.actor(move), time, centreOf(move.to));
    timeline.change(animator.actor(move), time, 0, (pose) => (pose.moved = true));
  }

  for (const { tile } of ofType(frame, 'mithril')) mithril(animator, tile, time);
  const cleared = clearLosers(animator, frame, time);
  if (passed) passRing(animator, passed.from, passed.to, time);
  for (const { square } of ofType(frame, 'ring-lost')) loseRing(animator, square, time);
  const outcome = animator.revealAll(reveals, time);

  // The winner advances, and an attacker who gained nothing goes home.
  for (const actor of animator.actors) {
    const home = actor.square === null || animator.losers.has(actor) ? null : centreOf(actor.square);
    if (home && distance(animator.placeOf(actor), home) > 0.001)
      animator.step(actor, Math.max(cleared, outcome + 0.45), home);
  }

  const isDecisive = battles.length > 0 || (power && traitsOf(power.power).wins);
  timeline.revealedAt ??= Math.max(animator.turnedAt, isDecisive ? outcome : 0);

  const fighters = battles.flatMap(({ attacker, defender }) => [attacker, defender]);
  const figures = [...(power ? [power.user] : []), ...(battles.length > 0 ? fighters : reveals)];
  const subjects = [...new Set(figures.map((figure) => animator.actor(figure)))];
  // A tile that only shows itself by a long slide is no event.
  const isEvent = power || battles.length > 0 || frame.events.some(({ type }) => type.startsWith('ring-'));
  if (!isEvent || subjects.length === 0 || motion?.ownsCamera) return timeline;
  if (framing !== 'still') (isClose ? closeShot : push)(animator, subjects, outcome);
  dimAllBut(animator, [...subjects, ...reveals.map((tile) => animator.actor(tile))]);
  return timeline;
}

/** The animation that leads to a frame's board from the table as it was last drawn. */
export const choreograph = (
  frame: Frame,
  stance: Stance,
  before: readonly Actor[],
  framing: Framing = 'push',
): Timeline =>
  frame.events.some(({ type }) => type !== 'end')
    ? action(frame, stance, before, framing)
    : entrance(frame, stance, before);

/** With motion off an action makes one sound: the weightiest that its animation holds. */
export function mainCue(frame: Frame, { cues }: Timeline): Cue | undefined {
  const order: Sound[] = [
    ...(['eruption', 'dominion', 'flag', 'mithril'] as const),
    ...ofType(frame, 'power').map(({ power }) => POWER_MOTIONS[power].sound),
    ...(['claim', 'eye', 'roll', 'ring', 'clash', 'flip', 'land'] as const),
  ];
  return order.flatMap((sound) => cues.filter((cue) => cue.sound === sound)).at(0);
}
