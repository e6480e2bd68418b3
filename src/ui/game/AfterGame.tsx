import type { ReactNode } from 'react';
import { coachWords } from '../../text/coach.ts';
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
  const level = useFlow(({ context }) => context.shown?.level);
  const hasPlayed = useFlow(({ context }) => context.shown?.mine.length !== 0);
  const coach = useWords(coachWords);
  if (!record) return null;
  const open = (review: boolean) => (): void =>
    page.flow.send({ type: 'replay.open', record, seat, level, review });
  return (
    <>
      {hasPlayed && <Button onClick={open(true)}>{coach.review}</Button>}
      <Button onClick={open(false)}>{words.replay}</Button>
      <NotInKiosk>
        <Button onClick={() => page.sheet.set('share')}>{words.share}</Button>
      </NotInKiosk>
    </>
  );
}
