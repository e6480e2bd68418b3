import { seededRandom } from '../../../src/engine/index.ts';
import { pointed, type Carving } from '../relief/carving.ts';
import { box, mix, oval, star, times, type Point } from '../relief/curves.ts';
import { hexOf, MATERIALS, type MaterialName } from '../relief/materials.ts';
import { noise } from '../relief/textures.ts';

/** What is painted on the field behind a figure. */
export type Place = 'peaks' | 'downs' | 'woods' | 'stars' | 'crags';

const DAWN = [255, 232, 170];
const blend = (a: readonly number[], b: readonly number[], share: number): number =>
  hexOf(a.map((part, channel) => mix(part, b[channel], share)));

/** How far each kind of land stands above its mean height. */
const SKYLINES: Record<Place, (x: number, layer: number) => number> = {
  peaks: (x, layer) => 46 - Math.abs(noise(x / 130, layer * 7)) * 90 + noise(x / 16, layer) * 5,
  downs: (x, layer) => noise(x / 190, layer * 5) * 22,
  woods: (x, layer) => noise(x / 30, layer * 3) * 9 - 30,
  stars: (x, layer) => noise(x / 120, layer * 9) * 18 - 30,
  crags: (x, layer) => (1 - Math.abs(noise(x / 52, layer * 4))) ** 3 * 70 - 40,
};

/** A sky that is brightest at the horizon, and land that darkens as it nears, all in the field's own colour. */
export function paintPlace(carving: Carving, field: MaterialName, place: Place): void {
  const { patina, colour, bright, glow } = MATERIALS[field];
  const random = seededRandom(11);
  if (!glow) {
    carving.paint(blend(bright, DAWN, 0.12), box(-60, 190, 572, 560), { soft: 60, opacity: 0.85 });
    carving.blush(blend(bright, DAWN, 0.75), 430, 290, 120, 80, place === 'stars' ? 0.45 : 0.9);
    carving.blush(blend(bright, DAWN, 0.45), 70, 300, 90, 50, 0.6);
  }
  if (place === 'stars')
    for (let count = 0; count < 46; count++) {
      const [x, y] = [random() * 512, random() * 300];
      carving.paint(0xf0f0ff, count % 5 ? oval(x, y, 2) : star(x, y, 9), { opacity: 0.85 });
    }
  for (const layer of [0, 1, 2]) {
    const shade = blend(colour, patina, (glow ? 0.55 : 0.1) + layer * (glow ? 0.2 : 0.34));
    const skyline = times(129, (share): Point => [
      share * 512,
      312 + layer * 38 - SKYLINES[place](share * 512, layer),
    ]);
    carving.paint(shade, [...skyline, [512, 512], [0, 512]], { opacity: 0.85 });
    if (place === 'woods' && layer < 2)
      for (let x = 44 + layer * 30; x < 512; x += 66) {
        const lean = random() * 30 - 15;
        carving.paint(
          shade,
          `${x - 9} 400!, ${x - 5} 200, ${x + lean - 3} 0!, ${x + lean + 3} 0!, ${x + 5} 200, ${x + 10} 400!`,
          { opacity: 0.7 },
        );
        carving.line(shade, `${x} 230, ${x + 22} 180, ${x + 30} 110`, 7, 0.7, pointed);
      }
  }
}
