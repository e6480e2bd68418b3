import type { Clay, Piece } from '../clay/clay.ts';
import { noise } from '../clay/patterns.ts';
import { ball, both, plate, posed, rods, strand, type Field, type Shape } from '../clay/shapes.ts';
import { bell, clamp01, mix, norm, smoothstep, times } from '../clay/space.ts';
import { STUFFS, type StuffName } from '../clay/stuffs.ts';
import { skull, type Bones } from './skull.ts';

/** A head is modelled at life size, in centimetres. Factors are 1 and offsets 0 in the canon. */
export interface Face extends Bones {
  readonly skin?: StuffName;
  readonly nose?: {
    readonly long?: number;
    readonly out?: number;
    readonly wide?: number;
    readonly hook?: number;
  };
  /** Factors for the mouth's width and the lips' fullness. */
  readonly mouth?: number;
  readonly lips?: number;
  readonly smile?: number;
  /** Draws the upper lip off the teeth. */
  readonly snarl?: number;
  readonly fangs?: number;
  /** A factor for how wide the eyes are open. */
  readonly lids?: number;
  /** A factor for their size. */
  readonly eyes?: number;
  readonly gaze?: readonly [number, number];
  readonly iris?: number;
  /** A factor for the weight of the lash line. */
  readonly lashes?: number;
  /** The tint of the lips, and of the cheeks. */
  readonly rouge?: readonly [lips: number, cheeks: number];
  readonly freckles?: boolean;
  /** How far the brow on our right is raised. */
  readonly cocked?: number;
  /** What burns in the eyes, in place of an iris. */
  readonly burning?: StuffName;
  /** Negative for care or sorrow. */
  readonly frown?: number;
  readonly age?: number;
  readonly brows?: readonly [StuffName, number];
  /** How far the ears run to a point. */
  readonly ears?: number;
  readonly neck?: number;
}

export const WOMAN: Face = {
  slight: 1.1,
  youth: 0.8,
  brow: -0.4,
  cheeks: 0.2,
  cheekbones: -0.15,
  jaw: -0.15,
  chin: -0.2,
  smile: 0.25,
  nose: { wide: 0.8, out: 0.74, long: 0.94, hook: -0.3 },
  mouth: 0.86,
  lips: 1.2,
  neck: 0.7,
  eyes: 1.22,
  lids: 1.05,
  lashes: 1.7,
};

const EYE = { x: 3.15, z: 6.55, radius: 1.42 };

/** The heights of the upper and the lower lip's inner edge. */
function lipLines({
  mouth = 1,
  smile = 0,
  snarl = 0,
  gape = 0,
  slight = 0,
}: Face): (x: number) => [number, number] {
  return (x) => {
    const out = Math.min(x / (2.4 * mouth), 1.2);
    const line =
      -6.85 +
      slight * 0.4 -
      gape * 0.3 +
      (smile * 0.55 - 0.1) * out * out -
      0.1 * bell(out / 0.2) +
      0.05 * bell((out - 0.38) / 0.2);
    const open = Math.sqrt(Math.max(1 - out ** 3, 0));
    return [
      line + open * (gape * 0.3 + snarl * (0.45 + 0.55 * bell((out - 0.6) / 0.3))),
      line - open * gape * 0.7,
    ];
  };
}

