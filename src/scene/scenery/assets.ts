import { LinearFilter, LinearMipmapNearestFilter, TextureLoader, type Group, type Texture } from 'three';
import { loadFonts } from '../art/fonts.ts';
import { assetUrl, loadModel } from './model.ts';

export type Detail = 'low' | 'high';

const PICTURES = ['board', 'trays', 'table', 'mordor', 'gondor'] as const;

export interface Assets {
  readonly model: Group;
  readonly pictures: Readonly<Record<(typeof PICTURES)[number], Texture>>;
}

/** Without a GPU every extra sample of a picture shows in the frame time. */
export function filter(texture: Texture, detail: Detail): void {
  if (detail === 'low') texture.minFilter = LinearMipmapNearestFilter;
  else texture.anisotropy = 8;
}

async function loadPicture(name: string, detail: Detail): Promise<Texture> {
  const file = `textures/${name}-${detail}.webp`;
  const texture = await new TextureLoader().loadAsync(assetUrl(file)).catch((cause: unknown) => {
    throw new Error(`The picture ${file} could not be loaded.`, { cause });
  });

  texture.flipY = false;
  filter(texture, detail);
  // The low table is soft enough to need no smaller copies, and it fills half the screen.
  if (detail === 'low' && name === 'table')
    [texture.minFilter, texture.generateMipmaps] = [LinearFilter, false];
  return texture;
}

async function load(detail: Detail): Promise<Assets> {
  const [model, pictures] = await Promise.all([
    loadModel(`scenery-${detail}`),
    Promise.all(PICTURES.map(async (name) => [name, await loadPicture(name, detail)])),
    loadFonts(),
  ]);
  return { model, pictures: Object.fromEntries(pictures) as Assets['pictures'] };
}

const loads: Partial<Record<Detail, Promise<Assets>>> = {};

/** Everything that the scenery needs at one level of detail, fetched side by side and only once. */
export const loadScenery = (detail: Detail): Promise<Assets> => (loads[detail] ??= load(detail));
