import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import type { PointLight } from 'three';
import { signOf } from '../layout.ts';
import { CANDLE_LAMPS, CHANDELIER, HEARTH, MOUNTAIN, WINDOW } from '../scenery/lamps.ts';
import type { Stage } from '../stage.ts';
import { useDisposal } from './disposal.ts';
import { paintEnvironment } from './environment.ts';
import type { Look } from './look.ts';

const FIRES = [MOUNTAIN, HEARTH, ...CANDLE_LAMPS];

/** About 1, wandering as a flame does. */
const flicker = (time: number, phase: number): number =>
  1 +
  0.07 * Math.sin(time * 7.3 + phase * 2) * Math.sin(time * 3.1 + phase) +
  0.04 * Math.sin(time * 13 + phase);

function Reflections(): ReactElement {
  const room = useDisposal(useMemo(() => paintEnvironment(), []));
  return <primitive object={room} attach="environment" />;
}

/** The room's lights. Their number never changes, since that would recompile every shader. */
export function Lights({ stage, look }: { readonly stage: Stage; readonly look: Look }): ReactElement {
  const { quality, seat, mode, ambient } = look;
  const fires = useRef<(PointLight | null)[]>([]);
  const time = useRef(0);

  useFrame((_, delta) => {
    if (ambient) time.current += Math.min(delta, 0.1);
    FIRES.forEach((lamp, index) => {
      const light = fires.current[index];
      const stoked = lamp === MOUNTAIN ? (mode === 'ring' ? 1 : 0.6) + 5 * stage.eruption.current : 1;
      if (light) light.intensity = Math.PI * lamp.strength * stoked * flicker(time.current, index);
    });
  });

  const [x, y, z] = CHANDELIER.at;
  const shadowSize = quality === 'high' ? 2048 : 1536;
  return (
    <>
      {quality !== 'low' && <Reflections />}
      <hemisphereLight args={['#dfd8d8', '#ffdcae']} intensity={quality === 'low' ? 0.75 : 0} />
      <spotLight
        key={quality}
        color={CHANDELIER.colour}
        intensity={Math.PI * CHANDELIER.strength}
        position={[x * signOf(seat), y, z * signOf(seat)]}
        decay={0}
        angle={0.66}
        penumbra={0.72}
        castShadow={quality !== 'low'}
        shadow-mapSize={[shadowSize, shadowSize]}
        shadow-focus={0.85}
        shadow-camera-near={8}
        shadow-camera-far={34}
        shadow-radius={quality === 'high' ? 3 : 2}
        shadow-normalBias={0.025}
      />
      <directionalLight color={WINDOW.colour} intensity={Math.PI * WINDOW.strength} position={WINDOW.at} />
      {FIRES.map(({ at, colour, reach }, index) => (
        <pointLight
          key={index}
          ref={(light) => void (fires.current[index] = light)}
          position={at}
          color={colour}
          distance={reach}
        />
      ))}
    </>
  );
}
