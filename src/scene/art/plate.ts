/** A piece of a tile's face, in pixels from the face's top left. */
export interface Plate {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and glow. */
  readonly paint: Uint8ClampedArray;
  /** The normal's right and up about 128, then roughness and metal. */
  readonly relief: Uint8ClampedArray;
  readonly cover: Uint8ClampedArray;
  /** How much it darkens what it does not cover. */
  readonly shade: Uint8ClampedArray;
}

export const emptyPlate = (left: number, top: number, width: number, height: number): Plate => ({
  left,
  top,
  width,
  height,
  paint: new Uint8ClampedArray(width * height * 4),
  relief: new Uint8ClampedArray(width * height * 4),
  cover: new Uint8ClampedArray(width * height),
  shade: new Uint8ClampedArray(width * height),
});

/** Paints a light from the upper left into a plate, for a material that reads no relief. */
export function bakeLight(plate: Plate): Plate {
  const { paint, relief, cover } = plate;
  for (let at = 0; at < cover.length; at++) {
    const to = at * 4;
    const toLight = (-0.55 * (relief[to] - 128) + 0.83 * (relief[to + 1] - 128)) / 127;
    const polish = 1 - relief[to + 2] / 255;
    const metal = relief[to + 3] / 255;
    const unlit = 1 - paint[to + 3] / 255;
    const light = 1 + unlit * (toLight * (0.4 + 0.6 * metal) - 0.16 * metal);
    const glint = unlit * 130 * polish * Math.max(toLight - 0.25, 0);
    for (let channel = 0; channel < 3; channel++) paint[to + channel] = paint[to + channel] * light + glint;
  }
  return plate;
}

/** Lays the plates one over another. The first covers the whole face. */
export function stack([ground, ...plates]: readonly Plate[]): Pick<Plate, 'paint' | 'relief'> {
  const [paint, relief] = [ground.paint.slice(), ground.relief.slice()];
  for (const plate of plates)
    for (let y = Math.max(-plate.top, 0); y < Math.min(plate.height, ground.height - plate.top); y++)
      for (let x = Math.max(-plate.left, 0); x < Math.min(plate.width, ground.width - plate.left); x++) {
        const at = y * plate.width + x;
        const cover = plate.cover[at] / 255;
        const open = 1 - plate.shade[at] / 255;
        if (cover === 0 && open === 1) continue;
        const to = ((plate.top + y) * ground.width + plate.left + x) * 4;
        for (let channel = 0; channel < 4; channel++) {
          const under = paint[to + channel] * open;
          paint[to + channel] = under + (plate.paint[at * 4 + channel] - under) * cover;
          relief[to + channel] += (plate.relief[at * 4 + channel] - relief[to + channel]) * cover;
        }
      }
  return { paint, relief };
}
