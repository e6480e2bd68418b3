import { memo, useMemo, useState, type ReactNode } from 'react';
import type { Step } from '../../engine/index.ts';
import { plyOf } from '../../flow/services.ts';
import { stepLines } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useLanguage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { isQuiet, logEntries, type LogLine } from './log-entries.ts';

const PAGE = 60;

const Line = memo(function Line({ step, number, explains }: LogLine) {
  const language = useLanguage();
  return (
    <li className={`${step.side} ${isQuiet(step) ? '' : 'eventful'}`}>
      <span className="number">{number}</span>
      <span>{stepLines(language, step, explains).join(' ')}</span>
    </li>
  );
});

function QuietRun({ lines }: { readonly lines: readonly LogLine[] }): ReactNode {
  const words = useWords(playWords);
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span className="number">{`${lines[0].number}–${lines[lines.length - 1].number}`}</span>
          {words.quietMoves(lines.length)}
        </summary>
        {isOpen && (
          <ol>
            {lines.toReversed().map((line) => (
              <Line key={line.number} {...line} />
            ))}
          </ol>
        )}
      </details>
    </li>
  );
}

/** Newest first, so that the last action is always in sight. */
export function Log({
  history,
  isFolded,
}: {
  readonly history: readonly Step[];
  readonly isFolded: boolean;
}): ReactNode {
  const words = useWords(playWords);
  // Not `history`, which holds the first battle back while it is being fought.
  const isUnplayed = useFlow(({ context }) => context.shown?.history.length === 0);
  // An online game's older steps come later.
  const older = useFlow(({ context: { shown } }) => (shown ? plyOf(shown) - shown.history.length : 0));
  const [limit, setLimit] = useState(PAGE);
  const entries = useMemo(() => logEntries(history, older), [history, older]);
  return (
    <section className="log" aria-label={words.log} tabIndex={0}>
      {isUnplayed && !isFolded && <p className="note">{words.logEmpty}</p>}
      <ol>
        {entries
          .slice(0, isFolded ? 2 : limit)
          .map((lines) =>
            lines.length > 1 ? (
              <QuietRun key={lines[0].number} lines={lines} />
            ) : (
              <Line key={lines[0].number} {...lines[0]} />
            ),
          )}
      </ol>
      {!isFolded && entries.length > limit && (
        <Button look="quiet" onClick={() => setLimit(limit * 4)}>
          {words.earlier}
        </Button>
      )}
    </section>
  );
}
