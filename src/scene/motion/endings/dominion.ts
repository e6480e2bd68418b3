import { DARK_TOWER, EYE, type Point } from '../../scenery/landmarks.ts';
import { between, easeOut, mix, phase, plus, smooth } from '../curves.ts';
import { shake } from '../effects.ts';
import { gaze } from '../gaze.ts';
import { LASTING_GLARE } from '../mordor.ts';
import type { Ending } from './ending.ts';
import { film, mixFramings, type Framing } from './filming.ts';
import { toppleInWave } from './topple.ts';

const LENGTH = 6.4;
const WAVE = 6;
const HELD: Point = plus(EYE, [0, 0.2, 1.15]);

const AWAITING: Framing = {
  target: plus(EYE, [-0.3, -0.55, 0]),
  span: 3.6,
  azimuth: -0.12,
  elevation: 0.16,
  distance: 7,
};
/** Low, under the risen Eye, and then back before the Shadow's edge. */
const RISEN: Framing = { target: [3.7, 2.6, -7], span: 7, azimuth: -0.25, elevation: 0.2, distance: 10 };
const WIDE: Framing = { target: [2.2, 1.7, -3.4], span: 9.6, azimuth: -0.36, elevation: 0.36, distance: 15 };
/** Over the fallen, towards the White City. */
const WEST: Framing = {
  target: [0, 0.5, 4.2],
  span: 7,
  azimuth: Math.PI - 0.4,
  elevation: 0.46,
  distance: 9.5,
};

/** Evil's ending: the Eye takes the Ring, and its Shadow burns across the map to the White City. */
export const DOMINION: Ending = {
  held: HELD,
  // Nearly face on, so that the Eye looks through it.
  tilt: 1.2,
  goal: EYE,
  fall: (t) => between(HELD, EYE, t ** 2.5),
  closeUp: { target: HELD, span: 0.95, azimuth: 0, elevation: 0.17, distance: 2.6 },
  awaiting: AWAITING,
  flinch: -0.85,
  flees: 0,
  leaves: 3.2,
  play(animator, climber, blow) {
    const { timeline } = animator;
    timeline.sound(blow, 'dominion');
    timeline.sound(blow + 0.9, 'eye');
    shake(timeline, blow, 2.2, 0.09);
    toppleInWave(animator, climber, DARK_TOWER, blow + 0.3, WAVE);
    gaze(timeline, blow + 0.7, 4.9, (t) => [
      mix(2.5, -1, t) - 3.4 * Math.sin(t * 8.5) * (1 - 0.6 * t),
      0,
      mix(-3.5, 6, t),
    ]);

    const risen = film(timeline, blow, 1.2, (t) => mixFramings(AWAITING, RISEN, easeOut(t)));
    const cut = film(timeline, risen, 2.1, (t) => mixFramings(RISEN, WIDE, smooth(phase(t, 0, 0.6))));
    const back = film(timeline, cut, 1.8, (t) => ({ ...WEST, target: plus(WEST.target, [0, 0.3, 1], t) }));
    film(
      timeline,
      back,
      blow + LENGTH - back,
      () => WIDE,
      (t) => smooth(phase(t, 1, 0.3)),
    );

    return timeline.show(blow, LENGTH, (t, picture) => {
      const time = t * LENGTH;
      picture.mordor.dominion = phase(time, 0, WAVE);
      picture.mordor.glare =
        mix(-0.85, 1, easeOut(phase(time, 0, 0.25))) * mix(1, LASTING_GLARE, phase(t, 0.8, 1));
      const flash = { at: EYE, size: mix(3, 16, easeOut(phase(time, 0, 0.6))), alpha: phase(time, 0.7, 0) };
      if (flash.alpha > 0) picture.sprites.push({ shape: 'glow', colour: 0xff5a14, light: 1, ...flash });
      picture.eruption = 0.3 * smooth(phase(time, 0.2, 1.2)) * phase(t, 1, 0.6);
    });
  },
};
