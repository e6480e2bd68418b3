import { useCursor } from '@react-three/drei/web/useCursor.js';
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { MathUtils, type Group } from 'three';
import type { Side } from '../../engine/index.ts';
import type { Hand, Hands } from '../props.ts';
import { useDisposal } from '../render/disposal.ts';
import { useQuality } from '../render/look.ts';
import { useStreamed } from '../render/streamed.ts';
import { LoneTile } from '../tiles/Tiles.tsx';
import { armourMaterial } from './armour.ts';
import { clench, rigHand } from './handRig.ts';
import { geometryOf, loadModel } from './model.ts';

const OPENING_SECONDS = 0.8;
const SIZE = 1.5;
/** How far the hand rolls to open. It stops short of flat, so that its steel still shows. */
const ROLLED = Math.PI - 0.12;

const plainHand = (): Promise<Group> => loadModel('hand-low');
const fineHand = (): Promise<Group> => loadModel('hand-medium');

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
  const { invalidate, gl } = useThree();
  const quality = useQuality();
  const model = useStreamed(plainHand, quality === 'low' ? null : fineHand);
  const armour = useDisposal(useMemo(() => armourMaterial(quality), [quality]));
  const sleeve = useDisposal(useMemo(() => armourMaterial(quality), [quality]));
  const fingers = useMemo(() => rigHand(geometryOf(model, 'hand'), armour), [model, armour]);
  useDisposal(fingers.skeleton);

  const [pointedAt, setPointedAt] = useState(false);
  const raised = pointedAt && pickable;
  useCursor(raised, 'pointer', '', gl.domElement);
  useEffect(() => invalidate(), [raised, holds, invalidate]);

  const arm = useRef<Group>(null);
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
    clench(fingers, 1 - spread);
    wrist.current?.rotation.set(0, 0, MathUtils.lerp(-0.12, ROLLED, MathUtils.smoothstep(now.open, 0, 0.6)));
    // A fist is cocked back, to show its fingers to a viewer above it.
    fingers.rotation.x = -0.3 * (1 - spread) - 0.12 * spread;
    arm.current?.position.setY(0.15 * now.lift + 0.1 * spread);
    tile.current?.scale.setScalar(0.35 + 0.47 * spread);
    if (now.open !== open || now.lift !== lift) invalidate();
  });

  // The hider sits opposite, so the hand on the viewer's left is a right hand.
  const mirror = hand === 'left' ? 1 : -1;
  return (
    <group
      position={[-2.85 * mirror, 1.75, 0.1]}
      scale={[SIZE * mirror, SIZE, SIZE]}
      rotation={[0.2, 0.86 * mirror, 0, 'YXZ']}
    >
      <group ref={arm}>
        <mesh geometry={geometryOf(model, 'sleeve')} material={sleeve} />
        <group ref={wrist}>
          <primitive object={fingers} castShadow receiveShadow />
          <mesh geometry={geometryOf(model, 'cuff')} material={sleeve} castShadow receiveShadow />
          {holds && (
            <group ref={tile} position={[0.12, -0.4, 0.92]} rotation-z={Math.PI}>
              {/* Propped against the heel of the hand, square to the viewer. */}
              <group rotation={[-0.95, -0.72, 0, 'YXZ']} scale-x={mirror}>
                <HeldTile side={holds} />
              </group>
            </group>
          )}
        </group>
      </group>
      <mesh
        position={[0.3 * mirror, -0.85, -0.3]}
        rotation-x={-Math.PI / 2 - 0.2}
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
