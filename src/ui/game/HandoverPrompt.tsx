import type { ReactNode } from 'react';
import { sideToTakeOver } from '../../flow/viewers.ts';
import { names } from '../../text/names.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useKeys, useLanguage, useSend } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Crest } from '../kit/emblems.tsx';

export function HandoverPrompt(): ReactNode {
  const table = useFlow(({ context }) => context.shown);
  const isOffered = useFlow((snapshot) => snapshot.matches({ game: { handover: 'offered' } }));
  const send = useSend();
  const language = useLanguage();
  useKeys((event) => {
    if (event.key === ' ' && event.repeat) event.preventDefault();
    if (event.key !== 'Enter') return;
    const control = event.target instanceof Element && event.target.closest('button, summary');
    // A held key must not run on from one player's move into the other's secrets.
    if (!control || event.repeat) event.preventDefault();
    if (!control && !event.repeat) send({ type: 'take-over' });
  });
  const side = table && sideToTakeOver(table);
  if (!side) return null;
  const words = playWords[language];
  return (
    <>
      <p>
        <strong>{words.passTo(table.players[side] || names[language].side[side])}.</strong> {words.lookAway}
      </p>
      <Button
        key={side}
        look="primary"
        autoFocus
        aria-disabled={!isOffered}
        onClick={() => send({ type: 'take-over' })}
      >
        <Crest side={side} />
        {words.takeOver(side)}
      </Button>
    </>
  );
}
