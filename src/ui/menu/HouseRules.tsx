import { useState, type ReactNode } from 'react';
import {
  BOW_RULES,
  DEFAULT_RULES,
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

export function HouseRules({ mode, rules, onChange }: HouseRulesProps): ReactNode {
  const words = useWords(menuWords);
  const { off } = useWords(commonWords);
  const [badQuiet, setBadQuiet] = useState<string | null>(null);
  const change = (changes: Partial<Rules>): void => onChange({ ...rules, ...changes });
  const changes = Object.entries(rules).filter(
    ([key, value]) => DEFAULT_RULES[key as keyof Rules] !== value,
  ).length;

  function typeQuiet(text: string): void {
    const isValid = /^\d+$/.test(text) && Number(text) <= MAX_QUIET;
    setBadQuiet(isValid ? null : text);
    if (isValid) change({ quiet: Number(text) });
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
          value={badQuiet ?? rules.quiet}
          aria-invalid={badQuiet !== null}
          onChange={(event) => typeQuiet(event.target.value)}
          onBlur={() => setBadQuiet(null)}
        />
        {badQuiet !== null && (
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
        {changes > 0 && <Button onClick={() => onChange(DEFAULT_RULES)}>{words.restore}</Button>}
      </div>
    </details>
  );
}
