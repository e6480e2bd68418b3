import type { ReactNode } from 'react';
import { isMobile, makeRank, rankOf, type Character, type Power, type Side } from '../../engine/index.ts';
import {
  crestPath,
  EMBLEM_BOX,
  EMBLEM_GRID,
  EMBLEM_SHEETS,
  emblemCell,
  emblemPath,
  huntPath,
  powerPath,
} from '../../scene/art/emblems.ts';

const Emblem = ({
  path,
  className = '',
}: {
  readonly path: string;
  readonly className?: string;
}): ReactNode => (
  <svg className={`emblem ${className}`} viewBox={`0 0 ${EMBLEM_BOX} ${EMBLEM_BOX}`} aria-hidden="true">
    <path d={path} />
  </svg>
);

export const Crest = ({ side }: { readonly side: Side }): ReactNode => (
  <Emblem path={crestPath(side)} className={`crest ${side}`} />
);

export const PowerEmblem = ({ power }: { readonly power: Power }): ReactNode => (
  <Emblem path={powerPath(power)} />
);

export const PowerMedal = ({
  power,
  side,
}: {
  readonly power: Power;
  readonly side: Side | null;
}): ReactNode => (
  <span className={side === 'evil' ? 'medal evil' : 'medal'}>
    <PowerEmblem power={power} />
  </span>
);

export const HuntEmblem = (): ReactNode => <Emblem path={huntPath()} />;

export const CharacterEmblem = ({
  side,
  character,
}: {
  readonly side: Side;
  readonly character: Character;
}): ReactNode => <Emblem path={emblemPath(side, character)} />;

function Medallion({ side, character }: { readonly side: Side; readonly character: Character }): ReactNode {
  const { column, row } = emblemCell(side, character);
  return (
    <svg className="emblem" viewBox={`${column} ${row} 1 1`}>
      <image
        href={import.meta.env.BASE_URL + EMBLEM_SHEETS.low}
        width={EMBLEM_GRID.columns}
        height={EMBLEM_GRID.rows}
      />
    </svg>
  );
}

/** A small picture of a tile's face. Whoever shows it also names it in words. */
export const TileChip = ({
  side,
  character,
}: {
  readonly side: Side;
  readonly character: Character;
}): ReactNode => (
  <span className={`tile-chip ${side}`} aria-hidden="true">
    {isMobile(character) && <b>{makeRank(rankOf(character))}</b>}
    <Medallion side={side} character={character} />
  </span>
);
