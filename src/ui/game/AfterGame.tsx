import type { ReactNode } from 'react';
import { fileWords } from '../../text/files.ts';
import { useFlow, usePage, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { NotInKiosk } from '../NotInKiosk.tsx';

/** What a game that has just ended offers. */
export function AfterGame(): ReactNode {
  const page = usePage();
  const words = useWords(fileWords);
  const record = useFlow(({ context }) => context.shown?.record);
  const seat = useFlow(({ context }) => context.seat);
  if (!record) return null;
  return (
    <>
      <Button onClick={() => page.flow.send({ type: 'replay.open', record, seat })}>{words.replay}</Button>
      <NotInKiosk>
        <Button onClick={() => page.sheet.set('share')}>{words.share}</Button>
      </NotInKiosk>
    </>
  );
}
