import { useState, type ReactNode } from 'react';
import {
  BOW_RULES,
  HUNT_RULES,
  MAX_QUIET,
  SHUTTLE_COUNTS,
  STAKES,
  type Mode,
  type Rules,
} from '../../engine/index.ts';
import { commonWords } from '../../text/common.ts';
import { menuWords } from '../../text/menu.ts';
import { useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Choice, Field, Toggle } from '../kit/fields.tsx';

interface HouseRulesProps {
  readonly mode: Mode;
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

const isQuiet = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= MAX_QUIET;

export function HouseRules({ mode, rules, onChange }: HouseRulesProps): ReactNode {
  const words = useWords(menuWords);
  const { off } = useWords(commonWords);
  /** While the number is being typed: the text, and the value that a bad or empty one leaves in force. */
  const [typing, setTyping] = useState<{ text: string; before: number } | null>(null);
  const isBad = typing !== null && !isQuiet(typing.text);
  const change = (changes: Partial<Rules>): void => onChange({ ...rules, ...changes });
  const changes = Object.entries(rules).filter(
    ([key, value]) => HUNT_RULES[key as keyof Rules] !== value,
  ).length;

  function typeQuiet(text: string): void {
    const before = typing?.before ?? rules.quiet;
    setTyping({ text, before });
    change({ quiet: isQuiet(text) ? Number(text) : before });
  }

  return (
    <details className="fold">
      <summary>
        {words.houseRules} <small>{words.changed(changes)}</small>
      </summary>
      <div className="stack">
        <Choice
          label={words.shuttle}
          options={SHUTTLE_COUNTS}
          value={rules.shuttle}
          nameOf={(count) => count || off}
          onChange={(shuttle) => change({ shuttle })}
        />
        <Toggle label={words.chase} value={rules.chase} onChange={(chase) => change({ chase })} />
        <Field
          label={words.quiet}
          inputMode="numeric"
          value={typing?.text ?? rules.quiet}
          aria-invalid={isBad}
          onChange={(event) => typeQuiet(event.target.value)}
          onBlur={() => setTyping(null)}
        />
        {isBad && (
          <p className="warning" role="alert">
            {words.quietRange(MAX_QUIET)}
          </p>
        )}
        {mode !== 'classic' && (
          <Choice
            label={words.bow}
            options={BOW_RULES}
            value={rules.bow}
            nameOf={(bow) => words.bows[bow]}
            onChange={(bow) => change({ bow })}
          />
        )}
        {mode === 'ring' && (
          <Choice
            label={words.stakes}
            options={STAKES}
            value={rules.stakes}
            nameOf={(stakes) => words.stakesOf[stakes]}
            onChange={(stakes) => change({ stakes })}
          />
        )}
        {changes > 0 && <Button onClick={() => onChange(HUNT_RULES)}>{words.restore}</Button>}
      </div>
    </details>
  );
}
