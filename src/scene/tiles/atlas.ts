import { useThree } from '@react-three/fiber';
import { CanvasTexture, LinearMipmapNearestFilter } from 'three';
import { charactersOf, SIDES, type Character, type Mode, type Side } from '../../engine/index.ts';
import type { Language } from '../../text/catalog.ts';
import { paintBack, paintFace, TILE_COLOURS } from '../art/faces.ts';
import { canvasOf } from '../render/canvas.ts';

export const ATLAS_COLUMNS = 8;
export const ATLAS_ROWS = 5;

type Panel = Character | 'back' | 'blank';

/** Every face is painted whatever stands on the table, so the work done says nothing about the game. */
const PANELS = SIDES.flatMap((side) =>
  (['back', 'blank', ...charactersOf(side)] as const).map((panel: Panel) => ({ side, panel })),
);
const CELLS = { good: new Map<Panel, number>(), evil: new Map<Panel, number>() };
PANELS.forEach(({ side, panel }, cell) => CELLS[side].set(panel, cell));

export const cellOf = (side: Side, panel: Panel): number => CELLS[side].get(panel) ?? 0;

/** The width of a face in texels. A close-up shows a face about a sixth of the screen's short side wide. */
export const useFaceWidth = (): number =>
  useThree(({ size }) => (Math.min(size.width, size.height) * devicePixelRatio > 1500 ? 384 : 256));

export function paintAtlas(language: Language, mode: Mode, width: number): CanvasTexture {
  const height = width * 1.25;
  const context = canvasOf(ATLAS_COLUMNS * width, ATLAS_ROWS * height);
  PANELS.forEach(({ side, panel }, cell) => {
    context.save();
    context.translate((cell % ATLAS_COLUMNS) * width, Math.floor(cell / ATLAS_COLUMNS) * height);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    context.fillStyle = TILE_COLOURS[side];
    context.fill();
    if (panel === 'back') paintBack(context, side, width, height);
    else if (panel !== 'blank') paintFace(context, side, panel, language, mode, width, height);
    context.restore();
  });
  const texture = new CanvasTexture(context.canvas);
  texture.flipY = false;
  // Faces meet the camera squarely, so one mip level is sharper than a blend of two, and half the work.
  texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}
