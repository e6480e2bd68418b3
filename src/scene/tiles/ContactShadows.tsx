import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import { MathUtils, Matrix4, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';
import { FOOT, signOf, squareUnder, TILE_HEIGHT } from '../layout.ts';
import { Batch } from '../render/batch.ts';
import { useDisposal } from '../render/disposal.ts';
import { CHANDELIER } from '../scenery/lamps.ts';
import { TRAY_HALF_LENGTH, TRAY_HALF_WIDTH, TRAY_HEIGHT, TRAY_X } from '../scenery/landmarks.ts';
import type { Stage } from '../stage.ts';
import { rotated, spotOf, X_AXIS, Y_AXIS } from './pose.ts';

const makeBatch = (): Batch<'shade'> => {
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      attribute vec4 shade; // The sharpness of its edges in x and y, then its depth at the foot and at the top.
      varying vec2 vPlace;
      varying vec3 vShade;
      void main() {
        vPlace = position.xy;
        vShade = vec3(shade.xy, mix(shade.z, shade.w, uv.y));
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 vPlace;
      varying vec3 vShade;
      void main() {
        vec2 within = clamp((1.0 - abs(vPlace)) * vShade.xy, 0.0, 1.0);
        within *= within;
        gl_FragColor = vec4(0.0, 0.0, 0.0, within.x * within.y * vShade.z);
      }`,
  });
  const batch = new Batch(new PlaneGeometry(2, 2), material, ['shade'], 320);
  batch.mesh.renderOrder = 0;
  return batch;
};

/** The height of the level ground at a point, if there is any. */
function groundAt(x: number, z: number): number | null {
  if (squareUnder(x, z) !== null) return 0;
  const inTray = Math.abs(Math.abs(x) - TRAY_X.evil) < TRAY_HALF_WIDTH && Math.abs(z) < TRAY_HALF_LENGTH;
  return inTray ? TRAY_HEIGHT : null;
}

const matrix = new Matrix4();
const [foot, across, along, square] = [new Vector2(), new Vector2(), new Vector2(), new Vector2()];

/** Lays a soft patch from `foot` for the length of `along`, and `across` to either side. */
function lay(batch: Batch<'shade'>, y: number, soft: number, atFoot: number, atTop: number): void {
  const width = across.length() + soft;
  square.set(across.y, -across.x).normalize();
  // Both ways round, a patch has to face upwards.
  const way = along.dot(square) < 0 ? -1 : 1;
  foot.addScaledVector(along, 0.5);
  along.multiplyScalar(0.5).addScaledVector(square, way * (FOOT.depth / 3 + soft));
  across.setLength(way * width);
  matrix.set(across.x, along.x, 0, foot.x, 0, 0, 1, y + 0.008, across.y, along.y, 0, foot.y, 0, 0, 0, 1);
  if (batch.add(matrix))
    batch.set('shade', width / (1.5 * soft), along.length() / (1.5 * soft), atFoot, atTop);
}

/** The dark where a tile meets the ground. With `cast`, in place of a shadow map, also the shadow that it throws. */
export function ContactShadows({
  stage,
  cast,
}: {
  readonly stage: Stage;
  readonly cast: boolean;
}): ReactElement {
  const batch = useDisposal(useMemo(() => makeBatch(), []));

  useFrame(() => {
    batch.clear();
    const [lampX, lampY, lampZ] = CHANDELIER.at;
    const [slantX, slantZ] = [lampX, lampZ].map((part) => (-part * signOf(stage.props.seat)) / lampY);
    for (const actor of stage.picture.actors) {
      const [x, bottom, z] = spotOf(actor);
      const ground = groundAt(x, z);
      if (ground === null || bottom < ground - 0.1) continue;
      const [height, solid] = [Math.max(bottom - ground, 0), 1 - actor.fade];
      const [right, up] = [rotated(X_AXIS, actor.rotation), rotated(Y_AXIS, actor.rotation)];
      const project = (slant: number, length: number): void => {
        const [byX, byZ, lift] = [slantX * slant, slantZ * slant, actor.at[1] - ground];
        foot.set(actor.at[0] + lift * byX, actor.at[2] + lift * byZ);
        across.set(right[0] + right[1] * byX, right[2] + right[1] * byZ).multiplyScalar(FOOT.width / 2);
        along.set(up[0] + up[1] * byX, up[2] + up[1] * byZ).multiplyScalar(length);
      };
      const standing = MathUtils.smoothstep(Math.abs(up[1]), 0.3, 0.9);
      if (cast && (standing > 0 || height > 0.02)) {
        project(0.8, TILE_HEIGHT * 0.85);
        lay(batch, ground, 0.1 + 0.12 * height, 0.56 * solid, 0.3 * solid);
      }
      project(0, TILE_HEIGHT * (0.9 - 0.8 * standing));
      const depth = (0.88 * solid) / (1 + 5 * height);
      lay(batch, ground, 0.19 + 0.25 * height, depth, depth);
    }
  });

  return <primitive object={batch.mesh} />;
}
