import type { Carving, Design } from '../relief/carving.ts';
import type { Point } from '../relief/curves.ts';
import { smoothstep } from '../relief/fields.ts';
import type { MaterialName } from '../relief/materials.ts';
import { clouds } from '../relief/textures.ts';
import { eyes, mouth, nose, type Face } from './features.ts';

// Every head is turned three quarters to the right, with its eyes at (264, 238) and (349, 237) and its ear near
// (184, 262), so hair and helms fit all.

export const MAN: Face = {
  skin: 'weathered',
  iris: 0x6c8490,
  browColour: 0x2a160c,
  browWidth: 13,
  shadow: 0x6a3024,
  flush: 0xd0604a,
  lip: 0xac5848,
  bone: 1,
  age: 0.3,
  jaw: 1,
  length: 1,
  eyeSize: 1,
  eyeOpen: 0.85,
  gaze: 0.4,
  frown: 0.3,
  quirk: 0,
  noseLength: 1,
  noseWidth: 1,
  noseHook: 0.3,
  mouthWidth: 1,
  lips: 0.8,
  smile: 0,
  smirk: 0,
  gape: 0,
  feral: false,
};
export const ELF: Face = {
  ...MAN,
  skin: 'fair',
  shadow: 0x8c4c40,
  flush: 0xec8878,
  lip: 0xcc7064,
  browWidth: 8,
  bone: 0.55,
  age: 0,
  jaw: 0.86,
  eyeSize: 1.08,
  noseWidth: 0.8,
  noseHook: 0,
  mouthWidth: 0.86,
  lips: 0.9,
};
export const WOMAN: Face = {
  ...ELF,
  bone: 0.1,
  jaw: 0.8,
  length: 0.92,
  eyeSize: 1.16,
  eyeOpen: 1,
  noseLength: 0.95,
  noseWidth: 0.72,
  noseHook: -0.3,
  mouthWidth: 0.82,
  lips: 1.2,
  lip: 0xc8484c,
};
export const HOBBIT: Face = {
  ...MAN,
  skin: 'ruddy',
  shadow: 0x84402c,
  flush: 0xe85c48,
  lip: 0xc86050,
  browWidth: 11,
  bone: 0.1,
  age: 0,
  length: 0.88,
  eyeSize: 1.14,
  eyeOpen: 1.05,
  noseLength: 0.92,
  noseHook: -0.5,
  lips: 0.85,
};
export const ORC: Face = {
  ...MAN,
  skin: 'olive',
  iris: 0xd02808,
  browColour: 0x14100a,
  browWidth: 14,
  shadow: 0x1c140c,
  flush: 0x904828,
  lip: 0x482018,
  bone: 1.7,
  age: 0.9,
  jaw: 1.14,
  eyeOpen: 0.85,
  frown: 1.4,
  noseLength: 0.72,
  noseWidth: 1.4,
  noseHook: -0.4,
  mouthWidth: 1.36,
  lips: 0.6,
  smile: -0.3,
  gape: 0.6,
  feral: true,
};

/** Gives whatever is carved on a head, such as its beard, the shape of that face. */
export function shaped(carving: Carving, { jaw, length }: Face, design: Design): void {
  const shape = ([x, y]: Point): Point => [
    308 + (x - 308) * (1 + (jaw - 1) * smoothstep(250, 380, y)),
    y > 240 ? 240 + (y - 240) * length : y,
  ];
  carving.bent(shape, design);
}

/** `dress` is laid between the neck and the chin. */
export function head(carving: Carving, face: Face, dress: Design): void {
  const { skin, bone, shadow, flush, smile, feral } = face;
  const chin = Math.round(face.gape * 26);
  carving.mass(skin, '204 290!, 340 320!, 332 390, 350 470!, 180 470!, 206 380', {
    rise: 12,
    round: 50,
    stiff: 40,
  });
  carving.cut('220 330, 250 400, 290 450', 34, -4).blush(shadow, 262, 376, 90, 40, 0.7, 15);
  dress(carving);
  shaped(carving, face, () => {
    const cheek = Math.round(376 - bone * 5);
    carving.mass(
      skin,
      `266 84, 334 100, 367 148, 378 204, 375 234, 382 270, ${cheek} 314, 361 ${354 + chin}, 348 ${384 + chin}, 318 ${395 + chin}, 278 ${386 + chin}, 224 ${350 + chin}, 196 304, 166 250, 160 178, 192 110`,
      { rise: 24, round: 70, lift: 4, stiff: 60 },
    );
    carving
      .swell(296, 290, 84, 150, 15)
      .swell(304, 160, 54, 36, 4)
      .swell(318, 374 + chin, 26, 16, 6);
    carving.swell(248, 276, 34, 18, 3 + bone * 2.6, 14).swell(364, 272, 14, 18, 3 + bone);
    carving
      .swell(262, 294, 28, 24, 4 - bone * 3 + smile * 3)
      .swell(240, 318, 24, 24, -bone * 3)
      .swell(216, 206, 18, 26, -bone * 3);
    carving.texture((x, y) => clouds(x * 2.4, y * 2.4) * (feral ? 0.9 : face.age * 0.3));
    carving.paint(
      shadow,
      `150 120!, 226 130, 222 200, 214 256, ${Math.round(232 + bone * 14)} 308, 250 350, 300 ${394 + chin}, 280 440!, 150 360!`,
      { opacity: 0.3 + bone * 0.1, soft: 10 },
    );
    carving.blush(flush, 258, 288, 30, 20, 0.42).blush(flush, 366, 286, 14, 20, 0.42);
    carving
      .blush(0xfff0d4, 316, 172, 36, 20, 0.28)
      .blush(0xfff0d4, 268, 268, 22, 8, 0.3, 8)
      .blush(0xfff0d4, 324, 374 + chin, 15, 8, 0.25);
    nose(carving, face);
    eyes(carving, face);
    mouth(carving, face);
  });
}

export function ear(carving: Carving, { skin, shadow, flush }: Face, kind: 'leaf' | 'elf'): void {
  const [tip, hollow] = kind === 'leaf' ? ['184 222, 156 206!', '168 222'] : ['180 216, 130 176!', '150 200'];
  carving.mass(skin, `204 248, ${tip}, 162 254, 176 286, 196 300, 206 286`, {
    rise: 6,
    round: 9,
    lift: 4,
    stiff: 20,
  });
  carving
    .cut(`196 246, 184 234, ${hollow}`, 10, 3)
    .cut(`${hollow}, 173 254, 186 282`, 10, 3)
    .swell(192, 264, 8, 13, -6);
  carving.blush(flush, 170, 236, 26, 36, 0.4).blush(shadow, 191, 264, 8, 14, 0.7);
}

/** A ragged ear, on the nearer side. */
export function orcEar(carving: Carving, name: MaterialName, reach = 1): void {
  carving.at(210, 268, reach, () => {
    carving.mass(
      name,
      '252 226, 226 204, 186 192, 140 166!, 166 218, 184 232!, 194 228!, 194 244!, 222 270, 246 274',
      { rise: 5, round: 9, lift: 4, stiff: 30 },
    );
    const hollow = '238 232, 214 214, 166 190!, 204 228, 228 258, 240 254';
    carving.plane(hollow, -5, 2).swell(236, 246, 8, 10, -5).cut('190 208, 216 228, 226 250', 8, -2.5);
    carving.paint(0x8c3424, hollow, { opacity: 0.55, soft: 3 });
  });
}
