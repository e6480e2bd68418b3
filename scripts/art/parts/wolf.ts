import type { Clay, Piece } from '../clay/clay.ts';
import { grain } from '../clay/patterns.ts';
import { ball, both, plate, posed, rods, strand } from '../clay/shapes.ts';
import { bell, mix, norm, smoothstep } from '../clay/space.ts';
import type { StuffName } from '../clay/stuffs.ts';
import { fur } from './hair.ts';

function fangs(at: Clay, height: number, way: number, reach: number): void {
  const teeth = at.piece('bone');
  [1.3, 1.8, 1.4, 1.2, 4.2, 1.4, 1.3].forEach((length, index) => {
    const [x, z] =
      index < 5
        ? [mix(3.9, 2.5, index / 4), mix(reach - 11, reach - 2.4, index / 4)]
        : [index === 5 ? 1.5 : 0.5, reach + (index - 6) * 0.5];
    teeth.add(
      both(
        strand([
          [x, height - way, z, 0.45 + length * 0.14],
          [x + 0.1, height + way * length * 0.45, z + 0.15, 0.36 + length * 0.1],
          [x, height + way * length, z - length * 0.12, 0.06],
        ]),
      ),
    );
  });
}

/** A snarling wolf that faces +z. A pelt has no lower jaw, and no fire in its eyes. */
export function wolfHead(at: Clay, stuff: StuffName, isAlive: boolean): Piece {
  const hide = at
    .piece(stuff)
    .add(ball([0, 0, 0], [8.6, 7.8, 10]))
    .add(rods('0 -0.2 7 4.6, 0 -0.2 20 3.3'), 2.5)
    .add(both(strand('5 -3 6 2, 3.6 -1.2 12 1.9, 2.6 -0.9 18 1.9, 1 -1.6 21.4 1.7')), 0.8)
    .add(both(ball([6, -1.8, 2.5], [3.4, 3.6, 5.5])), 1.6)
    .add(both(strand('1.8 3 10.8 1.3, 4 4.2 8.2 1.55, 6 4.4 4.6 1.3')), 1.1)
    .cut(rods('0 6.2 10 0.7, 0 8.4 2 0.7'), 1.2)
    .cut(both(posed(ball([0, 0, 0], [2.4, 0.75, 1.7]), { at: [5.2, 2.9, 8.2], turn: 52, tilt: 24 })), 0.6)
    .emboss(
      (x, y, z) =>
        bell((z - 14) / 4) *
        bell((y - 2.6) / 3) *
        (2 * Math.abs(Math.sin(z * 1.5 + y * 0.9 + Math.abs(x) * 0.4)) - 1),
      0.24,
    )
    .emboss((x, y, z) => grain([0.1, 5, 5])(Math.atan2(x, y), norm(x, y), z) * smoothstep(21, 9, z), 0.075)
    .add(
      both(
        posed(plate('-3 0!, -2.6 5, 0 10!, 2.8 5, 3.2 0!', 1.4, 2), {
          at: [5.4, 5, -2.5],
          turn: 16,
          tilt: -34,
          nod: -34,
          size: 0.85,
        }),
      ),
      1,
    )
    .cut(
      both(
        posed(ball([0, 4.4, 1.5], [1.7, 3.6, 1.4]), {
          at: [5.4, 5, -2.5],
          turn: 16,
          tilt: -34,
          nod: -34,
          size: 0.85,
        }),
      ),
      0.5,
    );
  fur(
    hide,
    [
      '7 1 5 0.8, 8 -2 4 1, 6 -5 5 1',
      '-7 1 5 0.8, -8 -2 4 1, -6 -5 5 1',
      '-5 7 3 0.8, 0 8 4 0.8, 5 7 3 0.8',
      '7 3 -1 1.2, 9 -2 0 1.5, 7 -7 1 1.5',
      '6 5 -6 1.5, 9 -1 -5 1.8, 7 -7 -4 1.8',
      '-7 3 -1 1.2, -9 -2 0 1.5, -7 -7 1 1.5',
      '-6 5 -6 1.5, -9 -1 -5 1.8, -7 -7 -4 1.8',
      '-3 8 0 1, 0 8 -1 1.1, 3 8 0 1',
    ],
    8,
    [0, -1.4, -3.2],
    [0, 0, 4],
  );
  hide.wash(both(ball([5, 2.8, 8.4], 1.7)), 0x585050, 1).wash(ball([0, -3, 17], [6, 2, 8]), 0x706868, 0.8);
  at.piece('black')
    .add(ball([0, 1, 22.4], [2.6, 1.8, 1.9]))
    .cut(both(rods('1 0.9 24 0.55, 2.3 1.4 22.9 0.3')), 0.25);
  at.piece(isAlive ? 'ember' : 'void')
    .add(both(ball([4, 2.6, 7.1], 1.7)))
    .stain(both(ball([5, 2.6, 8.5], 0.5)), isAlive ? 'flame' : 'void');
  fangs(at, -3, -1, 21.6);
  if (!isAlive) return hide;
  const jaw = at.posed({ at: [0, -4.6, 2], nod: 27 });
  const chin = jaw
    .piece(stuff)
    .add(both(rods('4.4 -1 0 3.4, 2.8 -1 10 1.9, 1.4 -0.8 17.6 1.6')))
    .add(rods('0 -2 2 3.2, 0 -1.6 16.5 1.6'), 1.2);
  fur(
    chin,
    ['-5 -3 2 1.1, -3 -3 8 0.9, -1 -3 15 0.6', '0 -5 2 1.1, 0 -4 8 0.9, 0 -3 15 0.6'],
    7,
    [0, -1.6, -3.6],
    [0, 3, 8],
  );
  jaw
    .piece('coals')
    .add(strand('0 1 1 3, 0 0.9 8 2.3, 0 1.6 12 2, 0 1.4 15.5 1.3', { flat: 0.4, from: [0, -99, 8] }));
  at.piece('void').add(ball([0, -5, 5], [4.6, 4, 5]));
  fangs(jaw.posed({ stretch: [0.85, 0.85, 1] }), 0.7, 1, 18.2);
  return hide;
}
