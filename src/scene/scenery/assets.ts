import {
  LinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  TextureLoader,
  type Group,
  type Texture,
} from 'three';
import { loadFonts } from '../art/fonts.ts';
import { QUALITIES, type Quality } from '../props.ts';
import { assetUrl, loadModel } from './model.ts';

export type Carved = 'board' | 'trays' | 'mordor' | 'gondor';
export type PictureName = Carved | `${Carved}-relief` | 'table' | 'room' | 'fire' | 'stone';

/** Scenery is fetched in bundles, each with one model. The first picture waits for all but Gondor. */
const BUNDLES = {
  furniture: ['board', 'board-relief', 'trays', 'trays-relief', 'table', 'room', 'fire', 'stone'],
  mordor: ['mordor', 'mordor-relief'],
  gondor: ['gondor', 'gondor-relief'],
} as const satisfies Record<string, readonly PictureName[]>;
export type BundleName = keyof typeof BUNDLES;

const REPEATING: readonly PictureName[] = ['fire', 'stone'];

/** At `low` these are never shown much smaller than they are, and so need no mipmaps. */
const SOFT: readonly PictureName[] = ['room', 'table', 'trays'];

export interface Bundle {
  readonly model: Group;
  /** `low` has no reliefs and no stone. */
  readonly pictures: Readonly<Partial<Record<PictureName, Texture>>>;
}

/** A bundle's files. `high` shares with `medium` the models and whatever is blurred or repeats. */
export function filesOf(
  bundle: BundleName,
  quality: Quality,
): { model: string; pictures: [PictureName, string][] } {
  const shared = quality === 'low' ? 'low' : 'medium';
  const names: readonly PictureName[] = BUNDLES[bundle];
  return {
    model: `${bundle}-${shared}`,
    pictures: names
      .filter((name) => quality !== 'low' || !(name.endsWith('-relief') || name === 'stone'))
      .map((name) => [
        name,
        `textures/${name}-${name === 'room' || REPEATING.includes(name) ? shared : quality}.webp`,
      ]),
  };
}

/** Without a GPU every extra sample of a picture shows in the frame time. */
export function filter(texture: Texture, quality: Quality): void {
  if (quality === 'low') texture.minFilter = LinearMipmapNearestFilter;
  else texture.anisotropy = 8;
}

async function loadPicture(name: PictureName, file: string, quality: Quality): Promise<Texture> {
  const texture = await new TextureLoader().loadAsync(assetUrl(file)).catch((cause: unknown) => {
    throw new Error(`The picture ${file} could not be loaded.`, { cause });
  });
  texture.flipY = false;
  filter(texture, quality);
  if (quality === 'low' && SOFT.includes(name)) texture.minFilter = LinearFilter;
  if (REPEATING.includes(name)) texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

async function loadBundle(bundle: BundleName, quality: Quality): Promise<Bundle> {
  const files = filesOf(bundle, quality);
  const [model, pictures] = await Promise.all([
    loadModel(files.model),
    Promise.all(
      files.pictures.map(async ([name, file]) => [name, await loadPicture(name, file, quality)] as const),
    ),
  ]);
  return { model, pictures: Object.fromEntries(pictures) };
}

/** For each quality, a function that starts `load` once and always answers with the same promise. */
function loaders<Assets>(
  load: (quality: Quality) => Promise<Assets>,
): Readonly<Record<Quality, () => Promise<Assets>>> {
  const [low, medium, high] = QUALITIES.map((quality) => {
    let loading: Promise<Assets> | undefined;
    return () => (loading ??= load(quality));
  });
  return { low, medium, high };
}

export const SCENERY = loaders(async (quality) => {
  const [furniture, mordor] = await Promise.all([
    loadBundle('furniture', quality),
    loadBundle('mordor', quality),
    loadFonts(),
  ]);
  return { furniture, mordor };
});

export const GONDOR = loaders((quality) => loadBundle('gondor', quality));