/** Lips, folds and wrinkles, as a height over the front of the skull. */
function modelling(face: Face): Field {
  const { mouth = 1, lips = 1, age = 0, frown = 0, smile = 0, snarl = 0, gape = 0 } = face;
  const lines = lipLines(face);
  const fold = age * 0.17 + Math.max(smile, 0) * 0.04 + snarl * 0.25 + gape * 0.04;
  return (signed, y, z) => {
    if (z < 3) return 0;
    const x = Math.abs(signed);
    let height = 0;
    if (y < -3) {
      const out = x / (2.4 * mouth);
      const [upper, lower] = lines(x);
      const full = Math.max(1 - out * out, 0);
      const swell = smoothstep(1.12, 0.15, out);
      if (y > (upper + lower) / 2) {
        const tall = lips * (0.7 * full - 0.17 * bell(out / 0.15)) + 0.03;
        const up = Math.max(y - upper, 0);
        height +=
          swell *
          lips *
          (up < tall ? mix(-0.12, 0.4, Math.sin((up / tall) * 1.45)) : 0.395 * Math.exp((tall - up) / 0.55));
        height +=
          smoothstep(tall * 0.7, tall * 1.3, up) *
          smoothstep(-4.5, -5.2, y) *
          (0.05 * bell((x - 0.5) / 0.25) - 0.09 * bell(x / 0.3));
      } else {
        const tall = lips * 0.98 * full ** 0.8 + 0.03;
        const down = Math.max(lower - y, 0) / tall;
        height +=
          swell *
          lips *
          (down < 0.55 ? mix(-0.12, 0.42, Math.sin((down / 0.55) * 1.57)) : 0.42 * bell((down - 0.55) / 0.5));
      }
      height -=
        0.16 * bell((y - upper) / 0.08) * smoothstep(1.08, 0.92, out) +
        0.16 * bell(norm(x - 2.42 * mouth, y - upper) / 0.38);
      // The fold from the nose's wing round the corner of the mouth, with the cheek lying over it.
      const across = x - (1.85 + (2.4 * mouth - 1.05) * Math.sin(clamp01((-3.7 - y) / 4.2) * 1.7));
      height +=
        fold *
        bell((y + 5.6 + gape * 0.3) / (2 + gape * 0.4)) *
        smoothstep(-3, -4, y) *
        (bell((across - 0.6) / 0.65) - bell(across / 0.22));
    }
    if (y > -3.5) {
      const socket = norm((x - 3) / 1.5, y - 0.1);
      height -= age * 0.13 * bell((socket - 1.4) / 0.16) * smoothstep(-0.3, -0.9, y);
      height +=
        Math.abs(frown) *
        (0.3 * bell(norm(x - 1.2, y - 1.5 + frown * 0.35) / 0.85) -
          Math.min(0.06 + age * 0.16, 0.2) * bell((x - 0.3 - (y - 1) * 0.14) / 0.14) * bell((y - 1.9) / 1));
      height -=
        age *
        0.09 *
        bell((y - 4.4) / 1.7) *
        bell(x / 4.6) *
        (0.5 +
          0.5 *
            Math.sin(
              y * 5.6 - Math.cos(x * 0.9) * 1.1 * -Math.sign(frown + 0.01) + noise(signed * 0.4, y * 0.5, 0),
            )) **
          3;
      height -= age * 0.07 * bell((x - 5.4) / 0.55) * bell(y / 1.1) * Math.sin(Math.atan2(y, x - 3.9) * 15);
    }
    return (height / 0.7) * smoothstep(3, 5, z);
  };
}

function nose(
  skin: Piece,
  { youth = 0, nose: { long = 1, out = 1, wide = 1, hook = 0 } = {}, muzzle = 0, brow = 0 }: Face,
): void {
  const [y, base] = [-3.75 * long, 8.75 + muzzle * 0.5];
  const tip = base + 1.85 * out;
  const root = 8.55 + brow * 0.3;
  skin
    .add(
      rods([
        [0, -0.6, 7.7, 0.85],
        [0, y + 0.7, base + 0.1, 1.2 * wide],
      ]),
      0.9,
    )
    .add(
      strand([
        [0, 0.9, root, 0.62],
        [0, y * 0.42, mix(root, tip, 0.52) + hook * 0.55 + 0.1, 0.58 * wide],
        [0, y + 0.2, tip + 0.1, 0.55 * wide],
      ]),
      0.8,
    )
    .add(ball([0, y - hook * 0.25, tip], [0.8 * wide, 0.7, 0.78]), 0.4)
    .add(
      rods([
        [0, y - 0.4 - hook * 0.25, tip - 0.15, 0.38],
        [0, y - 0.85, base + 0.4, 0.34],
      ]),
      0.3,
    )
    .add(
      both(
        rods([
          [0.4 * wide, y, tip - 0.5, 0.45],
          [1.05 * wide, y - 0.18, base + 0.05, 0.68 - youth * 0.08],
        ]),
      ),
      0.2 + youth * 0.22,
    )
    .cut(
      both(
        rods([
          [0.55 * wide, y - 0.8, tip - 0.7, 0.16],
          [0.85 * wide, y - 0.88, base + 0.55, 0.26],
        ]),
      ),
      0.16,
    );
}

