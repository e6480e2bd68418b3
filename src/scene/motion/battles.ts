import { ADJACENT, stepsBetween, type Figure, type Square } from '../../engine/index.ts';
import { centreOf, pileKey, pilesOf, placeInPile, PILE_LIMIT, signOf, TRAY_SCALE } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import type { Actor } from '../tiles/actor.ts';
import { removalsOf, removedBefore } from './cast.ts';
import {
  arch,
  between,
  direction,
  distance,
  easeOut,
  mix,
  phase,
  plateau,
  plus,
  raised,
  smooth,
  wobble,
} from './curves.ts';
import { duel, leanTowards, type Battle } from './duel.ts';
import { onGround, ripple, shake, sparks } from './effects.ts';
import type { Troupe } from './troupe.ts';

/** The time for which two tiles stand face up before they fight. */
export const BEAT = 0.26;

export function reel(troupe: Troupe, actor: Actor, time: number, away: Point): void {
  troupe.timeline.flourish(actor, time, 0.35, (pose, t) => {
    leanTowards(pose, away, 0.4 * wobble(t));
    pose.at = plus(pose.at, away, 0.2 * wobble(t, 2));
  });
}

/** A tile on its square reels from a blow that came from `source`. */
export function struck(troupe: Troupe, actor: Actor, time: number, source: Point, colour: number): void {
  const away = direction(source, troupe.placeOf(actor));
  sparks(troupe.timeline, time, plus(troupe.chestOf(actor), away, -0.3), colour, { glare: 0.6 });
  reel(troupe, actor, time, away);
}

/** The free square through which a Swift Steed rides. */
export function squareBetween(troupe: Troupe, from: Square, to: Square): Square {
  const ways = ADJACENT[from].filter((via) => stepsBetween(via, to) === 1);
  return ways.find((via) => !troupe.cast.some(({ at }) => distance(at, centreOf(via)) < 0.1)) ?? ways[0];
}

/** Both tiles rise and turn, hold for a beat and clash. Answers with the time of the blow. */
export function melee(troupe: Troupe, battle: Battle, start: number, from = battle.attacker.square): number {
  const { timeline } = troupe;
  const [striker, target] = [troupe.actor(battle.attacker), troupe.actor(battle.defender)];
  const goal = centreOf(battle.defender.square);
  const mark = plus(goal, direction(centreOf(from), goal), -1);
  const way = distance(troupe.placeOf(striker), mark);
  const arrived = way > 0.01 ? troupe.travel(striker, start, 0.08 + 0.07 * way, mark) : start;
  const { middle, across, blow } = duel(troupe, battle, arrived, { gap: 1.8, hold: BEAT + 0.17 });

  timeline.flourish(striker, blow - 0.27, 0.42, (pose, t) => {
    const thrust =
      -0.22 * smooth(phase(t, 0, 0.45)) + 0.52 * phase(t, 0.45, 0.64) ** 2 - 0.3 * smooth(phase(t, 0.64, 1));
    pose.at = raised(plus(pose.at, across, thrust), 0.15 * arch(t));
    leanTowards(pose, across, 0.5 * thrust);
  });
  timeline.sound(blow, 'clash');
  sparks(timeline, blow, plus(middle, across, 0.2), COLOURS.gold, { glare: 0.5, reach: 1.8, duration: 0.35 });
  reel(troupe, target, blow, across);
  shake(timeline, blow, 0.18, 0.03);
  return blow;
}

/** The coat flares, and the blow comes to nothing. */
export function mithril(troupe: Troupe, tile: Figure, time: number): number {
  const actor = troupe.actor(tile);
  troupe.timeline.sound(time, 'mithril');
  troupe.shine(actor, time, 0.9, COLOURS.steel);
  ripple(troupe.timeline, time, troupe.placeOf(actor), COLOURS.steel, 3.4, 0.7);
  return troupe.timeline.flourish(actor, time, 0.9, (pose, t, { sprites }) => {
    const at = raised(pose.at, 0.45 * pose.scale);
    const alpha = plateau(t, 0.15);
    sprites.push({
      shape: 'mail',
      at,
      size: mix(1.1, 1.75, easeOut(t)) * pose.scale,
      colour: COLOURS.steel,
      alpha,
    });
    for (let i = 0; i < 6; i++) {
      const glint = plus(at, [Math.cos(i * 2.4), Math.sin(i * 1.7), Math.sin(i * 2.4)], 0.55);
      const size = 0.7 * arch(phase(t, i * 0.1, i * 0.1 + 0.45));
      sprites.push({ shape: 'spark', at: glint, size, colour: 0xffffff, light: 1 });
    }
  });
}

