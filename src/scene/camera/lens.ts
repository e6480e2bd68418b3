import { Vector3, type PerspectiveCamera } from 'three';
import type { Insets } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly left: number;
  readonly top: number;
}

/** Where the camera stands. Azimuth 0 is Good's seat. */
export interface Standpoint {
  x: number;
  y: number;
  z: number;
  azimuth: number;
  elevation: number;
  distance: number;
}

/** A standpoint and a lens. Fitting, zooming and panning only change the lens, so they never move the camera. */
export interface Viewpoint extends Standpoint {
  /** CSS pixels to one unit at the target's distance. */
  scale: number;
  /** The pixel at which the target appears. */
  centreX: number;
  centreY: number;
}

/** What the panels leave. Panels that would leave nothing are ignored in proportion. */
export function freeRect({ width, height }: Size, insets: Insets): Rect {
  const across = Math.min(1, (0.75 * width) / (insets.left + insets.right || 1));
  const down = Math.min(1, (0.75 * height) / (insets.top + insets.bottom || 1));
  return {
    left: insets.left * across,
    top: insets.top * down,
    width: width - (insets.left + insets.right) * across,
    height: height - (insets.top + insets.bottom) * down,
  };
}

function eyeOf({ x, y, z, azimuth, elevation, distance }: Standpoint, out: Vector3): Vector3 {
  out.setFromSphericalCoords(distance, Math.PI / 2 - elevation, azimuth);
  return out.set(out.x + x, out.y + y, out.z + z);
}

/** The box that the points cover on a screen of scale 1, measured from the target. */
function extentOf(from: Standpoint, points: readonly Point[]): Rect {
  const [sinA, cosA] = [Math.sin(from.azimuth), Math.cos(from.azimuth)];
  const [sinE, cosE] = [Math.sin(from.elevation), Math.cos(from.elevation)];
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const point of points) {
    const [x, y, z] = [point[0] - from.x, point[1] - from.y, point[2] - from.z];
    const near = x * sinA + z * cosA;
    const perspective = from.distance / (from.distance - near * cosE - y * sinE);
    const [across, down] = [(x * cosA - z * sinA) * perspective, (near * sinE - y * cosE) * perspective];
    [left, right] = [Math.min(left, across), Math.max(right, across)];
    [top, bottom] = [Math.min(top, down), Math.max(bottom, down)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * The largest picture that holds all of `needed`. It gives up at most `slack` of its size to hold `wanted` too,
 * and otherwise slides as far towards it as there is room.
 */
export function fit(
  from: Standpoint,
  rect: Rect,
  needed: readonly Point[],
  wanted: readonly Point[] = [],
  slack = 0,
): Viewpoint {
  const [core, whole] = [extentOf(from, needed), extentOf(from, [...needed, ...wanted])];
  const scaleFor = (box: Rect): number => Math.min(rect.width / box.width, rect.height / box.height);
  const scale = Math.max(scaleFor(whole), scaleFor(core) * (1 - slack));
  const place = (start: 'left' | 'top', length: 'width' | 'height'): number => {
    const centred = rect[start] + rect[length] / 2 - (whole[start] + whole[length] / 2) * scale;
    const least = rect[start] - core[start] * scale;
    const most = least + rect[length] - core[length] * scale;
    // Where the whole is too long, the side that has something more to show gets all the room.
    const [before, after] = [
      core[start] - whole[start],
      whole[start] + whole[length] - core[start] - core[length],
    ];
    const lopsided = whole[length] * scale > rect[length] + 0.5 && Math.min(before, after) < 0.01;
    return lopsided ? (before > after ? most : least) : Math.min(Math.max(centred, least), most);
  };
  return { ...from, scale, centreX: place('left', 'width'), centreY: place('top', 'height') };
}

/** Part of the way from one viewpoint to another, the short way round. */
export function mixViewpoints(from: Viewpoint, to: Viewpoint, t: number): Viewpoint {
  const part = (key: keyof Viewpoint, goal = to[key]): number => from[key] + (goal - from[key]) * t;
  const turns = Math.round((from.azimuth - to.azimuth) / (2 * Math.PI));
  return {
    x: part('x'),
    y: part('y'),
    z: part('z'),
    azimuth: part('azimuth', to.azimuth + turns * 2 * Math.PI),
    elevation: part('elevation'),
    distance: part('distance'),
    // Mixed thus, what the second looks at goes straight to its place on the screen.
    scale: from.scale / (1 + (from.scale / to.scale - 1) * t),
    centreX: part('centreX'),
    centreY: part('centreY'),
  };
}

const target = new Vector3();

export function aim(camera: PerspectiveCamera, pose: Viewpoint, { width, height }: Size): void {
  eyeOf(pose, camera.position);
  camera.lookAt(target.set(pose.x, pose.y, pose.z));
  camera.updateMatrixWorld();
  camera.fov = (2 * Math.atan(height / 2 / (pose.scale * pose.distance)) * 180) / Math.PI;
  camera.setViewOffset(width, height, width / 2 - pose.centreX, height / 2 - pose.centreY, width, height);
}