function eyes(
  head: Clay,
  skin: Piece,
  {
    iris = 0x80582c,
    lashes = 1,
    lids = 1,
    frown = 0,
    gaze = [0, 0],
    burning,
    brow = 0,
    youth = 0,
    eyes: size = 1,
  }: Face,
): void {
  const sized = (shape: Shape, side = 1): Shape =>
    posed(shape, { size, at: [side * EYE.x * (1 - size), 0, 7.9 * (1 - size)] });
  const margins = (x: number): [top: number, bottom: number, out: number] => {
    const out = (x - EYE.x) / 1.45;
    const arch = 1 - out * out;
    const line = out * (0.08 + frown * 0.13) - 0.1;
    return [line + arch * (0.6 * lids - 0.1 * out * (1 - frown)), line - arch * (0.37 + 0.08 * out), out];
  };
  const lashLine: Field = (x, y, z) => {
    const [top, , out] = margins(Math.min(x, EYE.x + 1.45));
    return Math.max(
      0.7 * (Math.abs(y - top - 0.04) - lashes * (0.12 + 0.05 * out)),
      Math.abs(x - EYE.x - 0.1 * lashes) - 1.5,
      5.9 - z,
    );
  };
  const opening: Field = (x, y, z) => {
    const [top, bottom, out] = margins(x);
    return Math.max((0.8 * Math.max(y - top, bottom - y)) / norm(1, out * 0.6), 5.9 - z);
  };
  skin
    .add(both(sized(ball([EYE.x, -0.08, EYE.z], [1.68, 1.2, 1.52]))), 0.62 + youth * 0.3)
    .add(both(sized(ball([EYE.x - 0.05, 0.2, EYE.z + 0.1], [1.7, 1.15, 1.7]))), 0.1)
    .add(
      both(
        strand([
          [1.7, 1.25 - frown * 0.5, 8.1 + brow * 0.7, 0.45],
          [3.2, 1.42 - frown * 0.25, 7.95 + brow * 0.7, 0.55],
          [4.8, 0.95, 6.75 + brow * 0.5, 0.5],
        ]),
      ),
      0.35 + youth * 0.3,
    )
    .cut(both(sized([opening])), 0.07);
  if (!burning)
    skin.wash(both(sized([lashLine])), 0x38242a, 0.05).wash(both(sized([opening])), 0xc09090, 0.16);
  for (const side of [-1, 1]) {
    const eye = head
      .posed({ size, at: [side * EYE.x * (1 - size), 0, 7.9 * (1 - size)] })
      .piece(burning ?? 'eye')
      .add(ball([side * EYE.x, 0, EYE.z], [1.55, EYE.radius, EYE.radius]));
    const [x, y] = [side * EYE.x + gaze[0], 0.15 + gaze[1]];
    const z = EYE.z + Math.sqrt(EYE.radius ** 2 - gaze[0] ** 2 - y * y);
    if (burning) eye.stain(ball([x, y, z], 0.42), 'flame');
    else
      eye
        .wash(ball([x, y - 0.05, z], 0.66), iris, 0.04)
        .wash([(u, v, w) => Math.abs(norm(u - x, v - y + 0.05, w - z) - 0.62) - 0.07], 0x707070, 0.1)
        .wash(ball([x, y - 0.03, z], 0.31), 0x181418, 0.04)
        .wash([(u, v) => 0.7 * (margins(Math.abs(u))[0] - 0.14 - v)], 0x807478, 0.16)
        .stain(ball([x + 0.2, y + 0.06, z - 0.02], 0.115), 'starlight');
  }
}

