import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import { Color, type HemisphereLight, type PointLight, type SpotLight } from 'three';
import type { Side } from '../../engine/index.ts';
import type { MovingLight } from '../motion/timeline.ts';
import { CANDLE_LAMPS, CHANDELIER, HEARTH, MOUNTAIN, WINDOW, type Lamp } from '../scenery/lamps.ts';
import type { Stage } from '../stage.ts';
import { useDisposal } from './disposal.ts';
import { paintEnvironment } from './environment.ts';
import type { Look } from './look.ts';

interface Props {
  readonly stage: Stage;
  readonly look: Look;
}

/** All light turns to this when the Ring drains the world. */
const WRAITH_LIGHT = new Color(0.5, 0.58, 0.72);

const turnFor = (seat: Side): number => (seat === 'good' ? 0 : Math.PI);

/** About 1, wandering as a flame does. */
const flicker = (time: number, phase: number): number =>
  1 +
  0.07 * Math.sin(time * 7.3 + phase * 2) * Math.sin(time * 3.1 + phase) +
  0.04 * Math.sin(time * 13 + phase);

function Chandelier({ stage, look: { quality } }: Props): ReactElement {
  const light = useRef<SpotLight>(null);
  useFrame(() => light.current?.color.set(CHANDELIER.colour).lerp(WRAITH_LIGHT, stage.picture.drain));
  return (
    <spotLight
      ref={light}
      intensity={Math.PI * CHANDELIER.strength * Math.hypot(...CHANDELIER.at)}
      position={CHANDELIER.at}
      decay={1}
      angle={0.9}
      penumbra={0.4}
      castShadow={quality !== 'low'}
      shadow-mapSize={quality === 'high' ? [1536, 1536] : [1280, 1280]}
      shadow-focus={0.62}
      shadow-camera-near={6}
      shadow-camera-far={34}
      shadow-intensity={0.84}
      shadow-radius={2.2}
      shadow-normalBias={0.025}
    />
  );
}

function Reflections(): ReactElement {
  const room = useDisposal(useMemo(() => paintEnvironment(), []));
  return <primitive object={room} attach="environment" />;
}

/** Light that the room has bounced about. `low` has no reflections, and makes do with two colours. */
function Bounce({ stage, look: { quality, seat } }: Props): ReactElement {
  const fill = useRef<HemisphereLight>(null);
  useFrame(({ scene }) => {
    const drained = stage.picture.drain;
    scene.environmentRotation.y = turnFor(seat);
    scene.environmentIntensity = 1 - 0.85 * drained;
    if (!fill.current) return;
    fill.current.intensity = quality === 'low' ? 0.9 : 0.7 * drained;
    fill.current.color.set(0xf0dcc8).lerp(WRAITH_LIGHT, drained);
    fill.current.groundColor.set(0xffdcae).lerp(WRAITH_LIGHT, drained);
  });
  return (
    <>
      {quality !== 'low' && <Reflections />}
      <hemisphereLight ref={fill} />
    </>
  );
}

function Fire({ lamp, stage, look }: Props & { readonly lamp: Lamp }): ReactElement {
  const light = useRef<PointLight>(null);
  const time = useRef(0);
  useFrame((_, delta) => {
    if (look.ambient) time.current += Math.min(delta, 0.1);
    const stoked =
      lamp === MOUNTAIN
        ? (look.mode === 'ring' ? 1 : 0.6) + 5 * stage.eruption.current
        : 1 - 0.9 * stage.picture.drain;
    if (light.current)
      light.current.intensity = Math.PI * lamp.strength * stoked * flicker(time.current, lamp.at[0]);
  });
  return <pointLight ref={light} position={lamp.at} color={lamp.colour} distance={lamp.reach} />;
}

/** The strongest of the lights that an animation carries. */
function MovingLights({ stage, look }: Props): ReactElement[] {
  const lights = useRef<(PointLight | null)[]>([]);
  useFrame(() => {
    const strongest: readonly (MovingLight | undefined)[] = stage.picture.lights.toSorted(
      (a, b) => b.strength - a.strength,
    );
    lights.current.forEach((light, index) => {
      const wanted = strongest[index];
      if (light) light.intensity = Math.PI * Math.max(wanted?.strength ?? 0, 0);
      if (!light || !wanted) return;
      light.position.set(...wanted.at);
      light.color.set(wanted.colour);
      light.distance = Math.max(wanted.reach, 0.01);
    });
  });
  return Array.from({ length: look.quality === 'low' ? 2 : 3 }, (_, index) => (
    <pointLight
      key={index}
      ref={(light) => void (lights.current[index] = light)}
      intensity={0}
      distance={1}
    />
  ));
}

/** The room's lights. Their number changes only with the quality, since that would recompile every shader. */
export function Lights(props: Props): ReactElement {
  return (
    <>
      <Bounce {...props} />
      <group rotation-y={turnFor(props.look.seat)}>
        {/* A new one for each quality, which has a shadow map of its own size, or none. */}
        <Chandelier key={props.look.quality} {...props} />
        <directionalLight color={WINDOW.colour} intensity={Math.PI * WINDOW.strength} position={WINDOW.at} />
        {[...CANDLE_LAMPS, ...(props.look.quality === 'low' ? [] : [HEARTH])].map((lamp, index) => (
          <Fire key={index} lamp={lamp} {...props} />
        ))}
      </group>
      <Fire lamp={MOUNTAIN} {...props} />
      <MovingLights {...props} />
    </>
  );
}
