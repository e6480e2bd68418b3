import type { Power } from '../../src/engine/index.ts';
import { icon, oval, star, type Drawing } from './pen.ts';

const ring: Drawing = (pen) =>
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

const axe: Drawing = (pen) =>
  pen.lineOver('M256 30V496', 32).both((half) => {
    half.over('M232 120Q170 116 130 40Q10 170 130 310Q170 230 232 224z', 14);
    half.groove('M124 96Q70 172 124 254', 10);
  });

/** The Eye, looking through the Ring. */
export const HUNT_SIGN: Drawing = (pen) =>
  pen
    .line(oval(256, 256, 196), 56)
    .over(
      'M4 256Q140 226 180 176Q256 110 332 176Q372 226 508 256Q372 286 332 336Q256 402 180 336Q140 286 4 256z',
      44,
    )
    .cut('M256 160Q318 256 256 352Q194 256 256 160z');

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