function ear(point: number): [Shape, Shape] {
  const [u, v] = [1.7 + point * 0.85, 2.5 + point * 0.9];
  const tip = [u, v, 0.3, point ? 0.14 : 0.3];
  const rim = [
    ...strand([[0.3, 0.5, 0.1, 0.2], [0.2, 1.7, 0.25, 0.3], [u * 0.55, v * 0.72 + 0.6, 0.3, 0.3], tip]),
    ...strand([
      tip,
      [2.6 + point * 0.3, 1 + point * 0.2, 0.3, 0.3],
      [2, -1.1, 0.3, 0.28],
      [0.7, -2.2, 0.2, 0.5],
    ]),
  ];
  const inner = strand([
    [u * 0.7, v * 0.66, 0, 0.15],
    [1.8, 0.5, 0.15, 0.28],
    [1.1, -1.2, 0.2, 0.26],
  ]);
  const shell = plate(
    `-0.4 1.2!, ${u * 0.55} ${v * 0.72 + 0.6}, ${u} ${v}!, ${2.6 + point * 0.3} ${1 + point * 0.2}, 2 -1.1, 0.6 -2.4, -0.4 -1!`,
    0.22,
  );
  const pose = { at: [6.55, -1.7, 0.7], turn: 62 - Math.min(point * 9, 34) } as const;
  return [
    both(posed([...rim, ...inner, ...shell], pose)),
    both(posed(ball([0.75, -0.2, 0.6], [0.6, 0.8, 0.7]), pose)),
  ];
}

function openMouth(head: Clay, skin: Piece, face: Face): void {
  const { mouth = 1, muzzle = 0, gape = 0, fangs = 0, smile = 0, burning } = face;
  const lines = lipLines(face);
  const cavity: Field = (x, y, z) => {
    const [upper, lower] = lines(Math.abs(x));
    return Math.max(0.6 * Math.max(y - upper, lower - y), Math.abs(x) - 2.38 * mouth, 5 - z);
  };
  skin
    .cut([cavity], 0.15)
    .stain(
      [(x, y, z) => Math.max(cavity(x, y, z) - 0.2, z - 8.1 - muzzle + x * x * 0.17)],
      burning ? 'void' : 'hollow',
    );
  // A grin shows one even row.
  if (smile > 1 && !fangs) {
    head
      .piece('eye')
      .add(ball([0, -6.3, 5.6], [2.8 * mouth, 4, 3.3]))
      .keep([(x, y) => 0.7 * (Math.abs(y - lines(Math.abs(x))[0]) - 0.62)]);
    return;
  }
  const teeth = head.piece(fangs ? 'bone' : 'white');
  times(fangs ? 8 : 10, (share, index) => {
    const x = mix(-1.9, 1.9, share) * mouth;
    const z = 8.65 + muzzle * 0.85 - (x / mouth) ** 2 * 0.3;
    const long = fangs * (index === 1 || index === 6 ? 0.75 : 0.25 + 0.15 * noise(index, fangs, 0));
    const [top, bottom] = [lines(Math.abs(x))[0], lines(Math.abs(x) * 0.8)[1]];
    teeth.add(
      rods([
        [x, top + 0.4, z, 0.27 * mouth],
        [x, fangs ? top - 0.4 - long : -7, z + 0.05, fangs ? 0.08 : 0.25],
      ]),
    );
    teeth.add(
      rods([
        [x * 0.88, bottom - 0.3, z - gape * 0.3 - 0.15, 0.26 * mouth],
        [
          x * (0.88 + long * 0.12),
          bottom + 0.05 + (index % 7 ? 0.3 * fangs : fangs),
          z - gape * 0.3 + long * 0.4,
          fangs ? 0.08 : 0.23,
        ],
      ]),
    );
  });
  if (gape > 1.5)
    head
      .piece(burning ? 'coals' : 'honey')
      .add(ball([0, -7.2 - gape * 0.9, 5.8 + muzzle * 0.6], [1.6, 0.8, 2]));
}

