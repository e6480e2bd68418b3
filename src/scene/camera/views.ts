import type { Side } from '../../engine/index.ts';
import { signOf } from '../layout.ts';
import { mix, phase } from '../motion/curves.ts';
import type { Shot } from '../motion/timeline.ts';
import type { SceneProps } from '../props.ts';
import {
  DOOM_MOUTH,
  FRAME_HALF,
  TABLE_Y,
  TRAY_HALF_LENGTH,
  TRAY_HALF_WIDTH,
  TRAY_X,
  type Point,
} from '../scenery/landmarks.ts';
import type { Posture } from '../tiles/pose.ts';
import { fit, freeRect, type Viewpoint, type Rect, type Size, type Standpoint } from './lens.ts';

export const degrees = (angle: number): number => (angle * Math.PI) / 180;

const corners = (x: number, y: number, z: number): Point[] => [
  [-x, y, -z],
  [x, y, -z],
  [-x, y, z],
  [x, y, z],
];

const SQUARES = [...corners(5.12, 0, 5.2), ...corners(4.9, 0.85, 4.8)];
/** Out to the coordinates. An upright screen has the length for the engraved edges too. */
const LETTERED = corners(5.4, 0, 5.4);
const UPRIGHT = corners(5.4, 0, FRAME_HALF);
const FRAME = corners(FRAME_HALF + 0.05, 0, FRAME_HALF + 0.3);
const TRAYS = corners(TRAY_X.evil + TRAY_HALF_WIDTH + 0.3, TABLE_Y, TRAY_HALF_LENGTH);
/** Piles fill a tray from its far end, so a narrow window can spare the near corners. */
const PILES = corners(TRAY_X.evil + TRAY_HALF_WIDTH, TABLE_Y, 1);
/** The most of its size that the board gives up for the trays. Past that they are left to the ledger. */
const TRAY_COST = 0.21;
const FISTS: readonly Point[] = [...corners(3.7, 2.1, 1), [0, 1.6, 3.6]];
const SUMMIT: Point = [0, DOOM_MOUTH[1] + 0.3, DOOM_MOUTH[2] - 0.55];

/** The white city, which Evil looks towards. */
const CITADEL: Point = [0, 1.9, 8];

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

export const ELEVATION_RANGE = [degrees(22), degrees(89)] as const;

/** The narrower and smaller the screen, the more the camera looks straight down. */
export function playingElevation(camera: SceneProps['camera'], rect: Rect): number {
  if (camera === 'overhead') return ELEVATION_RANGE[1];
  const narrow = phase(rect.width / rect.height, 1.05, 0.8);
  const small = phase(Math.min(rect.width, rect.height), 560, 400);
  return degrees(mix(mix(41, 66, small), 79, Math.max(narrow, phase(rect.width, 480, 430))));
}

export const postureFor = ({ camera, insets }: Pick<SceneProps, 'camera' | 'insets'>, size: Size): Posture =>
  camera !== 'menu' && playingElevation(camera, freeRect(size, insets)) > degrees(55) ? 'flat' : 'standing';

/** Small screens are all squares. Larger ones give up some size for the frame, the trays and the mountain. */
export function playingView(camera: SceneProps['camera'], seat: Side, rect: Rect, orbit: Orbit): Viewpoint {
  const elevation = playingElevation(camera, rect) + orbit.elevation;
  const from = round(azimuthOf(seat) + orbit.azimuth, elevation, mix(13, 56, phase(elevation, 1, 1.4)));
  const roomy = phase(Math.min(rect.width, rect.height), 420, 640);
  const skyline = camera === 'overhead' ? [] : [skylineOf(from)];
  const needed = [...SQUARES, ...(roomy === 1 ? FRAME : rect.height > rect.width * 1.1 ? UPRIGHT : LETTERED)];
  const holding = (more: readonly Point[]): Viewpoint =>
    fit(from, rect, [...needed, ...more], [...FRAME, ...skyline], 0.25 * roomy);
  const bare = holding([]);
  const isWorthIt = ({ scale }: Viewpoint): boolean => scale >= bare.scale * (1 - TRAY_COST);
  return (roomy === 1 && [TRAYS, PILES].map(holding).find(isWorthIt)) || bare;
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

/** The audience's view between events: a slow drift, never so far round that faces turn away. */
export function wideView(seat: Side, rect: Rect, time: number): Viewpoint {
  const azimuth = azimuthOf(seat) + degrees(14 * Math.sin(time / 9));
  const elevation = playingElevation('seat', rect) - degrees(3 + 4 * Math.sin(time / 14));
  return fit(round(azimuth, elevation, 18), rect, SQUARES, [seat === 'good' ? SUMMIT : CITADEL], 0.36);
}

/** No shot comes closer or lower than this, which keeps the camera above all that stands on the table. */
const SHOT_DISTANCE = 13;

export function shotView(
  { target: [x, y, z], span, angles, distance }: Shot,
  wide: Viewpoint,
  rect: Rect,
): Viewpoint {
  const azimuth = angles?.azimuth ?? wide.azimuth + degrees(1.6 * x) * Math.cos(wide.azimuth);
  return {
    x,
    y,
    z,
    azimuth,
    elevation: angles?.elevation ?? Math.max(wide.elevation, degrees(48)),
    distance: distance ?? SHOT_DISTANCE + span / 2,
    scale: Math.min(rect.width, rect.height) / span,
    centreX: rect.left + rect.width / 2,
    centreY: rect.top + rect.height / 2,
  };
}
