import type { ReactNode } from 'react';
import { commonWords } from '../../text/common.ts';
import { useWords } from '../hooks.ts';

export function Title(): ReactNode {
  const words = useWords(commonWords);
  return (
    <h1 className="title">
      <span>{words.titleLead}</span> <strong>{words.titleGame}</strong>
    </h1>
  );
}
