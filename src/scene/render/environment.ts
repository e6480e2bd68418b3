import {
  Color,
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  RGBAFormat,
  Vector3,
} from 'three';
import { CANDLE_LAMPS, CHANDELIER, HEARTH, WINDOW } from '../scenery/lamps.ts';
import type { Point } from '../scenery/landmarks.ts';

const [WIDTH, HEIGHT] = [256, 128];

/** A soft disc of light: where, its colour, its brightness and its radius in radians. */
type Glow = readonly [at: Point, colour: number, brightness: number, radius: number];

const GLOWS: readonly Glow[] = [
  [CHANDELIER.at, CHANDELIER.colour, 0.9, 0.45],
  // Firelit walls before and behind the seat, which standing tiles face.
  [[3, 1.5, 10], 0xffe6cc, 0.62, 0.62],
  [[-3, 1, -10], 0xffe2c0, 0.4, 0.5],
  [WINDOW.at, WINDOW.colour, 2.6, 0.2],
  [HEARTH.at, HEARTH.colour, 2.4, 0.22],
  ...CANDLE_LAMPS.map(({ at, colour }): Glow => [at, colour, 5, 0.05]),
];

const RAFTERS = new Color(0.085, 0.082, 0.095);
const LIT_TABLE = new Color(0.2, 0.15, 0.095);

/** The room as polished things mirror it, painted from the lamps' own places. It needs no download. */
export function paintEnvironment(): DataTexture {
  const glows = GLOWS.map(([at, colour, brightness, radius]) => ({
    towards: new Vector3(...at).normalize(),
    light: new Color(colour).multiplyScalar(brightness),
    spread: 1 - Math.cos(radius),
  }));
  const data = new Uint16Array(WIDTH * HEIGHT * 4);
  const ray = new Vector3();
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) {
      const [round, up] = [((x + 0.5) / WIDTH - 0.5) * 2 * Math.PI, ((y + 0.5) / HEIGHT - 0.5) * Math.PI];
      ray.set(Math.cos(round) * Math.cos(up), Math.sin(up), Math.sin(round) * Math.cos(up));
      const below = MathUtils.smoothstep(-ray.y, 0, 0.45);
      const sum = RAFTERS.clone().lerp(LIT_TABLE, below).toArray();
      for (const { towards, light, spread } of glows) {
        const share = Math.exp((ray.dot(towards) - 1) / spread);
        sum[0] += light.r * share;
        sum[1] += light.g * share;
        sum[2] += light.b * share;
      }
      data.set([...sum, 1].map(DataUtils.toHalfFloat), (y * WIDTH + x) * 4);
    }
  const texture = new DataTexture(data, WIDTH, HEIGHT, RGBAFormat, HalfFloatType);
  texture.mapping = EquirectangularReflectionMapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
