import type { Carving } from '../relief/carving.ts';
import { oval } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';

// Every head faces right, with its eye near (322, 218) and its ear near (232, 242), so hair and helms fit all.

const SKULL = '172 305, 145 255, 136 195, 152 137, 195 100, 250 89, 303 101';
const NECK = '282 388, 282 425, 300 500!, 150 500!, 176 410, 183 348';
const SLIM_NECK = '274 380, 268 425, 288 500!, 160 500!, 188 410, 192 348';

/** From the forehead to under the chin. */
const PROFILES = {
  man: `334 135, 346 170, 354 197, 350 212, 361 234, 377 261, 373 271, 357 277, 358 285, 363 295, 354 302!, 360 310, 351 322, 355 342, 347 360, 322 366, 296 364, ${NECK}`,
  elder: `332 135, 344 170, 356 197, 351 211, 369 232, 383 266, 377 275, 357 278, 358 286, 361 296, 353 302!, 358 310, 350 322, 354 342, 346 360, 322 366, 296 364, ${NECK}`,
  elf: `333 135, 345 170, 351 197, 350 212, 360 236, 373 261, 369 269, 355 275, 356 284, 360 293, 351 300!, 357 308, 348 320, 351 339, 342 355, 318 358, 290 356, ${SLIM_NECK}`,
  woman: `333 135, 345 166, 347 194, 345 214, 351 236, 365 257, 362 265, 350 271, 351 279, 354 288, 346 295!, 351 302, 343 313, 345 329, 335 343, 310 343, 281 344, 264 372, 258 425, 288 500!, 160 500!, 188 410, 192 348`,
  hobbit: `335 135, 349 168, 351 196, 346 215, 353 235, 369 251, 368 264, 354 270, 355 279, 360 288, 351 295!, 356 303, 347 314, 348 330, 337 345, 314 352, 292 358, ${NECK}`,
} as const;

/** How strongly the bones show, and how far the mouth sits above a man's. */
const BUILDS: Record<keyof typeof PROFILES, { bone: number; up: number; back: number }> = {
  man: { bone: 1, up: 0, back: 0 },
  elder: { bone: 1.35, up: 0, back: 0 },
  elf: { bone: 0.65, up: 2, back: 3 },
  woman: { bone: 0, up: 7, back: 8 },
  hobbit: { bone: 0.1, up: 7, back: 3 },
};

/** A sculptor's eye: a ball between two lids, with a drilled pupil. */
function eye(carving: Carving, bone: number): void {
  carving.swell(331, 216, 20, 13, -5 - bone * 2.5).swell(321, 219, 14, 10, 5);
  carving
    .plane('300 222!, 317 212, 334 213!, 333 220, 333 227!, 318 228', -2.2, 0.6)
    .swell(322, 220, 9, 6, 2);
  carving.swell(328, 219, 3.6, 5.5, -3.4).cut('328 212, 327 219, 328 226', 8, 2);
  carving.cut('296 223, 315 210, 338 211', 6, -2.4).cut('296 224, 316 213.5, 339 214', 4.5, 4);
  carving.cut('299 214, 316 204, 335 205', 4, 1).cut('303 226, 319 232, 333 229', 5, -0.5 - bone * 0.6);
  carving.cut(`288 203, 316 ${189 + bone * 4}, 349 ${194 + bone * 7}`, 14 + bone * 7, -1.2 - bone * 3);
  carving.cut(`290 201, 316 ${188 + bone * 5}, 345 ${193 + bone * 7}`, 4.5 + bone * 2, 1.5 + bone);
}

export function head(
  carving: Carving,
  kind: keyof typeof PROFILES,
  name: MaterialName = 'ivory',
  smile = 0,
): void {
  const { bone, up, back } = BUILDS[kind];
  carving.mass(name, `${SKULL}, ${PROFILES[kind]}`, { rise: 27, round: 74, lift: 4, stiff: 40 });
  carving.plane(
    `236 262, 250 ${318 - up * 2}, 290 ${349 - up * 2}, 335 ${366 - up * 2}, 420 380, 420 100, 230 120`,
    6.5,
    6.5 - bone * 2.4,
  );
  carving.swell(268, 368, 36, 16, -4, 25).cut('222 296, 240 380, 276 456', 40, -3.5 * bone - 1);
  carving.swell(296, 250, 34, 19, 3 + bone * 2, -12).swell(308, 272, 27, 27, 7 - bone * 5.5);
  carving
    .swell(288, 296, 26, 20, -bone * 2.2)
    .swell(286, 182, 24, 24, -bone * 2.2)
    .swell(334, 341 - up * 1.6, 17, 15, 4);
  carving.at(256 - back * 0.4, 256, 1, () => eye(carving, bone));
  carving.at(256 - back, 256 - up * 0.8, 1, () => {
    carving
      .swell(344, 240, 7, 18, -1.5)
      .swell(366, 261, 9, 9, 2.5)
      .plane(oval(351, 265, 9 + bone * 2, 7 + bone * 2), 2 + bone, 1.8);
    carving.cut('348 253, 339 261, 342 273', 5, 0.5 + bone * 0.8).cut('350 272, 357 269, 366 270', 5, 3);
    carving.cut(`340 260, 326 282, 320 ${304 + bone * 4}`, 12, 0.1 + bone * 1.6 + Math.max(smile, 0) * 0.15);
  });
  carving.at(256 - back, 256 - up, 1, () => {
    carving.swell(352, 297, 13, 4, 2.2, -10).swell(351, 308, 11, 4.5, 2.8, 10).swell(345, 321, 13, 5, -2);
    carving.cut(`358 302, 344 302, 328 ${305 - smile}`, 4.5, 3).swell(328, 304 - smile, 4.5, 5, -2);
  });
  if (kind === 'elder')
    for (const line of [
      '300 160, 322 156, 342 162',
      '296 176, 322 171, 346 178',
      '298 226, 288 230, 280 238',
      '304 238, 318 241, 332 236',
    ])
      carving.cut(line, 5, 1.1);
}

