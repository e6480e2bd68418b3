import { pointed, type Carving, type Design } from '../relief/carving.ts';
import { oval, spaced, times, type Point } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';

/** What makes a face its own. Sizes are shares of a man's, and moods run from -1 to 1. */
export interface Face {
  readonly skin: MaterialName;
  readonly iris: number;
  readonly browColour: number;
  readonly browWidth: number;
  /** The colours of its shadows, its cheeks and its lips. */
  readonly shadow: number;
  readonly flush: number;
  readonly lip: number;
  /** How strongly the bones and the lines show. */
  readonly bone: number;
  readonly age: number;
  /** The width of the jaw, and the length from the eyes to the chin. */
  readonly jaw: number;
  readonly length: number;
  readonly eyeSize: number;
  readonly eyeOpen: number;
  /** Positive looks ahead, to the right, and negative at the viewer. */
  readonly gaze: number;
  /** Positive scowls, and negative grieves. */
  readonly frown: number;
  /** Lifts the nearer brow alone. */
  readonly quirk: number;
  readonly noseLength: number;
  readonly noseWidth: number;
  readonly noseHook: number;
  readonly mouthWidth: number;
  readonly lips: number;
  readonly smile: number;
  /** Lifts the nearer corner of the mouth alone. */
  readonly smirk: number;
  readonly gape: number;
  /** Fangs, and yellow eyes. */
  readonly feral: boolean;
}

const INK = 0x1e0e0a;
const LIGHT = 0xfff2dc;
const FAR = 0.72;

/** A curve's text, with its figures rounded. */
const path = (text: TemplateStringsArray, ...figures: number[]): string =>
  String.raw(text, ...figures.map((figure) => figure.toFixed(1)));

/** Drawn about its middle, with x running from the nose towards the ear. */
function eye(carving: Carving, face: Face, near: boolean): void {
  const { eyeSize, eyeOpen: open, frown, shadow, age, bone, feral } = face;
  const [x, y, across] = near ? [264, 238, -1] : [349, 237, FAR];
  const frame = (size: number, design: Design): Carving =>
    carving.bent(([u, v]) => [x + u * across * size, y + v * size], design);
  const upper = path`-23 ${3 + frown}, -13 ${-8 * open + frown * 3.4}, 3 ${-11.5 * open + frown}, 16 ${-8 * open - frown}, 26 ${0 - frown * 2.4}`;
  const low = 4 + 5 * open - Math.max(face.smile, 0) * 3;
  frame(eyeSize, () => {
    carving.swell(-4, -2, 30, 17, -6 - bone * 2.5).swell(1, -1, 19, 12, 6);
    carving.blush(shadow, -6, -7, 31, 16, 0.42 + bone * 0.24).blush(shadow, -26, -4, 10, 15, 0.3);
    carving.line(shadow, path`-22 ${low + 3}, 0 ${low + 11}, 26 ${low + 2}`, 9, 0.15 + age * 0.5);
    carving.line(
      shadow,
      path`-24 ${-5 + frown * 3}, -10 ${-8 - 8 * open + frown * 3}, 8 ${-8 - 10 * open + frown}, 29 -7`,
      3.4,
      0.8,
    );
    if (age > 0.3)
      for (const fan of [-6, 4, 13])
        carving.line(shadow, path`28 ${fan * 0.3 + 2}, 44 ${fan + 2}`, 2.6, age * 0.7);
    carving.inlay(
      'eye',
      path`-23 ${3 + frown}!, -13 ${-8 * open + frown * 3.4}, 3 ${-11.5 * open + frown}, 16 ${-8 * open - frown}, 26 ${0 - frown * 2.4}!, 14 ${low - 2}, 0 ${low}, -13 ${low - 2}`,
      0.6,
    );
    if (feral) carving.paint(0xffd030, oval(0, 0, 30), { on: 'eye' });
  });
  const [irisX, radius] = [x + face.gaze * (near ? 7 : 5) + (near ? 1 : -1), (feral ? 8.5 : 11) * eyeSize];
  const disc = (colour: number, share: number, dx = 0, dy = 0, opacity = 1): Carving =>
    carving.paint(
      colour,
      oval(irisX + dx, y - 1.5 + dy, radius * share * (near ? 1 : 0.86), radius * share),
      { on: 'eye', opacity },
    );
  disc(INK, 1);
  disc(face.iris, 0.84);
  disc(LIGHT, 0.42, -1.5, radius * 0.42, 0.3);
  disc(INK, 0.45);
  frame(eyeSize, () => {
    carving.paint(
      INK,
      path`-30 0!, -13 ${-8 * open + frown * 3.4 + 4}, 3 ${-11.5 * open + frown + 5}, 30 2!, 0 -30!`,
      { on: 'eye', opacity: 0.45, soft: 1.4 },
    );
    carving.line(shadow, path`-22 4, -12 ${low - 1}, 1 ${low + 1}, 15 ${low - 1}, 26 1`, 3, 0.9);
    carving.line(INK, upper, 6, 1, (along) => 0.45 + 0.55 * Math.sin(along * 2.6));
  });
  disc(0xffffff, 0.24, radius * 0.36, -radius * 0.18 * open);

  const lift = (near ? face.quirk * 9 : 0) + (eyeSize - 1) * 14 + (open - 1) * 8;
  const brow = path`-31 ${-22 + frown * 11 - lift * 0.4}, -11 ${-28 + frown * 6 - lift}, 13 ${-31 - lift}, 36 ${-21 - frown * 6 - lift}`;
  frame(1, () => {
    carving.cut(brow, 28, -2 - bone * 3.5);
    carving.line(
      face.browColour,
      brow,
      face.browWidth,
      0.95,
      (along) => Math.min(0.6 + along * 4, 1) * pointed(along),
    );
    for (const [u, v] of spaced(brow, 13).slice(0, -5))
      carving.line(
        face.browColour,
        path`${u - 2} ${v + face.browWidth * 0.2}, ${u + 12} ${v - face.browWidth * 0.28}`,
        3.4,
        0.5,
      );
  });
}

