import type { ReactNode } from 'react';
import { menuWords } from '../../text/menu.ts';
import { useWords } from '../hooks.ts';
import { Choice } from '../kit/fields.tsx';

/** The largest is every tile that can move. */
const COUNTS = [0, 2, 7, 15, 33];

interface HandicapChoiceProps {
  readonly label: string;
  readonly value: number;
  onChange(count: number): void;
}

export function HandicapChoice(props: HandicapChoiceProps): ReactNode {
  const { none } = useWords(menuWords);
  return <Choice {...props} options={COUNTS} nameOf={(count) => count || none} />;
}
