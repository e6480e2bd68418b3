import { memo, useState, type ReactNode } from 'react';
import type { Step } from '../../engine/index.ts';
import { stepLines } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { useLanguage, useWords } from '../hooks.ts';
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
  const [limit, setLimit] = useState(PAGE);
  return (
    <section className="log" aria-label={words.log} tabIndex={0}>
      {history.length === 0 && <p className="note">{words.logEmpty}</p>}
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
