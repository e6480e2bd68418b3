import { ImageLoader } from 'three';
import type { Character, Side } from '../../engine/index.ts';
import { canvasOf } from '../render/canvas.ts';
import { assetUrl } from '../scenery/model.ts';
import { blurred } from './distance.ts';
import { EMBLEM_GRID, EMBLEM_SHEETS, emblemCell } from './emblems.ts';
import { emptyPlate, type Plate } from './plate.ts';

type Sheet = CanvasImageSource & { readonly width: number };

/** Without `relief`, the colours have their light painted in. */
export interface EmblemSheets {
  readonly colour: Sheet;
  readonly relief: { readonly normal: Sheet; readonly surface: Sheet } | null;
}

async function loadSheet(path: string): Promise<Sheet> {
  const image = await new ImageLoader().loadAsync(assetUrl(path)).catch((cause: unknown) => {
    throw new Error(`The picture ${path} could not be loaded.`, { cause });
  });
  // A bitmap is decoded once, and off the main thread.
  return createImageBitmap(image);
}

let plain: Promise<EmblemSheets> | undefined;

/** The promise is stable, so React's `use` can wait on it. */
export const loadPlainSheets = (): Promise<EmblemSheets> =>
  (plain ??= loadSheet(EMBLEM_SHEETS.low).then((colour) => ({ colour, relief: null })));

/** These are large once decoded, so nothing keeps them. */
export async function loadCarvedSheets(): Promise<EmblemSheets> {
  const { colour, normal, surface } = EMBLEM_SHEETS;
  const sheets = await Promise.all([colour, normal, surface].map(loadSheet));
  return { colour: sheets[0], relief: { normal: sheets[1], surface: sheets[2] } };
}

/** Where a medallion lies on a face: its middle and its width. */
export interface Roundel {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** The width of the shadow round a medallion, as a share of its radius. */
const MARGIN = 0.07;

/** One emblem from the sheets, at `scale` pixels to a unit of the face. */
export function medallionPlate(
  sheets: EmblemSheets,
  side: Side,
  emblem: Character | 'crest',
  { x, y, size }: Roundel,
  scale: number,
): Plate {
  const radius = (size * scale) / 2;
  const half = Math.ceil(radius * (1 + MARGIN));
  const plate = emptyPlate(Math.round(x * scale) - half, Math.round(y * scale) - half, 2 * half, 2 * half);
  const context = canvasOf(plate.width, plate.height);
  const { column, row } = emblemCell(side, emblem);
  const read = (sheet: Sheet): Uint8ClampedArray => {
    const cell = sheet.width / EMBLEM_GRID.columns;
    context.clearRect(0, 0, plate.width, plate.height);
    context.drawImage(
      sheet,
      column * cell,
      row * cell,
      cell,
      cell,
      half - radius,
      half - radius,
      2 * radius,
      2 * radius,
    );
    return context.getImageData(0, 0, plate.width, plate.height).data;
  };
  const colour = read(sheets.colour);
  const maps = sheets.relief && { normal: read(sheets.relief.normal), surface: read(sheets.relief.surface) };

  const outline = new Float32Array(plate.cover.length);
  for (let at = 0; at < outline.length; at++) outline[at] = colour[at * 4 + 3];
  const shadow = blurred(outline, plate.width, plate.height, Math.ceil((radius * MARGIN) / 2));
  const drop = plate.width * Math.round(0.02 * radius);

  plate.paint.set(colour);
  for (let at = 0, to = 0; at < plate.cover.length; at++, to += 4) {
    plate.shade[at] = Math.min(shadow[Math.max(at - drop, 0)], 150);
    plate.cover[at] = colour[to + 3];
    // Painted embers are known by their colour.
    plate.paint[to + 3] = maps
      ? maps.surface[to]
      : side === 'evil'
        ? 2 * (colour[to] - colour[to + 2] - 50)
        : 0;
    if (!maps) continue;
    plate.relief[to] = maps.normal[to];
    plate.relief[to + 1] = maps.normal[to + 1];
    plate.relief[to + 2] = maps.surface[to + 1];
    plate.relief[to + 3] = maps.surface[to + 2];
  }
  return plate;
}