export function ear(carving: Carving, kind: 'round' | 'leaf' | 'elf', name: MaterialName = 'ivory'): void {
  const tip = { round: '232 211, 216 218', leaf: '230 208, 206 196!', elf: '228 202, 186 164!' }[kind];
  const hollow = { round: '226 222', leaf: '216 212', elf: '202 188' }[kind];
  carving.mass(name, `249 228, ${tip}, 211 240, 222 264, 238 278, 249 268`, {
    rise: 4,
    round: 7,
    lift: 3,
    stiff: 12,
  });
  carving.cut(`240 226, 231 219, ${hollow}`, 8, 2.5).cut(`${hollow}, 220 240, 231 263`, 8, 3);
  carving.swell(239, 247, 7, 11, -6).swell(248, 248, 4, 6, 2.5);
}

const BRUTES = {
  /** Heavy, with a short nose and a jaw thrust out. */
  uruk: '326 138, 342 172, 366 196, 354 213!, 362 228, 378 248, 372 262, 360 266!, 372 284, 373 294!, 332 306!, 374 318!, 378 330, 370 344, 371 364, 352 382, 312 384, 298 402, 320 500!, 110 500!, 150 400, 166 345',
  /** Lean, with a hooked nose and a sharp chin. */
  goblin:
    '324 140, 338 172, 360 196, 350 211!, 378 228, 398 262, 396 284!, 378 270, 358 270!, 366 286, 365 294!, 322 300!, 360 320!, 358 334, 366 362!, 334 362, 296 352, 276 384, 280 500!, 140 500!, 166 410, 184 348',
} as const;

export function orcHead(carving: Carving, kind: keyof typeof BRUTES, name: MaterialName): void {
  const jaw = kind === 'uruk' ? 0 : -10;
  carving.mass('void', `320 292!, ${368 + jaw} 288!, ${368 + jaw} 324!, 320 312!`, { rise: 0, lift: 1 });
  carving.mass(name, `${SKULL}, ${BRUTES[kind]}`, { rise: 20, round: 56, lift: 5, stiff: 40 });
  carving.plane(
    `232 262, 240 ${336 + jaw}, 290 ${372 + jaw * 2}, 350 ${388 + jaw * 2}, 430 390, 430 100, 230 120`,
    7,
    3,
  );
  carving.cut('214 296, 230 390, 280 470', 44, -6).cut('180 340, 176 410, 150 470', 26, -3);
  carving
    .swell(298, 250, 38, 14, 9, -18)
    .swell(286, 292, 24, 22, -6)
    .swell(282, 180, 24, 22, -5)
    .swell(262, 316, 20, 30, 4);
  carving.swell(328, 218, 24, 13, -9, 12).cut('280 186, 322 192, 364 208', 28, -9);
  carving
    .inlay('void', '296 210!, 322 210, 345 219!, 324 231, 306 224', 2)
    .inlay('flame', '304 214!, 322 215, 338 221!, 322 226', -2);
  carving
    .plane(oval(352, 255, 13, 10), 4, 1.6)
    .cut('352 241, 338 250, 342 265', 6, 2.4)
    .cut('350 263, 358 259, 369 260', 7, 4);
  carving
    .cut('338 250, 316 280, 308 312, 320 344', 11, 4)
    .cut('320 300, 344 288, 372 286', 12, -3)
    .cut('320 312, 346 324, 374 330', 14, -4);
  for (const line of [
    '286 150, 312 152, 334 164',
    '288 166, 316 169, 340 182',
    '342 222, 350 227, 358 226',
    '340 232, 352 236, 364 234',
    '298 234, 314 239, 332 236',
    '330 346, 348 344, 366 348',
  ])
    carving.cut(line, 5, 1.8);
  carving.join(() =>
    carving.at(256 + jaw, 256, 1, () => {
      for (const tooth of [
        '340 299!, 350 296!, 347 310!',
        '361 293!, 371 292!, 368 309!',
        '347 315!, 353 296, 362 274!, 363 298, 362 319!',
      ])
        carving.mass('bone', tooth, { rise: 3, round: 5, lift: 1 });
    }),
  );
}

export function orcEar(carving: Carving, name: MaterialName, reach = 1): void {
  carving.at(256, 256, reach, () => {
    carving.mass(
      name,
      '252 226, 226 204, 186 192, 140 166!, 166 218, 184 232!, 194 228!, 194 244!, 222 270, 246 274',
      { rise: 5, round: 9, lift: 4 },
    );
    carving
      .plane('238 232, 214 214, 166 190!, 204 228, 228 258, 240 254', -5, 2)
      .swell(236, 246, 8, 10, -5)
      .cut('190 208, 216 228, 226 250', 8, -2.5);
  });
}