export function eyes(carving: Carving, face: Face): void {
  const { frown, shadow, age } = face;
  for (const near of [true, false]) eye(carving, face, near);
  if (frown > 0.4)
    for (const furrow of ['300 196, 305 210, 304 224', '321 196, 317 209, 319 222'])
      carving.cut(furrow, 6, frown * 1.6).line(shadow, furrow, 3.6, frown * 0.6);
  if (age > 0.3 || frown < -0.5)
    for (const y of [170, 185])
      carving.cut(path`246 ${y + 2}, 280 ${y - 4}, 314 ${y + frown * 4 - 2}, 356 ${y - 2}`, 6, 0.4 + age);
}

export function nose(
  carving: Carving,
  { noseLength, noseWidth, noseHook: hook, shadow, flush, bone }: Face,
): void {
  const shape = ([x, y]: Point): Point => [
    314 + (x - 314) * (1 + (noseWidth - 1) * Math.min(Math.max((y - 230) / 60, 0), 1)),
    232 + (y - 232) * noseLength,
  ];
  carving.bent(shape, () => {
    const bridge = path`320 228, ${326 + hook * 7} 254, ${338 + hook * 5} 278, ${344 + hook * 2} ${292 + hook * 4}, 336 ${303 + hook * 5}`;
    carving.plane(`308 224, ${bridge}, 318 304, 306 280`, 5, 3);
    carving.cut(
      path`312 214, ${316 + hook * 5} 254, ${328 + hook * 3} 292`,
      34,
      -7 - Math.min(bone, 1) * 3,
      (along) => 0.4 + along * 0.6,
    );
    carving.swell(330, 291 + hook * 3, 12, 10, 4).swell(303, 296, 10, 9, 6);
    carving.blush(flush, 326, 290, 20, 14, 0.42).line(shadow, '298 232, 303 262, 298 288', 18, 0.3);
    carving.blush(shadow, 316, 309, 21, 6, 0.6);
    carving
      .line(shadow, bridge, 4.4, 0.55 + Math.min(bone, 1) * 0.3)
      .line(shadow, '302 284, 293 294, 296 303, 304 305', 4, 0.9);
    carving.line(INK, path`304 302, 312 300, 322 ${305 + hook * 2}`, 6, 0.85);
    carving
      .line(LIGHT, path`314 234, ${319 + hook * 6} 258, ${329 + hook * 3} 282`, 9, 0.45)
      .blush(LIGHT, 331, 288, 5, 4, 0.65);
  });
}

