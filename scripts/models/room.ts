import { BufferGeometry, DoubleSide, Plane, PlaneGeometry, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh/src/index.js';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { seededRandom } from '../../src/engine/index.ts';
import { ROOM, TABLE_HALF } from '../../src/scene/scenery/landmarks.ts';
import { flameAt, FLAMES, hall, LIGHTS, MOONLIGHT, type Thing } from './hall.ts';
import { clamp, ease, mix, noise, rgb, type Colour } from './maths.ts';
import { blurred } from './relief.ts';
import { Sheet } from './sheet.ts';

const { halfX, halfZ, floor, top } = ROOM;
const SIZE = { width: 1300, height: 706 };
const MARGIN = 2;

/** A wall or the floor, in the hall's own space: its first corner, its two sides, and its rectangle in the picture. */
interface Panel {
  readonly origin: Vector3;
  readonly across: Vector3;
  readonly down: Vector3;
  readonly pixels: readonly [left: number, top: number, width: number, height: number];
}

const wall = (x: number, z: number, across: Vector3, pixels: Panel['pixels']): Panel => ({
  origin: new Vector3(x, top - floor, z),
  across,
  down: new Vector3(0, floor - top, 0),
  pixels,
});

const PANELS: readonly Panel[] = [
  wall(-halfX, 0, new Vector3(2 * halfX, 0, 0), [2, 2, 1296, 360]),
  wall(halfX, 0, new Vector3(0, 0, halfZ), [1038, 366, 260, 167]),
  wall(-halfX, halfZ, new Vector3(0, 0, -halfZ), [1038, 537, 260, 167]),
  {
    origin: new Vector3(-halfX, 0, 0),
    across: new Vector3(2 * halfX, 0, 0),
    down: new Vector3(0, 0, halfZ),
    pixels: [2, 366, 1032, 338],
  },
];

const pointOn = ({ origin, across, down }: Panel, u: number, v: number): Vector3 =>
  origin.clone().addScaledVector(across, u).addScaledVector(down, v);

/** Both halves of the room show the same picture. At `low` the floor is in cells, so that the hidden ones can be left out. */
export function roomShape(fine: boolean): BufferGeometry {
  const panels = PANELS.map((panel) => {
    const [left, upper, width, height] = panel.pixels;
    const shape = !fine && panel.down.y === 0 ? new PlaneGeometry(1, 1, 24, 8) : new PlaneGeometry();
    const { position, uv } = shape.deleteAttribute('normal').attributes;
    for (let index = 0; index < uv.count; index++) {
      const [u, v] = [uv.getX(index), 1 - uv.getY(index)];
      position.setXYZ(index, ...pointOn(panel, u, v).toArray());
      uv.setXY(index, (left + u * width) / SIZE.width, (upper + v * height) / SIZE.height);
    }
    return shape;
  });
  const half = mergeGeometries(panels).translate(0, floor, -halfZ);
  return mergeGeometries([half, half.clone().rotateY(Math.PI)]);
}

interface Hit {
  readonly thing: Thing;
  readonly point: Vector3;
  readonly normal: Vector3;
}
type Tracer = (from: Vector3, heading: Vector3, far?: number) => Hit | null;

function tracerOf(things: readonly Thing[]): Tracer {
  const owners = things.flatMap((thing) => Array<Thing>(thing.shape.attributes.position.count).fill(thing));
  const bare = things.map(({ shape }) =>
    new BufferGeometry().setAttribute('position', shape.attributes.position).setIndex(shape.index),
  );
  const tree = new MeshBVH(mergeGeometries(bare), { maxLeafTris: 4 });
  return (from, heading, far = Infinity) => {
    const hit = tree.raycastFirst(new Ray(from, heading), DoubleSide, 0.03, far);
    if (!hit?.face) return null;
    const { a, normal } = hit.face;
    return { thing: owners[a], point: hit.point, normal: normal.dot(heading) > 0 ? normal.negate() : normal };
  };
}

const random = seededRandom(7);
const scattered = (size: number): Vector3 =>
  new Vector3(random() - 0.5, random() - 0.5, random() - 0.5).setLength(size);
const linear = ([red, green, blue]: Colour): Vector3 => new Vector3(red ** 2.2, green ** 2.2, blue ** 2.2);
const LAMPS = LIGHTS.map((lamp) => ({ ...lamp, light: linear(lamp.colour).multiplyScalar(lamp.strength) }));

/** The light on a point if nothing were in its way, and the share of it that a few rays find to arrive. */
function lightOn({ point, normal }: Hit, trace: Tracer): [light: Vector3, share: number] {
  const { x, y, z } = point;
  const rough = new Vector3(noise(x * 2 + z, y * 2.4), noise(y * 2.4 + 7, x * 2 + z * 2), 0);
  const facing = rough.multiplyScalar(0.13).add(normal).normalize();
  const light = new Vector3(0.022, 0.025, 0.036);
  let blocked = 0;
  for (const lamp of LAMPS) {
    const ray = lamp.at
      .clone()
      .add(scattered(lamp.size ?? 0))
      .sub(point);
    const far = ray.length();
    const share = clamp(0.04 + ray.normalize().dot(facing)) / (far * far + 3);
    light.addScaledVector(lamp.light, share);
    if (lamp.size && share * lamp.strength > 0.015 && trace(point, ray, far))
      blocked += 0.88 * share * lamp.light.x;
  }
  if (y < 3 && z < 14 && normal.y > 0.5) {
    const pane = trace(point, MOONLIGHT.towards);
    if (pane?.thing.shines && pane.point.y > 2.6)
      light.addScaledVector(linear(MOONLIGHT.colour), 1.3 * pane.thing.paint(pane.point)[2]);
  }
  const isHollow = trace(point, scattered(0.95).add(normal).normalize(), 1.6) !== null;
  const underTable = ease(5, -3, Math.max(Math.abs(x) - TABLE_HALF.x, halfZ - z - TABLE_HALF.z));
  return [light, (1 - blocked / light.x) * (isHollow ? 0.45 : 1) * (1 - 0.85 * underTable)];
}

/** The colour seen along a ray, once the fires that it passes have been laid over `behind`. */
function throughFlames(ray: Ray, reach: number, behind: Colour): Colour {
  return FLAMES.reduce((colour, flame) => {
    const point = ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -flame.at.z), new Vector3());
    if (!point || point.distanceTo(flame.at) > 4 * flame.height) return colour;
    const far = point.setY(point.y - 0.3 * flame.height).distanceTo(flame.at) / flame.height;
    const haze = mix(colour, rgb(0xff7a28), 0.3 * Math.exp(-1.7 * far));
    point.y += 0.3 * flame.height;
    const heat = point.distanceTo(ray.origin) < reach ? flameAt(flame, point) : 0;
    const fire = mix(
      mix(rgb(0xe8480a), rgb(0xffa82c), ease(0.05, 0.4, heat)),
      rgb(0xfff0b8),
      ease(0.35, 0.9, heat),
    );
    return mix(haze, fire, ease(0, 0.16, heat));
  }, behind);
}

