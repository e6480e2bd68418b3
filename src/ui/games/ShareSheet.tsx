import { useState, type ReactNode } from 'react';
import { withOrigin } from '../../storage/game-list.ts';
import { saveOfRecord } from '../../storage/games.ts';
import { sharedOf } from '../../storage/record-file.ts';
import { useFlow, usePage } from '../hooks.ts';
import type { SheetProps } from '../sheet.ts';
import { ShareDialog } from './ShareDialog.tsx';

/** Shares the finished game that is on the table. */
export default function ShareSheet({ onClose }: SheetProps): ReactNode {
  const current = useFlow(({ context }) => context.replay?.record ?? context.shown?.record);
  const kind = useFlow(({ context }) => context.shown?.kind);
  const { storage } = usePage();
  // A rematch may start behind the dialog.
  const [record] = useState(() => {
    if (!current) return null;
    // A spectator's browser keeps no save to tell that the game was online.
    const watched = kind === 'watch' && saveOfRecord('', current, 'good', { opponent: 'online' });
    return watched ? sharedOf(current, watched) : withOrigin(storage, current);
  });
  return record && <ShareDialog record={record} onClose={onClose} />;
}
