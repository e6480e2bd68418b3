import type { ReactNode } from 'react';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { accessWords } from '../../text/access.ts';
import { useFlow, usePage, useWords } from '../hooks.ts';
import { useStore } from '../store.ts';

export const keysOf = (snapshot: FlowSnapshot): 'keys' | 'setupKeys' | 'lookKeys' =>
  snapshot.hasTag('setup') ? 'setupKeys' : snapshot.hasTag('play') ? 'keys' : 'lookKeys';

/** The board's keys, on show while it has the focus. A screen reader has them as the grid's description. */
export function KeyHelp(): ReactNode {
  const isOnBoard = useStore(usePage().cursor) !== null;
  const words = useWords(accessWords);
  const keys = useFlow(keysOf);
  if (!isOnBoard) return null;
  return (
    <p className="key-help" aria-hidden="true">
      {words[keys]}
    </p>
  );
}
