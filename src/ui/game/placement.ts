export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Surroundings {
  readonly screen: Size;
  readonly tile: Point;
  /** Pixels from one square to the next, near the tile. */
  readonly pitch: number;
  /** Squares that the player may be about to tap. */
  readonly aims: readonly Point[];
  /** Tiles that are better left in sight. */
  readonly others: readonly Point[];
  readonly panels: readonly (Point & Size)[];
}

/** The top left corner for a box: near the tile, on the screen, and never over an aim if that can be helped. */
export function placeBy(
  { width, height }: Size,
  { screen, tile, pitch, aims, others, panels }: Surroundings,
): Point {
  function costOf({ x, y }: Point): number {
    const gap = (point: Point): number =>
      Math.hypot(
        Math.max(x - point.x, 0, point.x - x - width),
        Math.max(y - point.y, 0, point.y - y - height),
      ) / pitch;
    const covered = (points: readonly Point[], margin: number): number =>
      points.filter((point) => gap(point) < margin).length;
    const overlaps = panels.some(
      (panel) =>
        x < panel.x + panel.width &&
        panel.x < x + width &&
        y < panel.y + panel.height &&
        panel.y < y + height,
    );
    const offCentre = Math.hypot(x + width / 2 - tile.x, y + height / 2 - tile.y) / pitch;
    return (
      100 * (covered([tile, ...aims], 0.42) + Number(overlaps)) +
      1.2 * covered(others, 0.4) +
      gap(tile) +
      0.2 * offCentre
    );
  }

  const step = pitch / 5;
  let best = { x: 0, y: 0, cost: Infinity };
  for (let row = -25; row <= 25; row++)
    for (let column = -25; column <= 25; column++) {
      const x = Math.max(4, Math.min(screen.width - width - 4, tile.x - width / 2 + column * step));
      const y = Math.max(4, Math.min(screen.height - height - 4, tile.y - height / 2 + row * step));
      const cost = costOf({ x, y });
      if (cost < best.cost) best = { x, y, cost };
    }
  return { x: Math.round(best.x), y: Math.round(best.y) };
}
