import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import type { Group } from 'three';
import { RingModel } from '../scenery/Ring.tsx';
import type { Stage } from '../stage.ts';
import { RING_RADIUS, ringPlace } from './ring-place.ts';

/** The Ring: on its bearer's shoulder for those who may see who he is, in the air, or where it fell. */
export function BearersRing({ stage }: { readonly stage: Stage }): ReactElement {
  const group = useRef<Group>(null);
  const heat = useMemo(() => ({ value: 0 }), []);

  useFrame(({ camera }) => {
    const ring = group.current;
    if (!ring) return;
    const place = ringPlace(stage.picture, stage.stance);
    ring.visible = place !== null;
    if (!place) return;
    const { at, scale, rotation, turn: [tilt, spin] = [0, 0] } = place;
    heat.value = stage.picture.looseRing ? 1 : 0.25;
    ring.position.set(...at);
    ring.scale.setScalar(RING_RADIUS * scale);
    if (rotation) ring.quaternion.set(...rotation);
    else {
      ring.rotation.set(tilt, spin, -0.5, 'ZXY');
      ring.quaternion.premultiply(camera.quaternion);
    }
  });

  return (
    <group ref={group} visible={false}>
      <RingModel heat={heat} />
    </group>
  );
}
