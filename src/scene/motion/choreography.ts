import { fallenRing, seededRandom, traitsOf, type GameEvent, type Random } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Sound } from '../sound/sounds.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, spotOf, type Stance } from '../tiles/pose.ts';
import { openingActors, removalsOf } from './actors.ts';
import { Animator } from './animator.ts';
import { melee } from './battles.ts';
import { dropRing, feelRing, passRing, takeRing } from './bearer.ts';
import { distance, plateau } from './curves.ts';
import { holdStill } from './endings/filming.ts';
import { entrance } from './entrances.ts';
import { clearLosers } from './falls.ts';
import { mithril } from './mithril.ts';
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
    const gloom = 0.22 * plateau(t, 0.25 / length) + 0.36 * (focus?.blur ?? 0);
    for (const actor of actors)
      if (!players.some(({ id }) => id === actor.id)) actor.gloom = 1 - (1 - actor.gloom) * (1 - gloom);
  });
}

/** Outside a close shot the light falls less, and only for a power. */
function lowerLights({ timeline }: Animator, user: Actor): void {
  const { length } = timeline;
  timeline.overlay(user, 0, length, (pose, t, picture) => {
    picture.dusk ??= { at: spotOf(pose), radius: 4, depth: 0.6 * plateau(t, 0.3 / length) };
  });
}

/** Turns the events of one action into its animation. */
function action(frame: Frame, stance: Stance, before: readonly Actor[], framing: Framing): Timeline {
  const animator = new Animator(openingActors(frame, stance, before), stance, takesFor(frame));
  const { timeline } = animator;
  const [power] = ofType(frame, 'power');
  const [move] = ofType(frame, 'move');
  const [passed] = ofType(frame, 'ring-passed');
  const [dropped] = [...ofType(frame, 'ring-fell'), ...ofType(frame, 'ring-lost')];
  const [picked] = ofType(frame, 'ring-picked');
  const [felt] = ofType(frame, 'ring-felt');
  const battles = ofType(frame, 'battle');
  const reveals = ofType(frame, 'reveal').map(({ tile }) => tile);
  // These turn over for the Ring's sake, once all else is done.
  const finders = picked ? [picked.tile] : felt ? [felt.nazgul, felt.bearer] : [];
  const unmasked = reveals.filter(({ id }) => ![...finders, passed?.to].some((other) => other?.id === id));
  timeline.layRing(-Infinity, dropped ? null : (picked?.tile.square ?? fallenRing(frame.board)));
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
    const use = { ...power, battles, reveals: unmasked };
    time = motion.animate(animator, use, animator.reveal(power.user, time));
  } else if (battles.length > 0) time = melee(animator, battles[0], time);
  else if (move) {
    time = animator.step(animator.actor(move), time, centreOf(move.to));
    timeline.change(animator.actor(move), time, 0, (pose) => (pose.moved = true));
  }

  for (const { tile } of ofType(frame, 'mithril')) mithril(animator, tile, time);
  let cleared = clearLosers(animator, frame, time);
  if (passed) passRing(animator, passed.to);
  if (dropped) cleared = Math.max(cleared, dropRing(animator, dropped));
  const outcome = animator.revealAll(unmasked, time);

  // The winner advances, and an attacker who gained nothing goes home.
  let still = battles.length > 0 ? Math.max(cleared, outcome) : outcome;
  for (const actor of animator.actors) {
    const home = actor.square === null || animator.losers.has(actor) ? null : centreOf(actor.square);
    if (home && distance(animator.placeOf(actor), home) > 0.001)
      still = Math.max(still, animator.step(actor, Math.max(cleared, outcome + 0.45), home));
  }
  const found = picked
    ? takeRing(animator, picked.tile, still)
    : felt
      ? feelRing(animator, felt, still)
      : outcome;

  const isDecisive = battles.length > 0 || (power && traitsOf(power.power).wins);
  timeline.revealedAt ??= Math.max(animator.turnedAt, isDecisive ? outcome : 0);

  const fighters = battles.flatMap(({ attacker, defender }) => [attacker, defender]);
  const figures = [
    ...(power ? [power.user] : []),
    ...(battles.length > 0 ? fighters : [...finders, ...reveals]),
  ];
  const subjects = [...new Set(figures.map((figure) => animator.actor(figure)))];
  // A tile that only shows itself by a long slide is no event.
  const isEvent = power || battles.length > 0 || frame.events.some(({ type }) => type.startsWith('ring-'));
  if (motion?.ownsCamera && framing === 'still') holdStill(animator);
  if (!isEvent || subjects.length === 0 || motion?.ownsCamera) return timeline;
  const climax = battles.length > 0 ? outcome : found;
  if (isClose) closeShot(animator, subjects, climax, Boolean(power));
  else if (framing !== 'still') push(animator, subjects, climax);
  if (power && !isClose) lowerLights(animator, animator.actor(power.user));
  dimAllBut(animator, [...subjects, ...[...finders, ...reveals].map((tile) => animator.actor(tile))]);
  return timeline;
}

/** The animation that leads to a frame's board from the table as it was last drawn. */
export function choreograph(
  frame: Frame,
  stance: Stance,
  before: readonly Actor[],
  framing: Framing = 'push',
): Timeline {
  if (frame.events.some(({ type }) => type !== 'end')) return action(frame, stance, before, framing);
  const timeline = entrance(frame, stance, before);
  timeline.layRing(-Infinity, fallenRing(frame.board));
  return timeline;
}

/** With motion off an action makes one sound: the weightiest that its animation holds. */
export function mainCue(frame: Frame, { cues }: Timeline): Cue | undefined {
  const order: Sound[] = [
    ...(['eruption', 'dominion', 'flag', 'mithril'] as const),
    ...ofType(frame, 'power').map(({ power }) => POWER_MOTIONS[power].sound),
    ...(['claim', 'eye', 'roll', 'ring', 'clash', 'flip', 'land'] as const),
  ];
  return order.flatMap((sound) => cues.filter((cue) => cue.sound === sound)).at(0);
}