/** A captured Flag is held up to the room before it falls. */
export function raiseFlag(troupe: Troupe, tile: Figure, start: number): number {
  const { timeline } = troupe;
  const actor = troupe.actor(tile);
  const at = troupe.placeOf(actor);
  timeline.sound(start, 'flag');
  for (const delay of [0, 0.25, 0.5]) ripple(timeline, start + delay, at, COLOURS.gold, 9, 0.9);
  sparks(timeline, start + 0.45, raised(at, 2.4), COLOURS.gold, { count: 44, reach: 3, duration: 1 });
  return timeline.flourish(actor, start, 1.5, (pose, t, { sprites }) => {
    const height = plateau(t, 0.28);
    pose.at = raised(pose.at, 1.5 * height);
    pose.scale *= 1 + 0.9 * height;
    pose.turn += 2 * Math.PI * smooth(phase(t, 0, 0.45));
    pose.roll += 0.1 * height * Math.sin(t * 14);
    pose.glow = 0.5 * height;
    pose.glowColour = COLOURS.gold;
    sprites.push({
      shape: 'glow',
      at: onGround(at),
      size: 6,
      colour: COLOURS.gold,
      alpha: height,
      light: 1,
      level: true,
    });
  });
}

/** The losers topple and are carried to their trays, where the piles shift to keep their order. */
export function fall(troupe: Troupe, frame: Frame, start: number): void {
  const { timeline, seat } = troupe;
  const piles = new Map(
    pilesOf(frame.board.removed, seat).map((pile) => [pileKey(pile.side, pile.character), pile]),
  );
  const counts = new Map(
    pilesOf(removedBefore(frame), seat).map((pile) => [pileKey(pile.side, pile.character), pile.count]),
  );
  const [lifted, laid] = [start + 0.26, start + 0.66];

  for (const tile of removalsOf(frame)) {
    const actor = troupe.actor(tile);
    const key = pileKey(tile.side, tile.character);
    const [pile, level] = [piles.get(key), counts.get(key) ?? 0];
    counts.set(key, level + 1);
    timeline.sound(start + 0.12, 'topple');
    timeline.change(actor, start, lifted - start, (pose, t) => {
      pose.lying = phase(t, 0, 0.7) ** 2;
      pose.bearsRing = false;
    });
    timeline.flourish(actor, start, laid - start, (pose, t) => {
      pose.roll += 0.5 * arch(t) * (tile.side === 'good' ? -1 : 1) * phase(t, 0, 0.6);
      pose.tip += 0.25 * arch(phase(t, 0.27, 0.45)) * signOf(seat);
    });
    timeline.change(actor, lifted, laid - lifted, (pose, t) => (pose.scale = mix(1, TRAY_SCALE, t)));
    if (!pile) continue;
    const [from, to] = [
      troupe.placeOf(actor),
      raised(placeInPile(pile, level, seat), level < PILE_LIMIT ? 0 : 0.02),
    ];
    // It goes up before it goes across, to clear the tiles around it.
    troupe.follow(actor, lifted, laid - lifted, (t) =>
      raised(between(from, to, smooth(t)), 1.5 * Math.sqrt(arch(t))),
    );
  }

  const levels = new Map<string, number>();
  for (const actor of troupe.cast) {
    const key = actor.id === null && actor.face ? pileKey(actor.side, actor.face) : '';
    const [pile, level] = [piles.get(key), levels.get(key) ?? 0];
    levels.set(key, level + 1);
    if (pile && removalsOf(frame).length > 0)
      troupe.travel(actor, start + 0.2, 0.35, placeInPile(pile, level, seat));
  }
}
