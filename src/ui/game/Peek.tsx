import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { SIDES, type Side } from '../../engine/index.ts';
import { playWords } from '../../text/play.ts';
import { useFlow, useSend, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';

const isPress = ({ key, repeat }: KeyboardEvent): boolean => (key === ' ' || key === 'Enter') && !repeat;

/** A side's tiles show only while its button is held. */
export function Peek(): ReactNode {
  const send = useSend();
  const words = useWords(playWords);
  const viewer = useFlow(({ context }) => context.viewer);
  const peek = (side: Side | null): void => send({ type: 'peek', side });
  const release = (): void => peek(null);
  useEffect(() => {
    const hide = (): void => send({ type: 'peek', side: null });
    addEventListener('blur', hide);
    return () => removeEventListener('blur', hide);
  }, [send]);
  return (
    <div className="row peek">
      {SIDES.map((side) => (
        <Button
          key={side}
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
        </Button>
      ))}
    </div>
  );
}
