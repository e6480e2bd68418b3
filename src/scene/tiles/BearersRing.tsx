import { Billboard } from '@react-three/drei/core/Billboard.js';
import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import type { Group } from 'three';
import { signOf } from '../layout.ts';
import { RingModel } from '../scenery/Ring.tsx';
import type { Stage } from '../stage.ts';
import { ringPlace } from './actor.ts';

const RADIUS = 0.17;

/** The Ring hangs on its bearer's shoulder, for those who may see who he is. */
export function BearersRing({ stage }: { readonly stage: Stage }): ReactElement {
  const group = useRef<Group>(null);
  const band = useRef<Group>(null);

  const heat = useMemo(() => ({ value: 0 }), []);

  useFrame(() => {
    const ring = group.current;
    if (!ring) return;
    const place = ringPlace(stage.picture, stage.stance);
    ring.visible = place !== null;
    if (!place) return;
    heat.value = stage.picture.looseRing ? 1 : 0.25 + 0.75 * stage.picture.drain;
    ring.position.set(...place.at);
    ring.scale.setScalar(RADIUS * place.scale);

    // A loose Ring tumbles as it goes.
    const tumble = stage.picture.looseRing ? 5 * place.at[1] * signOf(stage.props.seat) : 0;
    const [tilt, spin] = place.turn ?? [0.8 + tumble, 0];
    band.current?.rotation.set(tilt, spin, -0.5, 'ZXY');
  });

  return (
    <Billboard ref={group} visible={false}>
      <group ref={band}>
        <RingModel heat={heat} />
      </group>
    </Billboard>
  );
}
