import type { ReactNode } from 'react';
import type { Step, View } from '../../engine/index.ts';
import type { Fold } from '../../storage/settings.ts';
import { playWords } from '../../text/play.ts';
import { usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Ledger } from './Ledger.tsx';
import { Log } from './Log.tsx';
import { useIsRoomy } from '../media.ts';
import { Standing } from './Standing.tsx';

function FoldButton({ fold }: { readonly fold: Fold }): ReactNode {
  const { settings } = usePage();
  const { unfolded } = useSettings();
  const isOpen = unfolded.includes(fold);
  const toggled = isOpen ? unfolded.filter((other) => other !== fold) : [...unfolded, fold];
  return (
    <Button look="quiet" aria-expanded={isOpen} onClick={() => settings.change({ unfolded: toggled })}>
      {useWords(playWords).fold[fold]}
      <Icon name="next" />
    </Button>
  );
}

/** The log and the ledger. Over the table they are folded away, but for the last two actions. */
export function Accounts({
  view,
  history,
}: {
  readonly view: View;
  readonly history: readonly Step[];
}): ReactNode {
  const isRoomy = useIsRoomy();
  const { unfolded } = useSettings();
  const shows = (fold: Fold): boolean => !isRoomy || unfolded.includes(fold);
  return (
    <div className="accounts">
      {isRoomy && (
        <div className="folds">
          <FoldButton fold="log" />
          <FoldButton fold="ledger" />
        </div>
      )}
      <Log history={history} isFolded={!shows('log')} />
      <Standing view={view} />
      {shows('ledger') && <Ledger view={view} />}
    </div>
  );
}
