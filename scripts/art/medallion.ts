import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Side } from '../../src/engine/index.ts';
import { blurred } from './clay/blur.ts';
import { Clay } from './clay/clay.ts';
import { photograph, type Figure } from './clay/light.ts';
import { bell, clamp01, mix, norm, plus, scaled, smoothstep, type Pose, type Vec } from './clay/space.ts';
import { linear } from './clay/stuffs.ts';
import { ARCHES, fieldColour, HEATS, moulding, type FieldName } from './niche.ts';

export type MapName = 'low' | 'colour' | 'normal' | 'surface';

export interface Design {
  /** A crest has no field, and no niche. */
  readonly field: FieldName | null;
  /** Towards the lamp. */
  readonly key?: Vec;
  /** How the whole group is set in the niche. */
  readonly view?: Pose;
  /** The glow of a lamp or a fire in the design: where, how wide, and its colour. */
  readonly haze?: readonly [x: number, y: number, radius: number, colour: number];
  readonly sculpt: (clay: Clay) => void;
}

export interface Medallion {
  readonly maps: Record<MapName, Canvas>;
  readonly figure: Figure;
  /** 1 where the figure shows, in the niche or over it. */
  readonly shown: Float32Array;
}

const SIZE = 640;
const KEY: Vec = [0.66, 0.62, 0.42];
/** The game lights the normal map again, so it holds only this share of each slope. */
const RELIEF = 0.4;

const perPixel = (value: (x: number, y: number) => number): Float32Array =>
  new Float32Array(SIZE * SIZE).map((_, at) =>
    value(((at % SIZE) * 100) / SIZE - 50, 50 - (Math.floor(at / SIZE) * 100) / SIZE),
  );

const makeNiche = (side: Side): { frame: Figure; outside: Float32Array; heat: Float32Array } => ({
  frame: photograph(moulding(side).pieces, SIZE, { key: KEY, rim: [0.3, 0.22, 0.14] }),
  outside: perPixel(ARCHES[side]),
  heat: perPixel(HEATS[side]),
});
const niches: Partial<Record<Side, ReturnType<typeof makeNiche>>> = {};

/** Linear light as a byte, on a film's curve: deep shadows, and a shoulder that keeps form in the highlights. */
const exposed = (light: number): number =>
  255 * ((light * (2.2 * light + 0.16)) / (light * (2.1 * light + 0.78) + 0.2)) ** (1 / 2.2);

function canvasOf(pixels: Uint8ClampedArray): Canvas {
  const canvas = createCanvas(SIZE, SIZE);
  const image = canvas.getContext('2d').createImageData(SIZE, SIZE);
  image.data.set(pixels);
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}

/** Sculpts a design, lights it and sets it in its side's niche. */
export function medallionOf(side: Side, { field, key = KEY, view = {}, haze, sculpt }: Design): Medallion {
  const clay = new Clay();
  sculpt(clay.posed(view));
  const isEvil = side === 'evil';
  const rim: Vec = field
    ? isEvil
      ? scaled(fieldColour(field, 0.92), 3.6)
      : plus([0.75, 0.68, 0.56], fieldColour(field, 1), 1.2)
    : [0.2, 0.15, 0.1];
  const figure = photograph(clay.pieces, SIZE, { key, rim });
  const { frame, outside, heat } = (niches[side] ??= makeNiche(side));
  const shown = Float32Array.from(figure.piece, (piece, at) =>
    Number(piece > 0 && (!field || clay.pieces[piece - 1].isProud || (outside[at] < 0 && !frame.piece[at]))),
  );
  const covered = shown.map((own, at) =>
    Number(own > 0 || (field !== null && (outside[at] < 0 || frame.piece[at] > 0))),
  );
  const [contour, shadow] = [blurred(covered, SIZE, 2), blurred(shown, SIZE, 8)];
  const [red, green, blue] = [0, 1, 2].map((channel) =>
    blurred(
      shown.map((own, at) => own * figure.finish[at * 3] * figure.colour[at * 3 + channel]),
      SIZE,
      9,
    ),
  );
  const drop = Math.round(key[0] * 34) - Math.round(key[1] * 34) * SIZE;
  const hazeColour = linear(haze?.[3] ?? 0);
  const hazes =
    haze &&
    perPixel((x, y) =>
      ((reach) => 0.5 * bell(reach) + 0.9 * bell(reach * 2.6))(norm(x - haze[0], y - haze[1]) / haze[2]),
    );
  const [colour, normal, surface] = [0, 1, 2].map(() => new Uint8ClampedArray(SIZE * SIZE * 4));

  for (let at = 0; at < shown.length; at++) {
    const solid = shown[at] ? figure : field && frame.piece[at] ? frame : null;
    let light: Vec = [0.012, 0.005, 0.002];
    let finish: Vec = [0, 0.7, 0];
    if (solid) {
      const inset =
        solid === figure && field && !clay.pieces[figure.piece[at] - 1].isProud
          ? mix(0.4, 1, smoothstep(-1, -7, outside[at]))
          : 1;
      light = scaled([solid.colour[at * 3], solid.colour[at * 3 + 1], solid.colour[at * 3 + 2]], inset);
      finish = [solid.finish[at * 3], solid.finish[at * 3 + 1], solid.finish[at * 3 + 2]];
    } else if (field && covered[at]) {
      const warmth = heat[at] * mix(0.55, 1, smoothstep(-1, -8, outside[at]));
      light = scaled(fieldColour(field, warmth), isEvil ? 1.05 : 1.15 * (1 - 0.8 * (shadow[at + drop] ?? 0)));
      finish = isEvil ? [clamp01(warmth) * 0.8, 0.7, 0] : [0, 0.4, 0];
    }
    if (covered[at])
      light = plus(
        plus(light, [red[at], green[at], blue[at]], 0.4 * smoothstep(-0.02, 0.02, light[0]) ** 3),
        hazeColour,
        (hazes?.[at] ?? 0) * (solid ? Math.min(light[0] * 2, 0.3) : 0.7),
      );
    const [nx, ny] = solid ? [solid.normal[at * 3] * RELIEF, solid.normal[at * 3 + 1] * RELIEF] : [0, 0];
    const to = at * 4;
    for (let channel = 0; channel < 3; channel++) colour[to + channel] = exposed(light[channel]);
    // Alpha is stored without loss, so a soft edge is dear.
    colour[to + 3] = contour[at] > 0.2 ? 255 : 0;
    normal[to] = 128 + nx * 127;
    normal[to + 1] = 128 + ny * 127;
    normal[to + 2] = 128 + Math.sqrt(1 - nx * nx - ny * ny) * 127;
    surface[to] = finish[0] * 255;
    surface[to + 1] = mix(finish[1], 1, 0.45) * 255;
    // Wholly metal, it would turn black where the room gives it nothing to mirror.
    surface[to + 2] = finish[2] * 64;
    normal[to + 3] = surface[to + 3] = 255;
  }
  const painted = canvasOf(colour);
  return {
    maps: { low: painted, colour: painted, normal: canvasOf(normal), surface: canvasOf(surface) },
    figure,
    shown,
  };
}
