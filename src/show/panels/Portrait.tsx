import type { CSSProperties, ReactNode } from 'react';
import { isMobile, makeRank, rankOf, type Figure } from '../../engine/index.ts';
import { EMBLEM_GRID, EMBLEM_SHEETS, emblemCell } from '../../scene/art/emblems.ts';

/** A tile's emblem and its rank, from the sheet that the table has loaded already. */
export function Portrait({ tile }: { readonly tile: Figure | undefined }): ReactNode {
  if (!tile) return null;
  const { side, character } = tile;
  const [{ column, row }, { columns, rows }] = [emblemCell(side, character), EMBLEM_GRID];
  const style: CSSProperties = {
    backgroundImage: `url(${import.meta.env.BASE_URL}${EMBLEM_SHEETS.low})`,
    backgroundSize: `${100 * columns}% ${100 * rows}%`,
    backgroundPosition: `${(100 * column) / (columns - 1)}% ${(100 * row) / (rows - 1)}%`,
  };
  return (
    <span className={`show-portrait ${side}`} style={style} aria-hidden="true">
      {isMobile(character) && <b>{makeRank(rankOf(character))}</b>}
    </span>
  );
}
