import type { ReactNode } from 'react';
import { setupWords } from '../../text/setup.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';

export function DrawPrompt(): ReactNode {
  const table = useFlow(({ context }) => context.shown);
  const send = useSend();
  const words = useWords(setupWords);
  if (!table) return null;
  const { opened, mine, picks } = table;
  if (opened)
    return (
      <div role="status" className="stack">
        <h2>{words.drawn(opened.side)}</h2>
        <p>{mine.length === 1 ? words.youPlay(mine[0]) : words.pickerPlays(opened.side)}</p>
      </div>
    );
  if (!picks) return <p>{words.otherPicks}</p>;
  return (
    <>
      <p>{words.pickHand}</p>
      <div className="row">
        {(['left', 'right'] as const).map((hand) => (
          <Button key={hand} onClick={() => send({ type: 'hand', hand })}>
            {words.hand[hand]}
          </Button>
        ))}
      </div>
    </>
  );
}
