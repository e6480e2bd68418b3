import { grain, noise } from '../clay/patterns.ts';
import { around, both, box, lathe, plate, posed, rods, type Field } from '../clay/shapes.ts';
import { mix, radians, smoothstep, times } from '../clay/space.ts';
import type { Clay } from '../clay/clay.ts';
import type { Design } from '../medallion.ts';
import { lidlessEye } from '../parts/heraldry.ts';

/** Courses of stone, laid round the y axis. */
const masonry =
  (girth: number): Field =>
  (x, y, z) => {
    const course = y / 1.9;
    const stone = (Math.atan2(x, z) * girth) / 3.6 + Math.floor(course) * 0.5;
    return (
      smoothstep(
        0,
        0.16,
        Math.min(Math.abs(course - Math.round(course)), 2 * Math.abs(stone - Math.round(stone))),
      ) -
      1 +
      0.3 * noise(Math.floor(course), Math.floor(stone), 0)
    );
  };

function turret(at: Clay, radius: number, height: number): void {
  const windows = around(
    5,
    rods([
      [0, height - radius * 1.5, radius, radius * 0.2],
      [0, height - radius * 0.9, radius, radius * 0.2],
    ]),
  );
  at.piece('ivory')
    .add(
      lathe(
        `-1 0!, ${radius} 0!, ${radius} ${height - 1.2}!, ${radius * 1.2} ${height - 0.6}!, ${radius * 1.2} ${height}!, -1 ${height}!`,
      ),
    )
    .stain(windows, 'hollow');
  at.piece('gold').add(
    lathe(
      `-1 ${height}!, ${radius * 1.3} ${height}!, ${radius * 0.55} ${height + radius * 1.2}, 0.1 ${height + radius * 3}!, -1 ${height + radius * 3}!`,
    ),
  );
}

export const whiteCity: Design = {
  field: 'sapphire',
  key: [0.64, 0.42, 0.64],
  sculpt(clay) {
    clay
      .posed({ at: [0, -48, -50] })
      .piece('blue')
      .add([...rods('-34 0 0 30, -25 62 0 1'), ...rods('34 0 0 30, 28 54 0 1')])
      .emboss((x, y, z) => -grain([13, 24, 13])(x, y, z), 1.6);
    const city = clay.posed({ at: [0, -35, -6], size: 0.96, nod: 10, turn: -10 });
    times(5, (share, tier) => {
      const [radius, top] = [mix(41, 12, share), 10 + tier * 9.6];
      city
        .piece('white')
        .add(
          lathe(
            `-1 ${top - 16}!, ${radius + 0.8} ${top - 16}!, ${radius} ${top - 2.2}!, ${radius + 0.8} ${top - 1.6}!, ${radius + 0.8} ${top}!, ${radius - 1} ${top}!, ${radius - 1} ${top - 2}!, -1 ${top - 2}!`,
          ),
        )
        .emboss(masonry(radius), 0.08)
        .add(around(Math.round(radius * 1.7), box([0, top + 0.6, radius], [1.05, 0.9, 0.8], 0.15)))
        .stain(
          tier
            ? around(
                Math.round(radius * 0.8),
                rods([
                  [0, top - 5.4, radius, 0.6],
                  [0, top - 4, radius, 0.6],
                ]),
              )
            : [],
          'hollow',
        );
      for (const degrees of tier ? [-66 + (tier % 2) * 22, 70 - (tier % 2) * 22] : [-52, -15, 15, 56])
        turret(
          city.posed({
            at: [Math.sin(radians(degrees)) * radius, top - 12, Math.cos(radians(degrees)) * radius],
          }),
          mix(3.6, 2.3, share),
          16.5,
        );
    });
    city
      .posed({ turn: -90 })
      .piece('white')
      .add(plate('0 8!, 31 8!, 32 28, 36 43!, 0 44!', 3.6, 9))
      .emboss(grain([6, 20, 6]), 0.15);
    turret(city.proud.posed({ at: [0, 44, 0] }), 5.4, 16);
    turret(city.proud.posed({ at: [0, 58, 0] }), 3.6, 17);
    const gate = city.posed({ at: [0, -4, 42] });
    gate.piece('gold').add(plate('-5.4 -2!, -5.4 6, 0 12!, 5.4 6, 5.4 -2!', 1.2));
    gate
      .posed({ at: [0, 0, 0.8], size: 0.78 })
      .piece('hollow')
      .add(plate('-5.4 -2!, -5.4 6, 0 12!, 5.4 6, 5.4 -2!', 1.2));
  },
};

export const darkTower: Design = {
  field: 'cinders',
  key: [0.7, 0.45, 0.55],
  haze: [0, 29, 14, 0xc06018],
  sculpt(clay) {
    const tower = clay.posed({ at: [0, -46, 0], nod: 7, turn: 0 });
    times(4, (share, tier) => {
      const [radius, top] = [[23, 16, 11, 7.5][tier], [17, 33, 47, 60][tier]];
      tower
        .piece('iron')
        .add(
          around(
            8,
            box([0, top - 10, 0], [radius, 10, radius], 0.2).map(
              (field) => (x, y, z) => Math.max(field(x, y, z), z - radius),
            ),
          ),
        )
        .emboss(masonry(radius), 0.16)
        .add(
          posed(
            around(8, [
              ...rods([
                [0, top - 20, radius * 1.2, mix(3, 1.5, share)],
                [0, top, radius * 1.1, mix(1.9, 1.1, share)],
                [0, top + 9, radius * 1.16, 0.05],
              ]),
            ]),
            { turn: 22.5 },
          ),
          0.4,
        )
        .add(around(8, box([0, top - 0.6, radius], [radius * 0.45, 0.7, 0.9])))
        .stain(
          around(
            8,
            both(
              rods([
                [radius * 0.15, top - 8.5, radius, 0.62],
                [radius * 0.15, top - 4, radius, 0.62],
              ]),
            ),
          ),
          'ember',
        );
    });
    lidlessEye(clay.proud.posed({ at: [0, 30, 24], size: 0.52, stretch: [1, 0.78, 1] }));
    for (const side of [-1, 1]) {
      const flank = tower.posed({ at: [side * 33, 0, 6] });
      flank
        .piece('iron')
        .add(lathe('-1 -4!, 6.5 -4!, 4.2 24!, 5.8 27!, 3.4 28!, 0.1 43!, -1 43!'))
        .emboss(masonry(5), 0.16)
        .add(around(6, rods('0 24 4.6 0.9, 0 33 6 0.05')))
        .stain(around(4, rods('0 16 4.6 0.7, 0 20 4.4 0.7')), 'flame');
    }
    const gate = tower.posed({ at: [0, 0, 25] });
    gate.piece('steel').add(plate('-7 0!, -7 9!, 0 17!, 7 9!, 7 0!', 1.4));
    gate
      .posed({ at: [0, 0, 1], size: 0.74 })
      .piece('ember')
      .add(plate('-7 0!, -7 9!, 0 17!, 7 9!, 7 0!', 1.4));
    gate.piece('black').add(
      [-2.6, 0, 2.6].flatMap((x) =>
        rods([
          [x, 3, 2.6, 0.3],
          [x, 11, 2.6, 0.55],
        ]),
      ),
    );
    clay
      .piece('black')
      .add(both([...rods('40 -56 24 14, 41 -34 22 0.5'), ...rods('20 -56 30 11, 19 -38 28 0.5')]))
      .emboss(grain([4, 9, 4]), 1.2);
  },
};