/** Paints a face in zones: red across the cheeks, nose and lips, and cool round the eyes and jaw. */
function complexion(skin: Piece, face: Face): void {
  const { mouth = 1, lips = 1, youth = 0, freckles, rouge = [0xe8bcbc, 0xfcd4d0] } = face;
  const lines = lipLines(face);
  const lipsBy =
    (fullness: number): Field =>
    (x, y, z) => {
      const [upper, lower] = lines(Math.abs(x));
      const out = Math.abs(x) / (2.4 * mouth);
      const full = Math.max(1 - out * out, 0) * lips * fullness;
      return (
        0.7 *
        Math.max(
          y - upper - full * (0.66 - 0.16 * bell(out / 0.15)) - 0.07,
          lower - full * 0.85 - 0.07 - y,
          Math.abs(x) - 2.55 * mouth,
          5 - z,
        )
      );
    };
  skin
    .wash([lipsBy(1)], rouge[0], 0.1)
    .wash([lipsBy(0.03)], 0x906068, 0.07)
    .wash(both(ball([4.2, -3.1, 7.6], [1.7, 1.4, 2])), rouge[1], 1.7)
    .wash(ball([0, -3.4, 10.6], 1), rouge[1], 1)
    .wash(both(ball([7.6, -0.5, -0.5], [1.2, 3.5, 2.4])), rouge[1], 1)
    .wash(both(ball([4.6, -8, 4.5], [2.4, 2, 3.5])), youth > 0.6 ? 0xece8ec : 0xd4d4d8, 1.8)
    .wash(ball([0, -12.2, 0.5], [6, 2.6, 4.6]), 0xc8b4b4, 1.2)
    .wash(both(ball([2.9, 0.35, 7.6], [1.9, 1.1, 1.7])), youth > 0.6 ? 0xd0b4b0 : 0xbca09c, 0.8);
  if (freckles)
    skin.wash(
      [(x, y, z) => 0.12 * (0.5 + (x / 7) ** 4 + ((y + 2.3) / 2.6) ** 2 - noise(x * 1.7, y * 1.7, z * 1.7))],
      0xe0c0a4,
      0.025,
    );
}

/** A head, with a neck that runs down into `body`. Returns its skin, on which hair and paint can be laid. */
export function head(at: Clay, body: Clay, face: Face): Piece {
  const {
    skin: stuff = 'weathered',
    neck = 1,
    frown = 0,
    cocked = 0,
    brows,
    ears,
    gape = 0,
    snarl = 0,
  } = face;
  const skin = at
    .piece(stuff)
    .add([skull(face)])
    .emboss(modelling(face), 0.7);
  nose(skin, face);
  eyes(at, skin, face);
  const isPainted = STUFFS[stuff].paint > 0;
  if (isPainted) complexion(skin, face);
  if (face.burning) skin.wash(both(ball([3, 0, 7.6], [2, 1.3, 2])), 0x686060, 0.8);
  if (brows) {
    const [hair, bushy] = brows;
    const arc = (raised: number): number[][] =>
      skin.on([
        [0.9, 1.45 - frown * 0.55 + raised * 0.3, 9.4, isPainted ? 0.27 : 0.2],
        [2.2, 1.7 - frown * 0.3 + raised * 0.8, 9.2, 0.34],
        [4.1, 1.95 + raised, 8.4, 0.28],
        [5.5, 1.25 + raised * 0.5, 6.6, 0.08],
      ]);
    const line = arc(0);
    const piece = at.piece(hair);
    for (const side of [-1, 1]) {
      const knots = (side > 0 ? arc(cocked) : line).map(([x, y, z, radius]) => [
        x * side,
        y,
        z,
        radius * bushy,
      ]);
      if (STUFFS[hair].silk)
        skin
          .stain(rods(knots.map(([x, y, z, radius]) => [x, y, z, radius * 0.85])), hair)
          .wash(rods(knots), 0xc0a8a0, 0.25);
      else piece.add(strand(knots, { flat: 0.5, grooves: bushy > 1 ? 2 : 0, from: [0, 0, 0] }));
    }
    if (bushy > 1.5)
      for (const [x, y, z] of line.slice(0, 7))
        piece.add(
          both(
            strand([
              [x, y - 0.1, z, 0.3],
              [x + 0.7, y + 0.25, z + 0.4, 0.3],
              [x + 1.7, y + 0.2 + (x - 2) * 0.2, z + 0.2, 0.05],
            ]),
          ),
        );
  }
  if (gape + snarl > 0) openMouth(at, skin, face);
  if (ears !== undefined) {
    const [shell, bowl] = ear(ears);
    skin.add(shell, 0.25).cut(bowl, 0.2);
  }
  skin.add(
    rods([
      [0, -4, -1.2, 5 * neck],
      [...at.find(body, [0, -1, -0.5]), 5.3 * neck],
    ]),
    0.7,
  );
  for (const side of [-1, 1])
    skin.add(
      rods([
        [side * 4.3 * neck, -4.5, -1.5, 1.4],
        [...at.find(body, [side * 1.4, -2.5, 4.8 * neck]), 0.9],
      ]),
      1.1,
    );
  return skin;
}
