import { useFrame } from '@react-three/fiber';
import { useRef, type ReactElement } from 'react';
import type { Group } from 'three';
import { signOf } from '../layout.ts';
import { RingModel } from '../scenery/Ring.tsx';
import type { Stage } from '../stage.ts';
import { ringPlace } from './actor.ts';

const RADIUS = 0.17;

/** The Ring hangs on its bearer's shoulder, for those who may see who he is. */
export function BearersRing({ stage }: { readonly stage: Stage }): ReactElement {
  const group = useRef<Group>(null);

  useFrame(({ camera }) => {
    const ring = group.current;
    if (!ring) return;
    const place = ringPlace(stage.picture, stage.stance);
    ring.visible = place !== null;
    if (!place) return;
    ring.position.set(...place.at);
    ring.scale.setScalar(RADIUS * place.scale);
    ring.quaternion.copy(camera.quaternion);
    // A loose Ring tumbles as it goes.
    const tumble = stage.picture.looseRing ? 5 * place.at[1] * signOf(stage.props.seat) : 0;
    ring.rotateZ(-0.5).rotateX(1.05 + tumble);
  });

  return (
    <group ref={group} visible={false}>
      <RingModel />
    </group>
  );
}
