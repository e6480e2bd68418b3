import { useFrame } from '@react-three/fiber';
import { use, useDeferredValue, useEffect, useMemo, useRef, type ReactElement, type RefObject } from 'react';
import { Vector3, type Mesh } from 'three';
import type { Mode, Side } from '../../engine/index.ts';
import type { Language } from '../../text/catalog.ts';
import type { Quality } from '../props.ts';
import { filter, loadScenery, type Detail } from './assets.ts';
import { eyeOpening, firesGeometry, firesMaterial } from './fires.ts';
import { FRAME_HALF } from './landmarks.ts';
import { makeLettering } from './lettering.ts';
import { geometryOf } from './model.ts';
import { bakedMaterial, inkMaterial, type Weather } from './shaders.ts';

export interface SceneryProps {
  readonly quality: Quality;
  readonly mode: Mode;
  readonly language: Language;
  readonly seat: Side;
  /** Whether smoke drifts and flames flicker. The caller keeps the frames coming. */
  readonly ambient: boolean;
  /** The eruption's strength, from 0 to 1, read on every frame. */
  readonly eruption: RefObject<number>;
}

/** Solid scenery comes after the tiles and nearest first, so that hidden pixels are never shaded. */
const ORDER = { board: 1, trays: 2, table: 3, lettering: -4, shadows: -3, backdrop: -2, fires: 5 };

const heading = new Vector3();

function useDisposal(things: Readonly<Record<string, { dispose(): void }>>): void {
  useEffect(() => () => Object.values(things).forEach((thing) => thing.dispose()), [things]);
}

function Lettering({
  mode,
  language,
  seat,
  detail,
}: Pick<SceneryProps, 'mode' | 'language' | 'seat'> & { detail: Detail }): ReactElement {
  const parts = useMemo(() => {
    const { texture, geometries } = makeLettering(mode, language, detail === 'high' ? 250 : 128);
    filter(texture, detail);
    return { texture, ink: inkMaterial(texture), ...geometries };
  }, [mode, language, detail]);
  useDisposal(parts);
  // The camera can orbit or be flown to the other side, and the words turn to meet it.
  const mesh = useRef<Mesh>(null);
  useFrame(({ camera }) => {
    const { z } = camera.getWorldDirection(heading);
    if (mesh.current) mesh.current.geometry = parts[Math.abs(z) < 0.2 ? seat : z < 0 ? 'good' : 'evil'];
  });
  return <mesh ref={mesh} geometry={parts[seat]} material={parts.ink} renderOrder={ORDER.lettering} />;
}

/** The table and all that stands still on it. Suspends until its first models and pictures have arrived. */
export function Scenery({ quality, mode, language, seat, ambient, eruption }: SceneryProps): ReactElement {
  // After a change of quality the old scenery stays until the new has loaded.
  const detail = useDeferredValue(quality === 'low' ? 'low' : 'high');
  const { model, pictures } = use(loadScenery(detail));
  const fine = detail === 'high';

  const weather = useMemo<Weather>(
    () => ({ time: { value: 0 }, fire: { value: 0 }, eruption: { value: 0 }, eye: { value: 1 } }),
    [],
  );
  const parts = useMemo(
    () => ({
      board: fine ? bakedMaterial(weather, pictures.board, 'WATER') : bakedMaterial(weather, pictures.board),
      trays: bakedMaterial(weather, pictures.trays),
      table: bakedMaterial(weather, pictures.table),
      mordor: bakedMaterial(weather, pictures.mordor, 'TALL', 'LAVA'),
      gondor: bakedMaterial(weather, pictures.gondor, 'TALL'),
      miniatures: bakedMaterial(weather, null, 'TALL'),
      fires: firesMaterial(weather, fine),
      sparks: firesGeometry(fine),
    }),
    [weather, pictures, fine],
  );
  useDisposal(parts);
  useDisposal(pictures);

  const portals = useRef<Mesh>(null);
  useFrame(({ camera }, delta) => {
    const strength = eruption.current;
    if (ambient || strength !== weather.eruption.value) weather.time.value += Math.min(delta, 0.1);
    weather.eruption.value = strength;
    // From behind, the arches and the tower fade away, and their fires would hang in the air.
    const inFront = camera.getWorldDirection(heading).z <= 0;
    weather.eye.value = inFront ? eyeOpening(strength) : 0;
    if (portals.current) portals.current.visible = mode === 'ring' && inFront;
    weather.fire.value = (mode === 'ring' ? 1 : 0) + strength * 1.5;
  });

  return (
    <group name="scenery">
      <mesh geometry={geometryOf(model, 'board')} material={parts.board} renderOrder={ORDER.board} />
      <mesh geometry={geometryOf(model, 'table')} material={parts.table} renderOrder={ORDER.table} />
      {/* Mirrored for Evil's seat, so that the crests on the felt stand upright. */}
      <mesh
        geometry={geometryOf(model, 'trays')}
        material={parts.trays}
        renderOrder={ORDER.trays}
        scale-z={seat === 'good' ? 1 : -1}
      />
      <Lettering mode={mode} language={language} seat={seat} detail={detail} />
      {quality === 'high' && (
        <mesh rotation-x={-Math.PI / 2} position-y={0.004} renderOrder={ORDER.shadows} receiveShadow>
          <planeGeometry args={[2 * FRAME_HALF, 2 * FRAME_HALF]} />
          <shadowMaterial opacity={0.45} depthWrite={false} />
        </mesh>
      )}
      <group name="backdrop">
        <mesh geometry={geometryOf(model, 'mordor')} material={parts.mordor} renderOrder={ORDER.backdrop} />
        <mesh
          geometry={geometryOf(model, 'miniatures')}
          material={parts.miniatures}
          renderOrder={ORDER.backdrop}
        />
        <mesh
          ref={portals}
          geometry={geometryOf(model, 'portals')}
          material={parts.miniatures}
          renderOrder={ORDER.backdrop}
          visible={mode === 'ring'}
        />
        <group visible={seat === 'evil'}>
          <mesh geometry={geometryOf(model, 'gondor')} material={parts.gondor} renderOrder={ORDER.backdrop} />
          <mesh
            geometry={geometryOf(model, 'city')}
            material={parts.miniatures}
            renderOrder={ORDER.backdrop}
          />
        </group>
        <mesh
          geometry={parts.sparks}
          material={parts.fires}
          renderOrder={ORDER.fires}
          frustumCulled={false}
        />
      </group>
    </group>
  );
}
