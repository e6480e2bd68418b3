import type { Side } from '../../engine/index.ts';
import { signOf } from '../layout.ts';
import { phase } from '../motion/curves.ts';
import type { Shot } from '../motion/timeline.ts';
import type { SceneProps } from '../props.ts';
import {
  DOOM_MOUTH,
  FRAME_HALF,
  FRAME_HEIGHT,
  TABLE_Y,
  TRAY_HALF_LENGTH,
  TRAY_HALF_WIDTH,
  TRAY_X,
  type Point,
} from '../scenery/landmarks.ts';
import { leaned } from '../scenery/lean.ts';
import type { Posture, Stance } from '../tiles/pose.ts';
import { fit, type Viewpoint, type Rect, type Size, type Standpoint } from './lens.ts';

export const degrees = (angle: number): number => (angle * Math.PI) / 180;

const corners = (x: number, y: number, z: number): Point[] => [
  [-x, y, -z],
  [x, y, -z],
  [-x, y, z],
  [x, y, z],
];

const SQUARES = [...corners(5.1, 0, 5.15), ...corners(4.9, 0.93, 4.65)];
const FILE_LETTERS = corners(4.6, FRAME_HEIGHT, 5.28);
/** Out to the coordinates. An upright screen has the length for the engraved edges too. */
const LETTERED = corners(5.4, 0, 5.4);
const UPRIGHT = corners(5.4, 0, FRAME_HALF);
const FRAME = corners(FRAME_HALF + 0.05, 0, FRAME_HALF + 0.05);
const TRAYS = corners(TRAY_X.evil + TRAY_HALF_WIDTH + 0.3, TABLE_Y, TRAY_HALF_LENGTH);
/** The strong lie at the far end of a tray, so a narrow window can spare the near corners. */
const PILES = [...corners(TRAY_X.evil + 1.3, TABLE_Y, 0.8), ...corners(TRAY_X.evil + 0.4, TABLE_Y, 3)];
/** The most of its size that the board gives up for the trays. Past that they are left to the ledger. */
const TRAY_COST = 0.16;
const FISTS: readonly Point[] = [...corners(3.7, 2.1, 1), [0, 1.6, 3.6]];
const SUMMIT: Point = [0, DOOM_MOUTH[1] + 0.3, DOOM_MOUTH[2] - 0.55];

/** The white city, which Evil looks towards. */
const CITADEL: Point = [0, 2.7, 8];

const skylineOf = ({ azimuth }: Standpoint): Point => (Math.cos(azimuth) > 0 ? SUMMIT : CITADEL);

const azimuthOf = (seat: Side): number => (seat === 'good' ? 0 : Math.PI);

const round = (azimuth: number, elevation: number, distance: number): Standpoint => ({
  x: 0,
  y: 0,
  z: 0,
  azimuth,
  elevation,
  distance,
});

/** How far the player has turned the camera from where it would stand. */
export interface Orbit {
  azimuth: number;
  elevation: number;
}

/** How high the player may take the camera. Beyond it faces would be seen edge on. */
export const ELEVATION_RANGE: Readonly<Record<Posture, readonly [number, number]>> = {
  standing: [degrees(24), degrees(62)],
  flat: [degrees(45), degrees(89)],
};

/** Tiles stand where the screen is wide and large enough for a seat at the table. */
export function postureFor(camera: SceneProps['camera'], { width, height }: Size): Posture {
  const hasRoom = width >= height && height >= 500;
  return camera === 'menu' || (hasRoom && camera !== 'overhead') ? 'standing' : 'flat';
}

/** Lower, and tiles would hide the ranks behind them. Higher, and the board would not fill the screen. */
const SEAT = { elevation: degrees(40), distance: 12 };
/** The most table that is taken in for the skyline and the trays. The squares then still fill 30% of a laptop. */
const SEAT_SPAN = { width: 18.8, height: 10.72 };

export function playingElevation(camera: SceneProps['camera'], posture: Posture, rect: Rect): number {
  if (posture === 'standing') return SEAT.elevation;
  return degrees(camera === 'overhead' ? 89 : rect.width > rect.height ? 72 : 79);
}

