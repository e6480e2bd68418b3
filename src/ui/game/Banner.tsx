import type { ReactNode } from 'react';
import { traitsOf } from '../../engine/index.ts';
import { powerWordsFor } from '../../text/powers.ts';
import { useLanguage, useSnapshot } from '../hooks.ts';
import { PowerMedal } from '../kit/emblems.tsx';
import { headlineFor } from './headline.ts';

/** Announces a power or the result over the table. The panels say the same, so it is for the eye alone. */
export function Banner(): ReactNode {
  const snapshot = useSnapshot();
  const language = useLanguage();
  const { frame, view, shown } = snapshot.context;
  if (shown && view?.result && snapshot.hasTag('victory'))
    return (
      <div className="banner grand" aria-hidden="true">
        {headlineFor(shown, view.result, language)}
      </div>
    );
  const [first] = frame.events;
  if (first?.type !== 'power' || !snapshot.matches({ game: { play: 'resolving' } })) return null;
  return (
    <div
      key={frame.serial}
      className={`banner ${traitsOf(first.power).wins ? 'passing' : ''}`}
      aria-hidden="true"
    >
      <PowerMedal power={first.power} side={first.user.side} />
      {powerWordsFor(language, first.power, first.user.side).name}
    </div>
  );
}
