import type { Power, Side } from '../../src/engine/index.ts';
import { icon, oval, star, type Drawing } from './pen.ts';

export const whiteTree: Drawing = (pen) =>
  pen.both((half) => {
    half.fill(
      'M257 130L248 140Q244 330 232 410Q220 462 160 478Q220 482 238 458Q236 486 214 502Q248 496 257 474z',
    );
    half.line('M250 372C200 330 130 372 92 322C76 296 104 276 120 296', 15);
    half.line('M250 318C206 270 140 296 112 240C102 212 134 200 144 222', 14);
    half.line('M252 262C222 222 180 226 166 176C162 150 192 146 196 166', 13);
    half.line('M254 204Q222 170 226 128M196 350Q176 392 140 390M200 286Q180 262 186 244', 11);
    half.fill('M257 84Q232 116 257 150z');
  });

const starredTree: Drawing = (pen) => {
  whiteTree(pen);
  for (let index = -3; index <= 3; index++)
    pen.fill(star(256 + Math.sin(index * 0.46) * 216, 254 - Math.cos(index * 0.46) * 216, 33, 6, 0.45));
};

export const lidlessEye: Drawing = (pen) => {
  pen.both((half) =>
    half.fill(
      'M257 0Q226 50 238 104Q204 86 208 40Q170 96 190 140Q150 130 146 86Q118 140 136 178Q104 180 90 146Q76 190 88 222Q50 252 0 262' +
        'Q60 280 96 318Q100 346 92 366Q124 356 142 356Q160 376 160 412Q188 388 206 390Q240 420 257 490z',
    ),
  );
  pen.cut(
    'M62 262Q160 232 196 190Q256 140 316 190Q352 232 450 262Q356 286 320 328Q256 384 192 328Q156 286 62 262z',
  );
  pen.fill(
    'M112 262Q180 240 208 204Q256 164 304 204Q332 240 400 262Q334 280 306 316Q256 360 206 316Q178 280 112 262z',
  );
  pen.cut('M256 150Q304 260 256 370Q208 260 256 150z');
};

export const whiteHand: Drawing = (pen) =>
  pen
    .fill('M150 270Q256 226 366 270Q380 400 320 470Q256 496 196 464Q150 400 150 270z')
    .line('M176 280L140 96M232 260L222 46M288 260L304 60M342 290L386 136', 50)
    .line('M200 420Q120 380 76 296', 56);

export const sword: Drawing = (pen) =>
  pen
    .over('M256 4L278 50L276 372H236L234 50z')
    .groove('M256 80V350', 7)
    .over('M176 356Q214 378 256 366Q298 378 336 356L332 390Q296 400 268 396V462H244V396Q216 400 180 390z', 12)
    .fill(oval(256, 482, 24));

export const crown: Drawing = (pen) =>
  pen
    .over('M96 360L50 170L160 256L256 110L352 256L462 170L416 360Q256 326 96 360z', 36)
    .fill(oval(256, 100, 30) + oval(48, 160, 26) + oval(464, 160, 26))
    .over('M100 384Q256 350 412 384L404 430Q256 398 108 430z');

export const ring: Drawing = (pen) =>
  pen
    .over(oval(256, 256, 220), 60)
    .cut(oval(256, 244, 150, 142))
    .groove('M104 356Q170 444 280 436', 20);

const arrow: Drawing = (pen) =>
  pen
    .lineOver('M256 80V480', 30)
    .fill('M256 0L306 110L256 90L206 110zM256 400L300 440V508L256 470L212 508V440z');

const bowAndArrow: Drawing = (pen) => {
  pen.line('M24 290L256 420L488 290', 18);
  pen.both((half) => half.fill('M257 136C130 136 110 268 8 262L16 302C150 324 150 200 257 200z'));
  arrow(pen);
};

export const axe: Drawing = (pen) =>
  pen.lineOver('M256 30V496', 32).both((half) => {
    half.over('M232 120Q170 116 130 40Q10 170 130 310Q170 230 232 224z', 14);
    half.groove('M124 96Q70 172 124 254', 10);
  });

export const CRESTS: Record<Side, Drawing> = { good: starredTree, evil: lidlessEye };

export const POWER_SIGNS: Record<Power, Drawing> = {
  fly: (pen) => pen.fill(icon('liberty-wing')),
  detect: (pen) =>
    pen
      .fill('M6 256Q256 -10 506 256Q256 522 6 256z')
      .cut(oval(256, 256, 108))
      .fill(oval(256, 256, 66))
      .cut(oval(282, 230, 22)),
  bow: (pen) => pen.at(256, 256, 1.08, bowAndArrow, 45),
  axe: (pen) => pen.at(246, 276, 1.05, axe, 30),
  rampage: (pen) =>
    pen
      .fill(star(256, 256, 254, 8, 0.5))
      .cut(oval(256, 256, 84))
      .fill(oval(256, 256, 46)),
  steed: (pen) => pen.fill(icon('horseshoe')).line(icon('horseshoe'), 12),
  repeat: (pen) => pen.fill('M40 60H150L290 256L150 452H40L180 256zM230 60H340L480 256L340 452H230L370 256z'),
  ring,
  climb: (pen) =>
    pen
      .fill('M10 480Q150 360 196 190H316Q362 360 502 480z')
      .fill('M226 164Q170 100 236 60Q236 96 256 92Q246 40 290 10Q284 60 312 92Q326 136 286 164z')
      .groove('M200 480L330 410L196 346L290 282L250 220', 24),
};
