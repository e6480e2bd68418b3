import type { ReactNode } from 'react';
import { commonWords } from '../text/common.ts';
import { useHasUnsaved, useWords } from './hooks.ts';

/** Stands for as long as a reload would lose anything. */
export function StorageWarning(): ReactNode {
  const { notSaved } = useWords(commonWords);
  if (!useHasUnsaved()) return null;
  return (
    <div className="notice">
      <p role="alert">{notSaved}</p>
    </div>
  );
}
