import { useEffect, useState, type ReactNode } from 'react';
import type { OnlineState } from '../../flow/online.ts';
import type { TableState } from '../../flow/services.ts';
import { onlineWords } from '../../text/online.ts';
import { actionLabel } from '../../text/play.ts';
import { useLanguage } from '../hooks.ts';
import { whileAway } from './leaving.ts';

/** An order that is answered sooner than this needs no word. */
const SLOW_MS = 700;

function Waiting({ action }: NonNullable<OnlineState['waiting']>): ReactNode {
  const language = useLanguage();
  const words = onlineWords[language];
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <p className="waiting-order" role="status">
        {action
          ? words.moveWaits(actionLabel(language, action).replace(' → ', '\u00a0→\u00a0'))
          : words.orderWaits}
      </p>
    )
  );
}

/** Says that the server is out of reach, what that means for the game, and what has yet to get through. */
export function ConnectionNotice({ table }: { readonly table: TableState }): ReactNode {
  const language = useLanguage();
  const words = onlineWords[language];
  if (!table.online || table.online.failure) return null;
  const { connected, cannotStore, waiting } = table.online;
  const meanwhile = whileAway(table, language);
  return (
    <>
      {(!connected || cannotStore) && (
        <div className="notice connection" role="alert">
          <p>
            {cannotStore ? words.problem.unavailable : words.unreachable}
            {!cannotStore && meanwhile && (
              <small>
                {meanwhile} {(table.stage === 'play' || !table.online.room) && words.unlessDown}
              </small>
            )}
          </p>
        </div>
      )}
      {waiting && <Waiting action={waiting.action} />}
    </>
  );
}
