import { DataTexture, type IUniform, type Material, type Texture } from 'three';
import type { Quality } from '../props.ts';
import type { Bundle, Carved, PictureName } from './assets.ts';
import { firesMaterial } from './fires.ts';
import {
  boardMaterial,
  propsMaterial,
  roomMaterial,
  tableMaterial,
  traysMaterial,
  type Uniforms,
} from './furniture.ts';
import { buildingsMaterial, landMaterial } from './lands.ts';
import type { Weather } from './weather.ts';

type Part = 'board' | 'trays' | 'table' | 'room' | 'mordor' | 'gondor' | 'buildings' | 'props' | 'fires';

/** The scenery's materials at one quality. Their pictures can change, so finer ones stream in with no new shader. */
export class Materials {
  readonly of: Readonly<Record<Part, Material>>;
  private readonly slots = new Map<PictureName, IUniform<Texture>>();
  /** 1 for each part whose relief has arrived. */
  private readonly sharp = new Map<Carved, IUniform<number>>();
  /** Stands in for a relief or a grain that has not arrived. */
  private readonly smooth = Object.assign(new DataTexture(new Uint8Array([128, 128, 128, 255])), {
    needsUpdate: true,
  });

  constructor(quality: Quality, weather: Weather) {
    const shared = { ...weather, stoneMap: this.slot('stone'), fireMap: this.slot('fire') };
    const painted = (name: PictureName): Uniforms => ({ ...shared, picture: this.slot(name) });
    const carved = (name: Carved): Uniforms => {
      const sharp = { value: 0 };
      this.sharp.set(name, sharp);
      return { ...painted(name), reliefMap: this.slot(`${name}-relief`), sharp };
    };
    this.of = {
      board: boardMaterial(quality, carved('board')),
      trays: traysMaterial(quality, carved('trays')),
      table: tableMaterial(quality, painted('table')),
      room: roomMaterial(quality, painted('room')),
      mordor: landMaterial(quality, carved('mordor')),
      gondor: landMaterial(quality, carved('gondor')),
      buildings: buildingsMaterial(quality, shared),
      props: propsMaterial(quality, shared),
      fires: firesMaterial(quality !== 'low', shared),
    };
  }

  show(bundles: readonly Bundle[]): void {
    const pictures = bundles.reduce<Bundle['pictures']>(
      (all, bundle) => ({ ...all, ...bundle.pictures }),
      {},
    );
    for (const [name, slot] of this.slots) slot.value = pictures[name] ?? this.smooth;
    for (const [name, sharp] of this.sharp) sharp.value = Number(`${name}-relief` in pictures);
  }

  dispose(): void {
    for (const thing of [...Object.values(this.of), this.smooth]) thing.dispose();
  }

  private slot(name: PictureName): IUniform<Texture> {
    const slot = { value: this.smooth };
    this.slots.set(name, slot);
    return slot;
  }
}
