import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { opposite, type Side } from '../../engine/index.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Crest } from '../kit/emblems.tsx';
import { Icon } from '../kit/Icon.tsx';

const isPress = ({ key, repeat }: KeyboardEvent): boolean => (key === ' ' || key === 'Enter') && !repeat;

/** A side's tiles show only while its button is held. Each is at its own player's edge, and faces them. */
export function Peek(): ReactNode {
  const send = useSend();
  const words = useWords(playWords);
  const viewer = useFlow(({ context }) => context.viewer);
  const seat = useFlow(({ context }) => context.seat);
  const mayPeek = useFlow((snapshot) => snapshot.hasTag('acting'));
  const peek = (side: Side | null): void => send({ type: 'peek', side });
  const release = (): void => peek(null);
  useEffect(() => {
    const hide = (): void => send({ type: 'peek', side: null });
    addEventListener('blur', hide);
    return () => removeEventListener('blur', hide);
  }, [send]);
  return (
    <>
      {[seat, opposite(seat)].map((side) => (
        <Button
          key={side}
          className={`peek ${side === seat ? 'near' : 'far'}`}
          aria-disabled={!mayPeek}
          title={words.peekNote}
          aria-pressed={viewer === side}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            peek(side);
          }}
          onLostPointerCapture={release}
          onKeyDown={(event) => isPress(event) && peek(side)}
          onKeyUp={release}
          onBlur={() => viewer === side && release()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name="eye" />
          {words.peek(side)}
          <Crest side={side} />
        </Button>
      ))}
    </>
  );
}
