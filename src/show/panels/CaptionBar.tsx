import type { CSSProperties, ReactNode } from 'react';
import type { Figure } from '../../engine/index.ts';
import type { Caption } from '../script.ts';
import { names } from '../../text/names.ts';
import { useLanguage } from '../../ui/hooks.ts';
import { PowerEmblem, TileChip } from '../../ui/kit/emblems.tsx';
import { castOf, linesOf } from './wording.ts';

/** A longer headline is set smaller, to stay on one line between its two tiles. */
const ONE_LINE = 40;

const Portrait = ({ tile }: { readonly tile: Figure | undefined }): ReactNode =>
  tile && <TileChip side={tile.side} character={tile.character} />;

export function CaptionBar({ caption }: { readonly caption: Caption | undefined }): ReactNode {
  const language = useLanguage();
  if (!caption) return <div className="show-caption" role="status" />;
  const [headline, note] = linesOf(language, caption);
  const { doer, other, power } = castOf(caption);
  const isGrand = caption.kind === 'result' || caption.kind === 'mode';
  return (
    <div className="show-caption" role="status">
      <div key={headline + note} className={`lines ${isGrand ? 'grand' : ''}`}>
        {power && caption.kind === 'action' && power !== 'ring' && power !== 'climb' && (
          <p className="ribbon">
            <PowerEmblem power={power} />
            {names[language].power[power]}
          </p>
        )}
        <Portrait tile={doer} />
        <div>
          <h2 style={{ '--fit': Math.min(1, ONE_LINE / headline.length) } as CSSProperties}>{headline}</h2>
          <p>{note}</p>
        </div>
        <Portrait tile={other} />
      </div>
    </div>
  );
}
