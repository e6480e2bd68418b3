import type { ReactNode } from 'react';
import { setupWords } from '../../text/setup.ts';
import { useSend, useSnapshot, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';

export function DrawPrompt(): ReactNode {
  const snapshot = useSnapshot();
  const table = snapshot.context.shown;
  const send = useSend();
  const words = useWords(setupWords);
  if (!table) return null;
  const { opened, mine } = table;
  if (snapshot.matches({ game: { draw: 'opening' } }))
    return (
      opened && (
        <div role="status" className="stack">
          <h2>{words.drawn(opened.side)}</h2>
          <p>{mine.length === 1 ? words.youPlay(mine[0]) : words.pickerPlays(opened.side)}</p>
        </div>
      )
    );
  if (!snapshot.can({ type: 'hand', hand: 'left' })) return <p>{words.otherPicks}</p>;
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
