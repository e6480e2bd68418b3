import { DARK_TOWER, DOOM_MOUTH, type Point } from '../../scenery/landmarks.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { easeOut, mix, phase, plus, raised, smooth } from '../curves.ts';
import { shake, sparks } from '../effects.ts';
import { AFTERGLOW } from '../mordor.ts';
import { fireball } from '../particles.ts';
import type { Ending } from './ending.ts';
import { film, mixFramings, type Framing } from './filming.ts';
import { lightning } from './lightning.ts';
import { toppleInWave } from './topple.ts';

const LENGTH = 6.4;
const WAVE = 5.2;
/** Seconds after the blow: the shock splits the tower, it hangs leaning, it gives way, and it is down. */
const [SPLITS, LEANS, FALLS, DOWN] = [0.25, 1.2, 3.2, 5.7];
const HELD: Point = plus(DOOM_MOUTH, [0, 0.85, 1.15]);
const LAVA = raised(DOOM_MOUTH, -0.3);

const AWAITING: Framing = { target: [0, 2.3, -8], span: 5.6, azimuth: -0.06, elevation: 0.24, distance: 10 };
/** From the gates to the top of the ash, and then out over the rows that the wave throws down. */
const COLUMN: Framing = { target: [0.3, 3.15, -7], span: 9.6, azimuth: -0.14, elevation: 0.33, distance: 15 };
const WIDE: Framing = { target: [0.3, 2, -4.8], span: 13, azimuth: -0.2, elevation: 0.42, distance: 17 };
const TOWER: Framing = {
  target: plus(DARK_TOWER, [-0.8, 1.35, 0]),
  span: 4.6,
  azimuth: 0.22,
  elevation: 0.24,
  distance: 8,
};

/** Good's ending: the Ring falls into the crater, the mountain bursts, and the Dark Tower comes down. */
export const ERUPTION: Ending = {
  held: HELD,
  tilt: 0.55,
  goal: DOOM_MOUTH,
  fall: (t) => [0, mix(HELD[1], LAVA[1], t ** 2.5), mix(HELD[2], LAVA[2], easeOut(t))],
  closeUp: { target: HELD, span: 0.92, azimuth: 0, elevation: 0.66, distance: 2.1 },
  awaiting: AWAITING,
  flinch: 0.25,
  // To the stair's turn. Any nearer, the fire would bleach his ivory.
  flees: 3,
  leaves: 3.1,
  play(animator, climber, blow) {
    const { timeline } = animator;
    timeline.sound(blow, 'eruption');
    timeline.sound(blow + FALLS, 'collapse', { at: DARK_TOWER });
    shake(timeline, blow, 2.6, 0.1);
    shake(timeline, blow + FALLS + 0.8, 1.4, 0.04);
    for (const [delay, height] of [
      [SPLITS, 0.9],
      [0.9, 1.1],
      [1.9, 1],
      [FALLS, 0.8],
    ]) {
      fireball(timeline, blow + delay, plus(DARK_TOWER, [0.3, height, 0.2]), 1.1, 2.2);
      sparks(timeline, blow + delay, plus(DARK_TOWER, [0.2, height, 0.4]), COLOURS.spark, {
        duration: 1,
        reach: 0.8,
      });
    }
    lightning(timeline, blow);
    toppleInWave(animator, climber, DOOM_MOUTH, blow, WAVE);

    const risen = film(timeline, blow, 1.3, (t) => mixFramings(AWAITING, COLUMN, easeOut(t)));
    const cut = film(timeline, risen, 1.7, (t) => mixFramings(COLUMN, WIDE, smooth(t)));
    const back = film(timeline, cut, 2.1, (t) => ({ ...TOWER, span: TOWER.span * mix(1, 1.12, t) }));
    film(
      timeline,
      back,
      blow + LENGTH - back,
      () => WIDE,
      (t) => smooth(phase(t, 1, 0.3)),
    );

    return timeline.show(blow, LENGTH, (t, picture) => {
      const time = t * LENGTH;
      const { mordor, vapours } = picture;
      picture.eruption = easeOut(phase(time, 0, 0.3)) * mix(1, AFTERGLOW, smooth(phase(t, 0.6, 1)));
      mordor.blast = phase(time, 0, WAVE);
      mordor.ruin =
        time >= DOWN
          ? 1
          : 0.29 * phase(time, SPLITS, LEANS) ** 0.7 +
            0.06 * phase(time, LEANS, FALLS) +
            0.65 * phase(time, FALLS, DOWN) ** 1.2;
      mordor.glare = 0.25 * phase(t, 1, 0.8);
      const age = phase(time, 0, 0.9);
      if (age < 1)
        vapours.push({
          kind: 'flare',
          at: raised(DOOM_MOUTH, 0.4),
          size: mix(7, 20, easeOut(age)),
          colour: COLOURS.spark,
          age,
          heat: 7 * (1 - age) ** 3,
          behind: -2,
        });
    });
  },
};