/** The line of sight from the seat to a point of a panel. At the room's middle both seats' lines agree. */
function sightOf(point: Vector3): Ray {
  const eye = new Vector3(0, 8 - floor, halfZ + 0.46 * (halfZ - point.z));
  return new Ray(eye, point.sub(eye).normalize());
}

/** The hall, traced from a seat and thrown onto the walls and the floor, as a matte painting is. */
export function roomPicture(): Sheet {
  const trace = tracerOf(hall());
  const sheet = new Sheet(SIZE.width, SIZE.height);
  for (const panel of PANELS) {
    const [left, upper, width, height] = panel.pixels;
    const columns = width + 2 * MARGIN;
    const shares = new Float32Array(columns * (height + 2 * MARGIN)).fill(1);
    const sightAt = (at: number): Ray =>
      sightOf(
        pointOn(
          panel,
          ((at % columns) - MARGIN + 0.5) / width,
          (Math.floor(at / columns) - MARGIN + 0.5) / height,
        ),
      );
    const seen = Array.from(shares, (_, at) => {
      const { origin, direction } = sightAt(at);
      const hit = trace(origin, direction);
      if (!hit) return { colour: linear([0, 0, 0]), reach: 0 };
      const colour = linear(hit.thing.paint(hit.point));
      const reach = hit.point.distanceTo(origin);
      if (hit.thing.shines) return { colour, reach, shines: true };
      const [light, share] = lightOn(hit, trace);
      shares[at] = share;
      // The walls go up into the dark.
      return { colour: colour.multiply(light).multiplyScalar(ease(top - floor, 10, hit.point.y)), reach };
    });
    const soft = blurred(blurred(shares, columns, 2), columns, 1);
    const colours = seen.map(({ colour, reach, shines }, at) => {
      const [red, green, blue] = colour
        .toArray()
        .map((part) => (shines ? part : 1 - Math.exp(-part * soft[at])) ** (1 / 2.2));
      return throughFlames(
        sightAt(at),
        reach,
        mix(rgb(0x0b0705), [red, green, blue], ease(0, 0.05, red + blue)),
      );
    });
    // The lens is focused on the board.
    const lens = [0, 1, 2].map((channel) =>
      blurred(
        Float32Array.from(colours, (colour) => colour[channel]),
        columns,
        1,
      ),
    );
    colours.forEach((sharp, at) => {
      const to = (upper - MARGIN + Math.floor(at / columns)) * SIZE.width + left - MARGIN + (at % columns);
      sheet.set(to, mix(sharp, [lens[0][at], lens[1][at], lens[2][at]], 0.75));
    });
  }
  return sheet;
}
