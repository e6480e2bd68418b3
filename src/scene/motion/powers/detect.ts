import { centreOf } from '../../layout.ts';
import { UNTURNED } from '../../miniatures/miniature.ts';
import { series } from '../../miniatures/modelling.ts';
import { EYE_SETTING, iris } from '../../miniatures/treasures.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, tone } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { ROOM, screenOf, spotOf } from '../../tiles/pose.ts';
import { between, distance, easeOut, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { lantern, onGround, ripple } from '../effects.ts';
import { gather, motes } from '../particles.ts';
import { curtain } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A glassy shimmer. */
const sound: Recipe = (take) => {
  for (const hertz of [587, 591, 1174, 1766])
    tone(take, { hertz, to: hertz * 1.02, attack: 0.3, hold: 0.15, length: 1.7, gain: 32 / hertz });
  noise(take, { hertz: 1500, to: 7000, attack: 0.4, length: 1.3, q: 5, gain: 0.18 });
};

const SIGHTS = {
  good: { colour: COLOURS.gaze, model: iris(0x4cc4ff) },
  evil: { colour: 0xc48cff, model: iris(0xb070ff) },
};
const [SECONDS, FOUND, SIZE] = [1.9, 0.85, 0.36];

/** An eye opens over the seer. Its beam searches to and fro, and the tile that it settles on turns over. */
const animate: PowerAnimation = (animator, { user, aims, reveals }, start) => {
  const { timeline, stance } = animator;
  const { right, up, front } = screenOf(stance);
  const { colour, model } = SIGHTS[user.side];
  const { height } = ROOM[stance.posture];
  const [seer, goal] = [centreOf(user.square), centreOf(aims[0])];
  const eye = stance.posture === 'flat' ? plus(raised(seer, 1), up, 0.3) : raised(seer, 1.5);
  const size = stance.posture === 'flat' ? 1.5 * SIZE : SIZE;
  const way = animator.take([1, -1]);
  const spotAt = (t: number): Point => {
    const search = phase(t * SECONDS, 0.2, FOUND);
    const angle = bearing(seer, goal) + way * (1 - search) * Math.cos(1.5 * Math.PI * search);
    return plus(seer, [Math.sin(angle), 0, -Math.cos(angle)], mix(1.9, distance(seer, goal), smooth(search)));
  };

  timeline.sound(start, sound, { at: seer });
  ripple(timeline, start + 0.1, seer, colour, 5.6, 0.8);
  gather(timeline, start, 0.5, eye, colour);
  motes(timeline, start + 0.3, 1.1, (t) => raised(spotAt(0.16 + 0.58 * t), 0.4), colour, {
    count: 80,
    spread: 0.6,
  });
  lantern(timeline, start + 0.1, SECONDS - 0.1, (t) => between(raised(spotAt(t), 1), eye, 0.4), colour, 2);
  timeline.show(start, SECONDS, (t, { miniatures, ribbons, sprites, vapours, actors }) => {
    const [time, spot, formed] = [t * SECONDS, spotAt(t), plateau(t, 0.08)];
    const open = mix(0.1, 1, smooth(phase(time, 0.06, 0.28) * phase(t, 0.96, 0.84)));
    const lit = phase(open, 0.5, 1);
    const look = {
      at: eye,
      rotation: UNTURNED,
      scale: [size, size * open, size],
      formed,
      aura: colour,
    } as const;
    const glance = 0.05 * (spot[0] - seer[0]) * right[0];
    miniatures.push(
      { ...look, model: EYE_SETTING, facing: [0, 0, 0.5] },
      { ...look, model, facing: [glance, 0, 0.53] },
    );
    const glory = { at: eye, colour, age: 1.5 * t };
    vapours.push(
      { ...glory, kind: 'halo', size: 3, heat: 0.6 * formed },
      { ...glory, kind: 'flare', size: 2.6, heat: 1.9 * lit, behind: -0.1 },
      { ...glory, kind: 'halo', size: 0.7, heat: 0.3 * lit, behind: -0.8 },
    );

    const end = plus(raised(spot, 0.5 * height), front, 0.45);
    const knots = series(8, (along) => ({
      at: between(eye, end, 1.1 * along),
      width: mix(0.15, 1.9, along),
      alpha: 1.1 * lit * phase(along, 1, 0.55),
    }));
    const core = knots.map((knot) => ({ ...knot, width: 0.3 * knot.width, alpha: 0.6 * knot.alpha }));
    ribbons.push(
      { grain: 'veil', knots, colour, flow: 3 * time },
      { grain: 'veil', knots: core, colour, flow: 5 * time },
    );
    const locked = easeOut(phase(time, FOUND - 0.15, FOUND + 0.15));
    const wide = mix(2.4, 1.7, locked);
    sprites.push({
      shape: 'circlet',
      at: onGround(spot),
      size: wide,
      colour,
      alpha: lit,
      angle: time,
      light: 0.75,
      level: true,
    });
    vapours.push({
      kind: 'shock',
      at: onGround(spot),
      size: 1.2 * wide,
      colour,
      age: t,
      heat: 0.6,
      alpha: lit,
    });
    ribbons.push(curtain(onGround(spot), 0.44 * wide, colour, lit, time));
    for (const actor of actors) {
      actor.glow = 0.5 * lit * phase(distance(spotOf(actor), spot), 0.95, 0.4);
      actor.glowColour = colour;
    }
  });
  animator.span = 3.1;
  return animator.revealAll(reveals, start + FOUND);
};

export const detect: PowerMotion = { animate, sound };