/** Small screens are all squares. Larger ones give up some size for the frame, the trays and the mountain. */
function overheadView(from: Standpoint, rect: Rect, skyline: readonly Point[]): Viewpoint {
  const roomy = phase(Math.min(rect.width, rect.height), 420, 640);
  const needed = roomy === 1 ? FRAME : rect.height > rect.width * 1.1 ? UPRIGHT : LETTERED;
  const holding = (more: readonly Point[]): Viewpoint =>
    fit(from, rect, [...needed, ...more], [...FRAME, ...skyline], 0.1 * roomy);
  const bare = holding([]);
  const isWorthIt = ({ scale }: Viewpoint): boolean => scale >= bare.scale * (1 - TRAY_COST);
  return (roomy === 1 && [TRAYS, PILES].map(holding).find(isWorthIt)) || bare;
}

export function playingView(
  camera: SceneProps['camera'],
  { seat, posture }: Stance,
  rect: Rect,
  orbit: Orbit,
): Viewpoint {
  const elevation = playingElevation(camera, posture, rect) + orbit.elevation;
  const from = round(azimuthOf(seat) + orbit.azimuth, elevation, posture === 'flat' ? 52 : SEAT.distance);
  const skyline = camera === 'overhead' ? [] : [skylineOf(from)];
  if (posture === 'flat') return overheadView(from, rect, skyline.map(leaned));
  const needed = [...SQUARES, ...FILE_LETTERS];
  const least = Math.min(rect.width / SEAT_SPAN.width, rect.height / SEAT_SPAN.height);
  return fit(
    from,
    rect,
    needed,
    [...skyline, ...PILES],
    Math.max(1 - least / fit(from, rect, needed).scale, 0),
  );
}

/** Close to the two fists, with the far country between the arms. */
export function drawView(seat: Side, rect: Rect): Viewpoint {
  const from = round(azimuthOf(seat), degrees(38), 15);
  const [x, y, z] = skylineOf(from);
  const fists = FISTS.map((point): Point => [point[0], point[1], point[2] * signOf(seat)]);
  return fit(from, rect, [...fists, [x, y + 0.6, z]]);
}

/** Low over Good's shoulder, with the mountain on the skyline. */
export function menuView(rect: Rect, time: number): Viewpoint {
  const upright = rect.width < rect.height * 0.9;
  const from = round(degrees((upright ? -5 : -17) + 7 * Math.sin(time / 11)), degrees(upright ? 36 : 29), 17);
  return fit(from, rect, [...corners(4.2, 0, 4.8), [0, DOOM_MOUTH[1] + 1.1, DOOM_MOUTH[2]]]);
}

/** The audience's views, in turn. None goes so far round that faces turn away. */
const AUDIENCE = [
  { azimuth: -8, elevation: 39, distance: 15, slack: 0.24 },
  { azimuth: 30, elevation: 33, distance: 13, slack: 0.1 },
  { azimuth: 4, elevation: 54, distance: 17, slack: 0 },
  { azimuth: -32, elevation: 35, distance: 13, slack: 0.1 },
  { azimuth: 12, elevation: 27, distance: 14, slack: 0.22 },
  { azimuth: -18, elevation: 48, distance: 16, slack: 0.05 },
] as const;
/** Seconds for each. A close shot can hide a change, but not for long enough to make two last 12 s. */
const AUDIENCE_SECONDS = 9;

/** The audience's view between events. It drifts within each framing. */
export function audienceView({ seat, posture }: Stance, rect: Rect, time: number): Viewpoint {
  const turn = time / AUDIENCE_SECONDS;
  const { azimuth, elevation, distance, slack } = AUDIENCE[Math.floor(turn) % AUDIENCE.length];
  const drift = azimuth * (1 - 0.25 * (turn % 1));
  const from =
    posture === 'flat'
      ? round(azimuthOf(seat) + degrees(drift / 5), degrees(30 + elevation), 2 * distance)
      : round(azimuthOf(seat) + degrees(drift), degrees(elevation), distance);
  return fit(from, rect, SQUARES, [skylineOf(from)], slack);
}

export function shotView(shot: Shot, own: Viewpoint, rect: Rect): Viewpoint {
  const { target, span, width = span, angles, distance = angles ? 13 + span / 2 : own.distance } = shot;
  return {
    x: target[0],
    y: target[1],
    z: target[2],
    azimuth: (angles ?? own).azimuth,
    elevation: (angles ?? own).elevation,
    distance,
    scale: Math.min(rect.width / width, rect.height / span),
    centreX: rect.left + rect.width / 2,
    centreY: rect.top + rect.height / 2,
  };
}
