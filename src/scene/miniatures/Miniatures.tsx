import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import { Color, DoubleSide, Matrix3, Matrix4, Quaternion, Vector3, type Camera } from 'three';
import { phase } from '../motion/curves.ts';
import type { Quality } from '../props.ts';
import { useDisposal } from '../render/disposal.ts';
import { useQuality } from '../render/look.ts';
import { displayColour } from '../render/output.ts';
import { surfaceMaterial } from '../render/surface.ts';
import { Triangles } from '../render/triangles.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Stage } from '../stage.ts';
import { clearance, ranksInSight } from '../tiles/ranks.ts';
import { IS_OUTLINED, WORKED } from './grains.ts';
import { MOST_VERTICES, type Miniature } from './miniature.ts';

const SHADER = {
  shared: `varying vec3 vFinish, vFacing, vOwn, vGrain; varying vec4 vAura; ${WORKED}`,
  attributes: /* glsl */ `
    attribute vec3 finish, own, grain; // Its place in the model; its column, its row and how it is worked.
    attribute vec4 aura; // Its colour, then how far the thing has formed.
  `,
  vertex: /* glsl */ `
    vFinish = finish;
    vOwn = own;
    vGrain = grain;
    vAura = aura;
    vFacing = normal;
    #ifndef LIT_BY_PIXEL
      // Feathers and blades are single sheets, seen from either side.
      if (dot(normal, normalize(cameraPosition - position)) < -0.25) objectNormal = -normal;
    #endif
  `,
  fragment: /* glsl */ `
    vec4 work = worked(int(vGrain.z + 0.5), vOwn, vGrain.xy);
    vec3 sight = normalize(vPoint - cameraPosition), outwards = normalize(vFacing);
    outwards *= -sign(dot(sight, outwards));
    float rim = ${IS_OUTLINED} ? 1.0 + dot(sight, outwards) : 0.0;
    // The slope of the worked surface, from its height at the neighbouring pixels.
    vec3 right = dFdx(vPoint), up = dFdy(vPoint);
    float area = dot(right, cross(up, outwards));
    vec3 slope = sign(area) * (dFdx(work.y) * cross(up, outwards) + dFdy(work.y) * cross(outwards, right));
    facing = normalize((abs(area) + 1e-9) * outwards - slope);
    float margin = 1.5 * vAura.a - 0.1 - 1.1 * noise(7.0 * vOwn) * (0.7 + 0.3 * noise(31.0 * vOwn));
    if (margin < 0.0) discard;
    // The room is dark, so metal is given a brighter one to mirror.
    vec3 mirrored = reflect(sight, facing);
    float sheen = 0.5 + 0.5 * sin(5.0 * mirrored.y + 3.5 * mirrored.x + 1.5 * mirrored.z);
    rough = vFinish.x + work.z;
    metal = vFinish.y;
    // They take no shadows, so their undersides are darkened here.
    paint.rgb *= work.x * (0.8 + 0.2 * facing.y);
    glow = paint.rgb * (vFinish.z + metal * (0.12 + 0.6 * sheen * sheen * sheen));
    glow += vAura.rgb * (0.8 * rim * rim * rim * rim + 1.25 * work.w + 1.5 * smoothstep(0.22, 0.0, margin));
    paint.rgb *= 1.0 - 0.7 * vFinish.z;
    #ifndef LIT_BY_PIXEL
      paint.rgb *= (0.85 - 0.5 * metal) * (1.0 - 0.7 * vFinish.z);
    #endif
  `,
};

function makeTriangles(quality: Quality): Triangles {
  const material = surfaceMaterial(quality, { vertexColors: true, side: DoubleSide, shader: SHADER });
  const triangles = new Triangles(
    material,
    { position: 3, normal: 3, color: 3, finish: 3, aura: 4, own: 3, grain: 3 },
    MOST_VERTICES,
  );
  triangles.mesh.castShadow = true;
  return triangles;
}

const [matrix, normals, turn] = [new Matrix4(), new Matrix3(), new Quaternion()];
const [place, vector] = [new Vector3(), new Vector3()];
const colour = new Color();

function add(triangles: Triangles, miniature: Miniature, ranks: readonly Point[], camera: Camera): void {
  const { model, at, rotation, scale, formed, aura, facing, isShy } = miniature;
  const { position, normal, color, finish, grain } = model().attributes;
  const shown = isShy ? phase(clearance(at, ranks, camera), 0.14, 0.2 + 0.55 * scale[0]) : 1;
  const start = formed * shown > 0 ? triangles.claim(position.count) : null;
  if (start === null) return;
  place.set(...at);
  turn.set(...rotation);
  if (facing) {
    place.addScaledVector(vector.subVectors(camera.position, place).normalize(), facing[2]);
    place.add(vector.set(facing[0], facing[1], 0).applyQuaternion(camera.quaternion));
    turn.premultiply(camera.quaternion);
  }
  normals.getNormalMatrix(matrix.compose(place, turn, vector.set(...scale).multiplyScalar(shown)));
  displayColour(aura, colour);
  const isMirrored = matrix.determinant() < 0;
  const { values, stride } = triangles;
  for (let vertex = 0; vertex < position.count; vertex++) {
    // In a mirror a triangle winds the other way, so its corners go in backwards.
    const offset = start + stride * (isMirrored ? position.count - 1 - vertex : vertex);
    vector.fromBufferAttribute(position, vertex).applyMatrix4(matrix).toArray(values, offset);
    vector
      .fromBufferAttribute(normal, vertex)
      .applyNormalMatrix(normals)
      .toArray(values, offset + 3);
    vector.fromBufferAttribute(color, vertex).toArray(values, offset + 6);
    vector.fromBufferAttribute(finish, vertex).toArray(values, offset + 9);
    colour.toArray(values, offset + 12);
    values[offset + 15] = formed;
    vector.fromBufferAttribute(position, vertex).toArray(values, offset + 16);
    vector.fromBufferAttribute(grain, vertex).toArray(values, offset + 19);
  }
}

/** All of a picture's miniatures in one draw call, and one more for their shadows. */
export function Miniatures({ stage }: { readonly stage: Stage }): ReactElement {
  const quality = useQuality();
  const triangles = useDisposal(useMemo(() => makeTriangles(quality), [quality]));
  useFrame(({ camera }) => {
    const { miniatures, actors } = stage.picture;
    const ranks = miniatures.length > 0 ? ranksInSight(actors, camera) : [];
    triangles.write(() => miniatures.forEach((miniature) => add(triangles, miniature, ranks, camera)));
  });
  return <primitive object={triangles.mesh} />;
}
