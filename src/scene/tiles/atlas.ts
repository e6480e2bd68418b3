import { useThree } from '@react-three/fiber';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, LinearMipmapNearestFilter } from 'three';
import { charactersOf, SIDES, type Side } from '../../engine/index.ts';
import { makeFace, type FaceStyle, type Panel } from '../art/faces.ts';
import { FACE } from '../art/grounds.ts';
import type { Work } from '../art/work.ts';

/** Every face is painted whatever stands on the table, so the work done says nothing about the game. */
const PANELS: readonly { side: Side; panel: Panel }[] = [
  ...SIDES.flatMap((side) =>
    (['back', 'blank', 'bare', ...charactersOf(side)] as const).map((panel) => ({ side, panel })),
  ),
  { side: 'evil', panel: 'winged-wraith' },
];
const CELLS = { good: new Map<Panel, number>(), evil: new Map<Panel, number>() };
PANELS.forEach(({ side, panel }, cell) => CELLS[side].set(panel, cell));

export const ATLAS_COLUMNS = 7;
export const ATLAS_ROWS = Math.ceil(PANELS.length / ATLAS_COLUMNS);

export const cellOf = (side: Side, panel: Panel): number => CELLS[side].get(panel) ?? 0;

/** Whether the screen has pixels enough to show larger faces and signs. */
export const useLargeScreen = (): boolean =>
  useThree(({ size }) => Math.min(size.width, size.height) * devicePixelRatio > 1500);

export interface Atlas extends Pick<FaceStyle, 'language' | 'mode'> {
  readonly paint: DataTexture;
  /** `null` if the light is painted in. */
  readonly relief: DataTexture | null;
}

export function* paintAtlas(style: FaceStyle): Work<Atlas> {
  const { language, mode, width, sheets } = style;
  const height = Math.round((width * FACE.height) / FACE.width);
  const blankSheet = (): DataTexture => {
    const [across, down] = [ATLAS_COLUMNS * width, ATLAS_ROWS * height];
    return Object.assign(new DataTexture(new Uint8Array(across * down * 4), across, down), {
      generateMipmaps: true,
      magFilter: LinearFilter,
      // Without a GPU every extra sample shows in the frame time.
      minFilter: sheets.relief ? LinearMipmapLinearFilter : LinearMipmapNearestFilter,
      anisotropy: sheets.relief ? 4 : 1,
      needsUpdate: true,
    });
  };
  const atlas = { language, mode, paint: blankSheet(), relief: sheets.relief ? blankSheet() : null };
  for (const [cell, { side, panel }] of PANELS.entries()) {
    const face = yield* makeFace(style, side, panel);
    const [left, top] = [(cell % ATLAS_COLUMNS) * width, Math.floor(cell / ATLAS_COLUMNS) * height];
    for (const map of ['paint', 'relief'] as const)
      for (let y = 0; y < height; y++)
        atlas[map]?.image.data?.set(
          face[map].subarray(y * width * 4, (y + 1) * width * 4),
          ((top + y) * ATLAS_COLUMNS * width + left) * 4,
        );
    yield;
  }
  return atlas;
}
