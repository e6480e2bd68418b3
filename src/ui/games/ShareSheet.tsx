import { useState, type ReactNode } from 'react';
import { useFlow } from '../hooks.ts';
import type { SheetProps } from '../sheet.ts';
import { ShareDialog } from './ShareDialog.tsx';

/** Shares the finished game that is on the table. */
export default function ShareSheet({ onClose }: SheetProps): ReactNode {
  const current = useFlow(({ context }) => context.replay?.record ?? context.shown?.record);
  // A rematch may start behind the dialog.
  const [record] = useState(current);
  return record && <ShareDialog record={record} onClose={onClose} />;
}
