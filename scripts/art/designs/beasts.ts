import { grain, noise } from '../clay/patterns.ts';
import { around, ball, both, box, hoop, lathe, plate, posed, rods, strand } from '../clay/shapes.ts';
import { smoothstep, times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { fur } from '../parts/hair.ts';
import { wolfHead } from '../parts/wolf.ts';

export const warg: Design = {
  field: 'moon',
  sculpt(clay) {
    wolfHead(
      clay.proud.posed({ at: [5, 9, 8], size: 2.3, turn: 36, nod: 9, tilt: -4, stretch: [1.12, 1.08, 0.86] }),
      'pelt',
      true,
    );
    const neck = clay.piece('pelt').add(rods('-2 2 -14 23, -10 -40 -14 33'));
    fur(
      neck,
      times(7, (share) => [
        [-32 - share * 12, 18 - share * 56, -10, 4],
        [-10, 8 - share * 52, 22, 4.6],
        [24, 4 - share * 46, -6, 4],
      ]),
      11,
      [-0.8, -3.2, 0.2],
      [-6, -10, -40],
    );
  },
};

export const haradrim: Design = {
  field: 'sulphur',
  sculpt(clay) {
    const at = clay.posed({ at: [3, 5, 6], size: 1.8, turn: 22, nod: -2 });
    const ear = posed(plate('0 6!, 5 10.5, 13 9.5, 16 2, 13.5 -5!, 11 -6.5, 7 -14!, 3 -8, 0 -4!', 0.6, 0.6), {
      at: [7, 1, -3],
      turn: 8,
    });
    const hide = at
      .piece('pewter')
      .add(ball([0, 1, 0], [9, 10, 9]))
      .add(ball([0, 7, 1.5], [7.6, 5.4, 6]), 2)
      .add(both(rods('6 0 4 2.4, 4.6 -8.5 7 2.5')), 2)
      .add(both(strand('5.4 2.4 7.4 0.9, 7.4 3.6 5.4 1.2, 8.6 2.6 2.6 0.9')), 0.9)
      .cut(both(ball([7.6, 1.3, 6], [1.6, 0.65, 1.7])), 0.5)
      .add(
        strand(
          '0 1 5 5.2, 0 -7 9.5 4.2, 0 -15 11 3.3, -0.5 -22 12 2.7, 1.5 -26.5 14 2.2, 5 -26 16 1.8, 6 -22.5 16 1.7',
        ),
        2,
      )
      .emboss(
        (x, y, z) =>
          smoothstep(0, -5, y) *
          smoothstep(7, 9, z) *
          (2 *
            Math.abs(Math.sin(Math.atan2(y + 14, 22 - z) * 5 + y * 1.3 + noise(x * 0.3, y * 0.3, 0) * 0.4)) -
            1),
        0.11,
      );
    at.piece('pewter')
      .add(
        both(ear).map(
          (field) => (x, y, z) =>
            field(
              x,
              y,
              z +
                Math.sin(Math.atan2(y - 1, Math.abs(x) - 4) * 7 + noise(x * 0.1, y * 0.1, 0)) *
                  (Math.abs(x) - 7) *
                  0.07,
            ),
        ),
      )
      .emboss(grain([5, 2.2, 9]), 0.07)
      .wash(both(ball([8, 0, -3], [3, 9, 6])), 0x686060, 4);
    hide.wash(both(ball([7, 1.3, 5.4], 1.4)), 0x585050, 1.2);
    at.piece('ember').add(both(ball([6.7, 1.3, 5.1], 1.1)));
    at.proud
      .piece('bone')
      .add(both(strand('4.8 -8.5 7.4 1.7, 7.4 -15.5 10 1.7, 12 -18 13 1.4, 16 -14 15 0.9, 17 -8 15 0.1')));
    at.piece('brass').add(
      both(posed([...hoop(2.1, 0.5), ...hoop(2, 0.5, -1.1)], { at: [5.1, -10, 8], nod: -26, tilt: 16 })),
    );
    const hem = hide.on('7.4 8.5 2 0.5, 4.6 5.4 7.6 0.5, 2.4 1 9.6 0.5, 0 -3.4 12 0.5', 0.3, 12);
    at.piece('brass')
      .add(both(strand(hem)))
      .add(both(hem.flatMap(([x, y, z]) => ball([x + 0.4, y - 0.7, z + 0.2], 0.55))))
      .add(ball([0, 5, 9.6], [1.6, 2, 1.2]));
    hide.stain(
      [(x, y, z) => Math.max(Math.abs(x) - 0.02 * (y + 3.6) * Math.abs(y + 3.6) - (y + 3.6) * 0.36, -z)],
      'blood',
    );
    clay
      .piece('iron')
      .add(ball([-8, -16, -30], [28, 32, 20]))
      .add([...rods('8 -24 -20 10, 10 -56 -18 9'), ...rods('-18 -24 -14 11, -20 -56 -12 9')], 4)
      .emboss(grain([14, 4, 14]), 0.15);
    const tower = clay.proud.posed({ at: [2, 22, -16], turn: 30, nod: 6 });
    tower
      .piece('blood')
      .add(box([0, 3, 0], [10, 5, 8], 0.5))
      .add(lathe('-1 15!, 15 15!, 7 18.5, 0.5 25!, -1 25!'));
    tower
      .piece('brass')
      .add(around(6, rods('0 0 11 0.8, 0 15 11 0.7')))
      .add([...hoop(11, 0.8, 8.5), ...hoop(14.6, 0.6, 15)])
      .add(rods('0 24 0 0.9, 0 27 0 0.1'));
  },
};
