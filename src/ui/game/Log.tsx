import { memo, useState, type ReactNode } from 'react';
import type { Step } from '../../engine/index.ts';
import { stepLines } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useLanguage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';

const PAGE = 60;

const Entry = memo(function Entry({ step, number }: { readonly step: Step; readonly number: number }) {
  const language = useLanguage();
  const isEventful = step.events.some((event) => event.type !== 'move');
  return (
    <li className={`${step.side} ${isEventful ? 'eventful' : ''}`}>
      <span className="number">{number}</span>
      <span>{stepLines(language, step).join(' ')}</span>
    </li>
  );
});

/** Newest first, so that the last action is always in sight. */
export function Log({ history }: { readonly history: readonly Step[] }): ReactNode {
  const words = useWords(playWords);
  // Not `history`, which holds the first battle back while it is being fought.
  const isUnplayed = useFlow(({ context }) => context.shown?.history.length === 0);
  const [limit, setLimit] = useState(PAGE);
  return (
    <section className="log" aria-label={words.log} tabIndex={0}>
      {isUnplayed && <p className="note">{words.logEmpty}</p>}
      <ol>
        {history
          .slice(-limit)
          .reverse()
          .map((step, age) => (
            <Entry key={history.length - age} step={step} number={history.length - age} />
          ))}
      </ol>
      {history.length > limit && (
        <Button look="quiet" onClick={() => setLimit(limit * 4)}>
          {words.earlier}
        </Button>
      )}
    </section>
  );
}
