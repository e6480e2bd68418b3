import { useCursor } from '@react-three/drei/web/useCursor.js';
import { useFrame, useThree } from '@react-three/fiber';
import { use, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { DoubleSide, MathUtils, type Group } from 'three';
import type { Side } from '../../engine/index.ts';
import type { Hand, Hands } from '../props.ts';
import { useDisposal } from '../render/disposal.ts';
import { useQuality } from '../render/look.ts';
import { surfaceMaterial } from '../render/surface.ts';
import { LoneTile } from '../tiles/Tiles.tsx';
import { COATED } from './glsl.ts';
import { clench, rigHand } from './handRig.ts';
import { geometryOf, loadModel } from './model.ts';

const OPENING_SECONDS = 0.8;
const SIZE = 1.2;

const SHADOW = {
  transparent: true,
  depthWrite: false,
  vertexShader:
    'varying vec2 vUv; void main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
  fragmentShader:
    'varying vec2 vUv; void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, 0.55 - 0.55 * smoothstep(0.15, 0.5, length(vUv - 0.5))); }',
};

const HeldTile = ({ side }: { readonly side: Side }): ReactElement => (
  <group position-y={-0.48}>
    <LoneTile side={side} />
  </group>
);

interface ArmProps {
  readonly hand: Hand;
  /** The tile that this hand opens on, or `null` while it is shut. */
  readonly holds: Side | null;
  readonly pickable: boolean;
  readonly speed: number;
  onPick(): void;
}

function Arm({ hand, holds, pickable, speed, onPick }: ArmProps): ReactElement {
  const model = use(loadModel('hand'));
  const { invalidate, gl } = useThree();
  const quality = useQuality();
  const armour = useDisposal(
    useMemo(
      () => surfaceMaterial(quality, { vertexColors: true, side: DoubleSide, shader: COATED }),
      [quality],
    ),
  );
  const cloth = useDisposal(
    useMemo(() => surfaceMaterial(quality, { vertexColors: true, shader: COATED }), [quality]),
  );
  const fingers = useMemo(() => rigHand(geometryOf(model, 'hand'), armour), [model, armour]);
  useDisposal(fingers.skeleton);

  const [pointedAt, setPointedAt] = useState(false);
  const raised = pointedAt && pickable;
  useCursor(raised, 'pointer', '', gl.domElement);
  useEffect(() => invalidate(), [raised, holds, invalidate]);

  const wrist = useRef<Group>(null);
  const tile = useRef<Group>(null);
  const pose = useRef({ open: 0, lift: 0 });
  useFrame((_, delta) => {
    const now = pose.current;
    const step = speed > 0 ? (Math.min(delta, 0.1) * speed) / OPENING_SECONDS : 1;
    const [open, lift] = [holds ? 1 : 0, raised ? 1 : 0];
    now.open = holds ? Math.min(1, now.open + step) : 0;
    now.lift += MathUtils.clamp(lift - now.lift, -5 * step, 5 * step);
    const spread = MathUtils.smoothstep(now.open, 0.35, 1);
    clench(fingers, 1 - 0.86 * spread);
    wrist.current?.rotation.set(0, 0, MathUtils.lerp(0.3, Math.PI, MathUtils.smoothstep(now.open, 0, 0.6)));
    // A fist is cocked back, to show its fingers to a viewer above it.
    fingers.rotation.x = -0.42 * (1 - spread);
    wrist.current?.position.setY(0.18 * now.lift + 0.2 * spread);
    tile.current?.scale.setScalar(0.4 + 0.5 * spread);
    if (now.open !== open || now.lift !== lift) invalidate();
  });

  // The hider sits opposite, so the hand on the viewer's left is a right hand.
  const mirror = hand === 'left' ? 1 : -1;
  return (
    <group
      position={[-2.5 * mirror, 1.75, 0.2]}
      scale={[SIZE * mirror, SIZE, SIZE]}
      rotation={[0.1, 0.8 * mirror, 0]}
    >
      <group ref={wrist}>
        <primitive object={fingers} castShadow />
        <mesh geometry={geometryOf(model, 'sleeve')} material={cloth} castShadow />
        {holds && (
          <group ref={tile} position={[0, -0.36, 0.95]} rotation={[Math.PI / 2 - 0.2, 0, Math.PI]}>
            <HeldTile side={holds} />
          </group>
        )}
      </group>
      <mesh
        position={[0.3 * mirror, -1.05, -0.3]}
        rotation-x={-Math.PI / 2 - 0.1}
        renderOrder={1}
        visible={quality === 'low'}
      >
        <planeGeometry args={[2.6, 5.4]} />
        <shaderMaterial args={[SHADOW]} />
      </mesh>
      <mesh
        visible={false}
        position={[0.05, -0.1, 0.5]}
        onPointerOver={() => setPointedAt(true)}
        onPointerOut={() => setPointedAt(false)}
        // A press that travelled was an orbit, not a choice.
        onClick={({ delta }) => pickable && delta < 8 && onPick()}
      >
        <boxGeometry args={[1.8, 1.2, 2.6]} />
      </mesh>
    </group>
  );
}

export interface DrawHandsProps {
  readonly hands: Hands;
  readonly seat: Side;
  readonly speed: number;
  onHand(hand: Hand): void;
}

/** The team draw: two fists held out over the board. Neither holds anything until one is picked. */
export function DrawHands({ hands: { opened }, seat, speed, onHand }: DrawHandsProps): ReactElement {
  return (
    <group name="hands" rotation-y={seat === 'good' ? 0 : Math.PI}>
      {(['left', 'right'] as const).map((hand) => (
        <Arm
          key={hand}
          hand={hand}
          holds={opened?.hand === hand ? opened.side : null}
          pickable={!opened}
          speed={speed}
          onPick={() => onHand(hand)}
        />
      ))}
    </group>
  );
}
