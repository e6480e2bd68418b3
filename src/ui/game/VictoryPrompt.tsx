import type { ReactNode } from 'react';
import { narrator } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useLanguage, useSend } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Rematch } from '../online/Rematch.tsx';
import { AfterGame } from './AfterGame.tsx';

export function VictoryPrompt(): ReactNode {
  const table = useFlow(({ context }) => context.shown);
  const send = useSend();
  const language = useLanguage();
  const result = table?.views.public?.result;
  if (!table || !result) return null;
  const words = playWords[language];
  return (
    <>
      <p role="alert">
        <strong>{narrator[language].headline(result.winner)}.</strong> {narrator[language].reason(result)}
      </p>
      <div className="row">
        {table.online?.room && <Rematch room={table.online.room} />}
        {!table.online && table.mine.length > 0 && (
          <Button look="primary" onClick={() => send({ type: 'command', command: { type: 'rematch' } })}>
            {words.rematch}
          </Button>
        )}
        <AfterGame />
        <Button onClick={() => send({ type: 'menu' })}>{words.leave}</Button>
      </div>
    </>
  );
}
