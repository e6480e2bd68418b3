import type { CSSProperties, ReactNode } from 'react';
import { isTilePower } from '../../engine/index.ts';
import type { Caption } from '../script.ts';
import { names } from '../../text/names.ts';
import { useLanguage } from '../../ui/hooks.ts';
import { PowerEmblem } from '../../ui/kit/emblems.tsx';
import { Portrait } from './Portrait.tsx';
import { linesOf, portraitsOf } from './wording.ts';

/** A longer headline is set smaller, to stay on one line between its two tiles. */
const ONE_LINE = 40;

export function CaptionBar({ caption }: { readonly caption: Caption | undefined }): ReactNode {
  const language = useLanguage();
  if (!caption) return <div className="show-caption" role="status" />;
  const [headline, note] = linesOf(language, caption);
  const { doer, other, power } = portraitsOf(caption);
  const isGrand = caption.kind === 'result' || caption.kind === 'mode';
  return (
    <div className="show-caption" role="status">
      <div key={headline + note} className={`lines ${isGrand ? 'grand' : ''}`}>
        {power && caption.kind === 'action' && isTilePower(power) && (
          <p className="ribbon">
            <PowerEmblem power={power} />
            {names[language].power[power]}
          </p>
        )}
        <Portrait tile={doer} />
        <div>
          <h2 style={{ '--fit': Math.min(1, ONE_LINE / headline.length) } as CSSProperties}>{headline}</h2>
          {note && <p>{note}</p>}
        </div>
        <Portrait tile={other} />
      </div>
    </div>
  );
}
