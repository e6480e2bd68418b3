import type { ReactNode } from 'react';
import { armyOf, isMobile, type Roster } from '../../engine/index.ts';
import { menuWords } from '../../text/menu.ts';
import { useWords } from '../hooks.ts';
import { Choice } from '../kit/fields.tsx';

const COUNTS = [0, 2, 7, 15];

interface HandicapChoiceProps {
  readonly label: string;
  readonly roster?: Roster;
  readonly value: number;
  onChange(count: number): void;
}

export function HandicapChoice({ roster, ...props }: HandicapChoiceProps): ReactNode {
  const { none } = useWords(menuWords);
  const movers = armyOf('good', roster).filter(isMobile).length;
  const counts = [...COUNTS.filter((count) => count < movers), movers];
  return <Choice {...props} options={counts} nameOf={(count) => count || none} />;
}
