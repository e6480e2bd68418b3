import type { ReactNode } from 'react';
import { menuWords } from '../../text/menu.ts';
import { usePage, useSettings, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { HUNT_OFFER, markSeen } from '../learn/seen.ts';

/** Asks once, of a player whose stored rules have other stakes. */
export function HuntOffer(): ReactNode {
  const { settings } = usePage();
  const { rules, seen } = useSettings();
  const words = useWords(menuWords).huntOffer;
  if (rules.stakes === 'hunt' || seen.includes(HUNT_OFFER)) return null;
  function answer(isTaken: boolean): void {
    if (isTaken) settings.change({ rules: { ...rules, stakes: 'hunt' } });
    markSeen(settings, HUNT_OFFER);
  }
  return (
    <section className="tip" aria-label={words.title}>
      <p>
        <strong>{words.title}.</strong> {words.what}
      </p>
      <div className="row">
        <Button onClick={() => answer(true)}>{words.take}</Button>
        <Button onClick={() => answer(false)}>{words.keep}</Button>
      </div>
    </section>
  );
}
