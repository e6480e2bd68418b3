import type { ReactNode } from 'react';
import { BATTLES, type BattleName } from '../../campaign/battles.ts';
import { starCount } from '../../storage/results.ts';
import { campaignWords } from '../../text/campaign.ts';
import { useLanguage, useWords } from '../hooks.ts';
import { Icon } from '../kit/Icon.tsx';
import './campaign.css';
import { STARS_EACH } from './progress.ts';

const Star = ({ isEarned }: { readonly isEarned?: boolean }): ReactNode => (
  <span className={`star ${isEarned ? 'earned' : ''}`}>
    <Icon name="star" />
  </span>
);

export function Stars({ stars }: { readonly stars: readonly boolean[] }): ReactNode {
  const earned = starCount(stars);
  return (
    <span className="stars" role="img" aria-label={useWords(campaignWords).stars(earned, STARS_EACH)}>
      {Array.from({ length: STARS_EACH }, (_, index) => (
        <Star key={index} isEarned={index < earned} />
      ))}
    </span>
  );
}

/** What each of a battle's stars is for. Without `stars`, it says nothing of which are earned. */
export function StarList({
  name,
  stars,
}: {
  readonly name: BattleName;
  readonly stars?: readonly boolean[];
}): ReactNode {
  const language = useLanguage();
  const words = campaignWords[language];
  return (
    <ul className="star-list">
      {[words.win, ...BATTLES[name].words[language].feats].map((text, index) => (
        <li key={text}>
          <Star isEarned={stars?.[index]} />
          {text}
          {stars && <span className="unseen">{`: ${stars[index] ? words.earned : words.notEarned}`}</span>}
        </li>
      ))}
    </ul>
  );
}
