import { useFrame } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Mesh, Vector3, type BufferGeometry, type Group, type Material } from 'three';
import { setCalm } from '../render/calm.ts';
import { useDisposal } from '../render/disposal.ts';
import type { Look } from '../render/look.ts';
import { useLater, useStreamed } from '../render/streamed.ts';
import type { Stage } from '../stage.ts';
import { filter, GONDOR, SCENERY, type Bundle } from './assets.ts';
import { firesGeometry } from './fires.ts';
import { keepVisible } from './floor.ts';
import { inkMaterial } from './furniture.ts';
import { makeLettering } from './lettering.ts';
import { Materials } from './materials.ts';
import { geometryOf } from './model.ts';
import { followStage, isCalm, makeWeather, type Weather } from './weather.ts';

/** Solid scenery comes after the tiles and nearest first, so that hidden pixels are never shaded. */
const ORDER = {
  board: 1,
  trays: 2,
  table: 3,
  room: 4,
  lettering: -6,
  buildings: -5,
  land: -4,
  props: -3,
  fires: 5,
};
const LETTERING_PIXELS = { low: 128, medium: 170, high: 210 };

const heading = new Vector3();

function Lettering({ look: { mode, language, seat, quality } }: { readonly look: Look }): ReactElement {
  const parts = useMemo(() => {
    const { texture, geometries } = makeLettering(mode, language, LETTERING_PIXELS[quality]);
    filter(texture, quality);
    return { texture, ink: inkMaterial(texture), ...geometries };
  }, [mode, language, quality]);
  useEffect(() => () => Object.values(parts).forEach((part) => part.dispose()), [parts]);
  // The camera can orbit or be flown to the other side, and the words turn to meet it.
  const mesh = useRef<Mesh>(null);
  useFrame(({ camera }) => {
    const { z } = camera.getWorldDirection(heading);
    if (mesh.current) mesh.current.geometry = parts[Math.abs(z) < 0.2 ? seat : z < 0 ? 'good' : 'evil'];
  });
  return <mesh ref={mesh} geometry={parts[seat]} material={parts.ink} renderOrder={ORDER.lettering} />;
}

/** Frees a bundle's place on the GPU once a finer or a plainer one has taken over. */
function useRelease({ model, pictures }: Bundle): void {
  useEffect(
    () => () => {
      for (const picture of Object.values(pictures)) picture.dispose();
      for (const mesh of model.children)
        if (mesh instanceof Mesh) (mesh.geometry as BufferGeometry).dispose();
    },
    [model, pictures],
  );
}

function Room({
  whole,
  material,
}: {
  readonly whole: BufferGeometry;
  readonly material: Material;
}): ReactElement {
  const part = useDisposal(useMemo(() => whole.clone(), [whole]));
  useFrame(({ camera }) => keepVisible(part, whole, camera));
  return <mesh geometry={part} material={material} renderOrder={ORDER.room} />;
}

interface LandProps {
  readonly name: 'mordor' | 'gondor';
  readonly bundle: Bundle;
  readonly materials: Materials;
  readonly weather: Weather;
}

function Land({ name, bundle, materials: { of }, weather }: LandProps): ReactElement {
  const group = useRef<Group>(null);
  useRelease(bundle);
  useFrame(() => {
    if (group.current) group.current.visible = weather.lands.value[name === 'mordor' ? 'x' : 'y'] > 0;
  });
  return (
    <group ref={group} name={name}>
      <mesh
        geometry={geometryOf(bundle.model, 'buildings')}
        material={of.buildings}
        renderOrder={ORDER.buildings}
        receiveShadow
      />
      <mesh
        geometry={geometryOf(bundle.model, 'land')}
        material={of[name]}
        renderOrder={ORDER.land}
        receiveShadow
      />
    </group>
  );
}

/** The room, the table and all that stands still on it. Suspends for the plainest files, and streams the rest. */
export function Scenery({ stage, look }: { readonly stage: Stage; readonly look: Look }): ReactElement {
  const { quality, mode, seat, ambient } = look;
  const { furniture, mordor } = useStreamed(SCENERY.low, quality === 'low' ? null : SCENERY[quality]);
  const plainGondor = useLater(GONDOR.low);
  const gondor = useLater(quality === 'low' ? null : GONDOR[quality]) ?? plainGondor;
  const [weather] = useState(makeWeather);
  const materials = useDisposal(useMemo(() => new Materials(quality, weather), [quality, weather]));
  const fires = useDisposal(useMemo(() => firesGeometry(quality !== 'low'), [quality]));
  useLayoutEffect(
    () => materials.show([furniture, mordor, ...(gondor ? [gondor] : [])]),
    [materials, furniture, mordor, gondor],
  );
  useRelease(furniture);

  const drift = useRef(0);
  useFrame(({ camera }, delta) => {
    if (ambient) drift.current += Math.min(delta, 0.1);
    followStage(weather, stage, camera, mode, ambient ? drift.current : null);
    if (quality === 'low')
      for (const material of Object.values(materials.of)) setCalm(material, isCalm(weather, camera));
  }, -0.5);

  const { of } = materials;
  return (
    <group name="scenery">
      <mesh
        geometry={geometryOf(furniture.model, 'board')}
        material={of.board}
        renderOrder={ORDER.board}
        receiveShadow
      />
      {/* Mirrored for Evil's seat, so that the crests on the felt stand upright. */}
      <mesh
        geometry={geometryOf(furniture.model, 'trays')}
        material={of.trays}
        renderOrder={ORDER.trays}
        scale-z={seat === 'good' ? 1 : -1}
        receiveShadow
      />
      <mesh
        geometry={geometryOf(furniture.model, 'table')}
        material={of.table}
        renderOrder={ORDER.table}
        receiveShadow
      />
      <Room whole={geometryOf(furniture.model, 'room')} material={of.room} />
      <Lettering look={look} />
      <group name="backdrop">
        <Land name="mordor" bundle={mordor} materials={materials} weather={weather} />
        {gondor && <Land name="gondor" bundle={gondor} materials={materials} weather={weather} />}
        <mesh
          geometry={geometryOf(furniture.model, 'props')}
          material={of.props}
          renderOrder={ORDER.props}
          castShadow
        />
        <mesh geometry={fires} material={of.fires} renderOrder={ORDER.fires} frustumCulled={false} />
      </group>
    </group>
  );
}
