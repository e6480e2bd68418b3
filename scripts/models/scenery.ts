import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOARD_AREA, boardShape, boardSurface } from './board.ts';
import { cuffShape, gauntletShape } from './gauntlet.ts';
import { writeModel } from './glb.ts';
import { gondor } from './gondor.ts';
import { fireGrain, stoneGrain } from './grain.ts';
import { bakeLand, landShape, occlusionOf, type Land } from './land.ts';
import { built, frontOf } from './masonry.ts';
import { mordor, paintMolten } from './mordor.ts';
import { props } from './props.ts';
import { bake } from './relief.ts';
import { roomPicture, roomShape } from './room.ts';
import { coarse } from './shapes.ts';
import type { Sheet, Sheets } from './sheet.ts';
import { sleeveShape } from './sleeve.ts';
import { TABLE_AREA, tableShape, tableSurface } from './table.ts';
import { TRAYS_AREA, traysShape, traysSurface } from './trays.ts';

/** A picture's width at each quality. Above `low` a second width is that of its relief, if it has one. */
type Widths = Record<'low' | 'medium' | 'high', readonly number[]>;

/** The jobs that write the table and all that stands still on it into the folder `root`. */
export function sceneryJobs(root: string): Record<string, () => Promise<void>> {
  const write = async (name: string, sheet: Sheet, width: number, quality: number): Promise<void> =>
    writeFileSync(join(root, 'textures', `${name}.webp`), await sheet.encode(width, quality));

  async function writeSheets(
    name: string,
    { shaded, colour, relief }: Sheets,
    widths: Widths,
  ): Promise<void> {
    await write(`${name}-low`, shaded, widths.low[0], 62);
    for (const detail of ['medium', 'high'] as const) {
      const [colourWidth, reliefWidth] = widths[detail];
      await write(`${name}-${detail}`, colour, colourWidth, 84);
      if (reliefWidth) await write(`${name}-relief-${detail}`, relief, reliefWidth, 90);
    }
  }

  /** `medium` and `high` share the finer model. */
  async function writeModels(
    name: string,
    meshes: (fine: boolean) => Parameters<typeof writeModel>[1],
  ): Promise<void> {
    await writeModel(join(root, 'models', `${name}-low.glb`), meshes(false));
    await writeModel(join(root, 'models', `${name}-medium.glb`), meshes(true));
  }

  function writeLand(name: string, land: Land, plain: number, fine: number): Promise<void> {
    const occlusion = occlusionOf(land);
    return writeModels(name, (isFine) => {
      const buildings = built(land.buildings(isFine), occlusion, land.fires);
      return {
        land: landShape(land, isFine ? fine : plain),
        buildings: isFine ? buildings : frontOf(buildings),
      };
    });
  }

  return {
    furniture: () =>
      writeModels('furniture', (fine) => ({
        board: boardShape(fine ? 3000 : 400),
        trays: traysShape(),
        table: tableShape(fine),
        room: roomShape(fine),
        props: props(fine),
      })),
    board: () =>
      writeSheets('board', bake(BOARD_AREA, 2304, 2304, boardSurface()), {
        low: [1056],
        medium: [1920, 1280],
        high: [2304, 1536],
      }),
    trays: () =>
      writeSheets('trays', bake(TRAYS_AREA, 1000, 1250, traysSurface()), {
        low: [384],
        medium: [720, 400],
        high: [760, 400],
      }),
    table: () =>
      writeSheets('table', bake(TABLE_AREA, 1536, 1764, tableSurface()), {
        low: [740],
        medium: [1248],
        high: [1520],
      }),
    async mordor() {
      const land = mordor();
      await writeLand('mordor', land, 1800, 44_000);
      await writeSheets('mordor', bakeLand(land, 1792, 1152, paintMolten), {
        low: [1024],
        medium: [1024, 1408],
        high: [1408, 1792],
      });
    },
    async gondor() {
      const land = gondor();
      await writeLand('gondor', land, 1200, 26_000);
      await writeSheets('gondor', bakeLand(land, 1024, 564), {
        low: [640],
        medium: [896, 896],
        high: [1024, 1024],
      });
    },
    hand() {
      const [hand, cuff, sleeve] = [gauntletShape(), cuffShape(), sleeveShape()];
      return writeModels('hand', (fine) =>
        fine
          ? { hand, cuff, sleeve }
          : { hand: coarse(hand, 0.008), cuff: coarse(cuff, 0.007), sleeve: coarse(sleeve, 0.012) },
      );
    },
    async room() {
      const picture = roomPicture();
      await write('room-low', picture, 860, 62);
      await write('room-medium', picture, 1240, 92);
    },
    async grain() {
      const fire = fireGrain(384);
      await write('fire-low', fire, 128, 80);
      await write('fire-medium', fire, 384, 100);
      await write('stone-medium', stoneGrain(512), 512, 94);
    },
  };
}
