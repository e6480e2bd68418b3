import {
  createContext,
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Side } from '../../engine/index.ts';
import { loadFonts } from '../art/fonts.ts';
import { loadCarvedSheets, loadPlainSheets } from '../art/medallions.ts';
import { finishNow, finishSlowly } from '../art/work.ts';
import type { Quality } from '../props.ts';
import { Batch } from '../render/batch.ts';
import type { Look } from '../render/look.ts';
import { useLater } from '../render/streamed.ts';
import { geometryOf, loadModel } from '../scenery/model.ts';
import { paintAtlas, useLargeScreen, type Atlas } from './atlas.ts';
import { tileMaterial, type AtlasUniforms, type TileState } from './material.ts';

export type TileBatch = Batch<'panels' | 'mark' | 'gloom'>;

/** Makes a batch for tiles of one side. The caller disposes of it. */
type MakeBatch = (side: Side, capacity: number, state?: TileState) => TileBatch;

const TileSetContext = createContext<MakeBatch | null>(null);

export function useTileSet(): MakeBatch {
  const makeBatch = use(TileSetContext);
  if (!makeBatch) throw new Error('A tile must be inside a <TileSet>.');
  return makeBatch;
}

/** Texels across a face, on an ordinary screen and on a large one. */
const FACE_WIDTHS: Readonly<Record<Quality, readonly [number, number]>> = {
  low: [198, 270],
  medium: [306, 396],
  high: [378, 540],
};

function useAtlasDisposal(atlas: Atlas | null): void {
  useEffect(() => () => [atlas?.paint, atlas?.relief].forEach((texture) => texture?.dispose()), [atlas]);
}

/** The tiles' model and faces. Above `low` the carved faces take over from the painted ones when they are ready. */
export function TileSet({
  look,
  children,
}: {
  readonly look: Look;
  readonly children: ReactNode;
}): ReactElement {
  const { quality, language, mode } = look;
  const [fonts, tile, plainSheets] = [loadFonts(), loadModel('tile'), loadPlainSheets()];
  const [model, sheets] = [use(tile), use(plainSheets), use(fonts)];
  const size = useLargeScreen() ? 1 : 0;

  const painted = useMemo(
    () => finishNow(paintAtlas({ language, mode, sheets, width: FACE_WIDTHS.low[size] })),
    [language, mode, sheets, size],
  );
  const carved = useLater(
    useMemo(() => {
      if (quality === 'low') return null;
      const width = FACE_WIDTHS[quality][size];
      return async (signal: AbortSignal) =>
        finishSlowly(paintAtlas({ language, mode, width, sheets: await loadCarvedSheets() }), signal);
    }, [quality, language, mode, size]),
  );
  const atlas = carved?.language === language && carved.mode === mode ? carved : painted;
  useAtlasDisposal(atlas);

  const uniforms = useMemo(
    (): AtlasUniforms => ({
      paintAtlas: { value: null },
      reliefAtlas: { value: null },
      carved: { value: 0 },
    }),
    [],
  );
  useLayoutEffect(() => {
    uniforms.paintAtlas.value = atlas.paint;
    uniforms.reliefAtlas.value = atlas.relief;
    uniforms.carved.value = atlas.relief ? 1 : 0;
  }, [uniforms, atlas]);

  const makeBatch = useMemo(
    (): MakeBatch =>
      (side, capacity, state = 'whole') => {
        const transparent = state === 'fading';
        const shape = geometryOf(model, `${side}-${quality === 'low' ? 'plain' : 'fine'}`);
        const material = tileMaterial(quality, side, uniforms, state);
        const batch = new Batch(shape, material, ['panels', 'mark', 'gloom'], capacity);
        batch.mesh.castShadow = !transparent;
        batch.mesh.receiveShadow = true;
        // Drawn before the table, solid tiles spare it the pixels that they cover.
        batch.mesh.renderOrder = transparent ? 2 : -1;
        return batch;
      },
    [model, quality, uniforms],
  );
  return <TileSetContext value={makeBatch}>{children}</TileSetContext>;
}