/** Drawn about the middle of the line between the lips. */
export function mouth(carving: Carving, face: Face): void {
  const { mouthWidth, lips, smile, smirk, gape, shadow, lip, feral, age, bone } = face;
  const drop = gape * 38;
  const shape = ([u, v]: Point): Point => [
    319 + u * mouthWidth * (u > 0 ? FAR : 1),
    333 + v - Math.min((u / 36) ** 2, 1.3) * (smile * 10 + (u < 0 ? smirk * 9 : 0)),
  ];
  const fold = Math.min(age * 0.45 + Math.abs(smile) * 0.3 + gape * 0.4 + bone * 0.1, 0.85);
  const [left, right] = [319 - 46 * mouthWidth, 319 + 33 * mouthWidth];
  for (const crease of [
    path`292 290, ${left + 3} 310, ${left - 2} ${338 - smile * 8 + drop * 0.5}`,
    path`347 296, ${right} 312, ${right + 2} ${332 - smile * 8}`,
  ])
    carving.cut(crease, 12, fold * 3).line(shadow, crease, 5, fold * 0.8);
  carving.bent(shape, () => {
    const side = drop * 0.35;
    carving
      .swell(0, 0, 36, 20, 4)
      .swell(0, drop + 8, 20, 6, 3 * lips)
      .swell(0, -4, 22, 4, 2 * lips);
    carving.blush(shadow, -3, drop + 11 + lips * 9, 20, 5.5, 0.6);
    carving.paint(
      lip,
      path`-35 ${side}!, -22 ${-5 * lips - gape * 3}, -7 ${-8 * lips - 1}, 0 ${-6 * lips - 1}!, 7 ${-8 * lips - 1}, 22 ${-5 * lips - gape * 3}, 35 ${side}!, 20 ${drop + 9 * lips}, 0 ${drop + 12 * lips}, -20 ${drop + 9 * lips}`,
      { opacity: 0.8, soft: 0.8 },
    );
    carving.line(shadow, '-32 -1, -10 -4, 10 -4, 32 -1', 7 * lips, 0.5);
    carving.line(LIGHT, path`-10 ${drop + 6 * lips}, 14 ${drop + 5.5 * lips}`, 4, 0.4);
    if (!gape) {
      const parting = '-38 0, -24 0.5, -9 -1, 0 1, 9 -1, 24 0.5, 38 0';
      carving
        .cut(parting, 5, 2)
        .line(0x3a1410, parting, 4.6, 0.95, (along) => 0.7 + Math.abs(along - 0.5) * 0.6);
      carving.blush(shadow, -38, 0, 5, 5, 0.6).blush(shadow, 38, 0, 5, 5, 0.6);
      return;
    }
    const opening = path`-36 ${side}, -27 -2, 0 -1, 27 -2, 36 ${side}, 24 ${drop - 1}, 0 ${drop + 1}, -24 ${drop - 1}`;
    carving.inlay('eye', opening, 2.5).paint(0x240606, oval(0, drop / 2, 60), { on: 'eye' });
    if (gape > 0.5) carving.paint(0xa43430, oval(0, drop, 20, drop * 0.36), { on: 'eye', soft: 2 });
    if (!feral) {
      carving.paint(0xf6ecd8, '-29 -6!, 29 -6!, 27 5, 0 8, -27 5', { on: 'eye' });
      return;
    }
    const tooth = (u: number, root: number, length: number, half: number): Carving =>
      carving.paint(
        0xe4d09c,
        path`${u - half} ${root}!, ${u + half} ${root}!, ${u + half * 0.6} ${root + length * 0.6}, ${u * 1.06} ${root + length}!, ${u - half * 0.7} ${root + length * 0.6}`,
      );
    for (const u of times(6, (share) => share * 40 - 20))
      tooth(u, -2, Math.abs(u) > 15 ? 17 : 9 + Math.sin(u * face.jaw * 5) * 3, 3.7);
    for (const u of [-13, -4, 5, 14]) tooth(u, drop + 1, -8, 3.6);
    for (const u of [-28, 29]) tooth(u, drop - 1, -14 - drop * 0.42, 5);
  });
}
