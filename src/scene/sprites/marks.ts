import type { Square } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import { between, distance } from '../motion/curves.ts';
import type { Picture } from '../motion/timeline.ts';
import type { Marks } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { ShapeName } from './shapes.ts';
import { bearing, COLOURS, GROUND, type Sprite } from './sprite.ts';

/** How much of the marks and badges is seen. They are for choosing a move, and would spoil a close shot. */
export const signsIn = ({ shot }: Picture): number => 1 - (shot?.angles ? (shot.blend ?? 1) : 0);

/** These are more light on the map than paint over it. */
const LIT: Partial<Record<ShapeName, number>> = { plate: 0.3, frame: 0.1, fangs: 0.1 };

const onSquare = (square: Square, shape: ShapeName, colour: number, size = 1, alpha = 1): Sprite => ({
  shape,
  at: centreOf(square, GROUND),
  size,
  colour,
  alpha,
  light: LIT[shape],
  level: true,
});

/** Signs along a route, `gap` apart, each pointing onwards. */
function along(route: readonly Square[], gap: number, look: Omit<Sprite, 'at'>): Sprite[] {
  return route.slice(1).flatMap((square, leg) => {
    const [from, to] = [centreOf(route[leg], GROUND), centreOf(square, GROUND)];
    const count = Math.round(distance(from, to) / gap);
    return Array.from({ length: count }, (_, i) => ({
      ...look,
      at: between(from, to, (i + 0.5) / count),
      angle: bearing(from, to),
      level: true,
    }));
  });
}

/** Lines from an action's start to each of its aims. */
const spokes = ([from, ...aims]: readonly Square[], gap: number, look: Omit<Sprite, 'at'>): Sprite[] =>
  aims.flatMap((aim) => along([from, aim], gap, look));

/** A dot on the ground, or one that floats where a tile would hide it. */
const dotAt = ([x, y, z]: Point, colour: number): Sprite[] => [
  { shape: 'dot', at: [x, y || GROUND, z], size: y ? 0.6 : 0.72, colour, level: !y },
];

/** A journey of hundreds of steps shows only its end. */
const TRAIL_LIMIT = 120;

/** All that lies on the board, the lowest first. */
export function groundMarks(
  marks: Marks,
  hovered: Square | null,
  signOf: (square: Square) => Point,
): Sprite[] {
  const each = (
    squares: readonly (Square | null | undefined)[] = [],
    ...look: [ShapeName, number, number?, number?]
  ) => squares.flatMap((square) => (typeof square === 'number' ? [onSquare(square, ...look)] : []));
  const raisedSigns = (squares: readonly (Square | null | undefined)[] = [], colour: number): Sprite[] =>
    squares
      .flatMap((square) => (typeof square === 'number' ? [signOf(square)] : []))
      .flatMap((at) => (at[1] > 0 ? dotAt(at, colour) : []));
  const { last = [], suggested = [], trail = [], way = [] } = marks;
  return [
    ...each(last, 'plate', COLOURS.last, 1.04, 0.95),
    ...spokes(last, 0.5, { shape: 'chevron', size: 0.32, colour: COLOURS.last }),
    ...along(trail.slice(-TRAIL_LIMIT), 0.5, {
      shape: 'prints',
      size: 0.5,
      colour: COLOURS.last,
    }),
    ...along(way, 0.34, { shape: 'diamond', size: 0.31, colour: COLOURS.gold }),
    ...each(way.slice(1).slice(-1), 'hoop', COLOURS.gold, 0.9),
    ...each(marks.reach, 'cartouche', COLOURS.painted, 1.06),
    ...each(suggested, 'dashes', COLOURS.suggested),
    ...spokes(suggested, 0.34, { shape: 'arrowhead', size: 0.34, colour: COLOURS.suggested }),
    ...each([hovered], 'plate', COLOURS.cursor, 1, 0.75),
    ...each([marks.selected], 'frame', COLOURS.selected, 1.04),
    ...each(marks.moves, 'pad', COLOURS.painted),
    ...each(marks.attacks, 'fangs', COLOURS.attack, 1.04),
    ...each(marks.targets, 'rose', COLOURS.painted, 0.86),
    ...(marks.moves ?? []).flatMap((square) => dotAt(signOf(square), COLOURS.dot)),
    ...raisedSigns(marks.targets, COLOURS.target),
    ...raisedSigns(suggested.slice(1), COLOURS.suggested),
    ...raisedSigns([marks.cursor], COLOURS.keyboard),
    ...each(marks.picked, 'frame', COLOURS.picked, 1.04),
    ...each([marks.cursor], 'corners', COLOURS.keyboard, 1.1),
  ];
}

/** The light that a mark throws on the tile standing on it, as a colour and a strength. */
export function markGlow(marks: Marks, square: Square): readonly [number, number] | null {
  if (marks.picked?.includes(square)) return [COLOURS.picked, 0.9];
  if (marks.targets?.includes(square)) return [COLOURS.target, 0.8];
  if (marks.attacks?.includes(square)) return [COLOURS.attack, 0.8];
  if (marks.selected === square) return [0xffb81c, 1];
  if (marks.suggested?.includes(square)) return [COLOURS.suggested, 0.6];
  if (marks.last?.includes(square)) return [COLOURS.last, 0.3];
  return null;
}

/** A selected tile stands in a light of its own, since its neighbours hide the mark on its square. */
export const aura = (at: Point): Sprite[] =>
  [2.5, 1.7].map((size) => ({ shape: 'glow', at, size, colour: 0xffb62e, light: 0.55, behind: 0.3 }));
