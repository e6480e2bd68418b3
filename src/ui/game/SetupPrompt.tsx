import type { ReactNode } from 'react';
import { armyIndex, type Character } from '../../engine/index.ts';
import { trayOf } from '../../flow/arranging.ts';
import type { Arranging } from '../../flow/context.ts';
import { fileWords } from '../../text/files.ts';
import { names } from '../../text/names.ts';
import { setupWords } from '../../text/setup.ts';
import { useLanguage, usePage, useSend, useSnapshot, useWords } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { TileChip } from '../kit/emblems.tsx';
import { HandicapChoice } from '../menu/HandicapChoice.tsx';
import { NotInKiosk } from '../NotInKiosk.tsx';

function heldCharacter({ held, side, draft }: Arranging): Character | null {
  if (!held) return null;
  return 'character' in held ? held.character : (draft[armyIndex(side, held.square) ?? -1] ?? null);
}

function Tray({ arranging }: { readonly arranging: Arranging }): ReactNode {
  const send = useSend();
  const language = useLanguage();
  const tray = trayOf(arranging);
  const { held, side } = arranging;
  return (
    <div className="tray" role="group" aria-label={setupWords[language].tray}>
      {[...new Set(tray)].map((character) => {
        const count = tray.filter((other) => other === character).length;
        const name = names[language].character(character);
        return (
          <button
            key={character}
            type="button"
            title={name}
            aria-pressed={Boolean(held && 'character' in held && held.character === character)}
            onClick={() => send({ type: 'setup.hold', character })}
          >
            <TileChip side={side} character={character} />
            {count > 1 && <small aria-hidden="true">×{count}</small>}
            <span className="unseen">{`${name} ×${count}`}</span>
          </button>
        );
      })}
    </div>
  );
}

function Arrange({ arranging }: { readonly arranging: Arranging }): ReactNode {
  const send = useSend();
  const language = useLanguage();
  const words = setupWords[language];
  const { sheet } = usePage();
  const left = trayOf(arranging).length;
  const held = heldCharacter(arranging);
  const advice = left > 0 ? words.howToPlace : words.howTo;
  return (
    <>
      <Button look="primary" disabled={left > 0} onClick={() => send({ type: 'confirm' })}>
        {left > 0 ? words.toPlace(left) : words.start}
      </Button>
      <p className="advice" role="status">
        {held ? words.holding(names[language].character(held)) : advice}
      </p>
      {left > 0 && <Tray arranging={arranging} />}
      <div className="row">
        <Button onClick={() => send({ type: 'setup.shuffle' })}>{words.shuffle}</Button>
        <Button onClick={() => send({ type: 'setup.clear' })}>{words.clear}</Button>
        <Button disabled={arranging.earlier.length === 0} onClick={() => send({ type: 'setup.undo' })}>
          {words.undo}
        </Button>
        {/* The library holds full armies only. */}
        {!arranging.roster && (
          <NotInKiosk>
            <Button onClick={() => sheet.set('armies')}>{fileWords[language].armies}</Button>
          </NotInKiosk>
        )}
        {left > 0 && <Button onClick={() => send({ type: 'setup.fill' })}>{words.fill}</Button>}
        {arranging.held && 'square' in arranging.held && (
          <Button onClick={() => send({ type: 'setup.remove' })}>{words.toTray}</Button>
        )}
      </div>
      <HandicapChoice
        label={words.handicap}
        roster={arranging.roster}
        value={arranging.handicap}
        onChange={(count) => send({ type: 'setup.handicap', count })}
      />
    </>
  );
}

export function SetupPrompt(): ReactNode {
  const snapshot = useSnapshot();
  const send = useSend();
  const words = useWords(setupWords);
  const { arranging } = snapshot.context;
  if (snapshot.matches({ game: { setup: 'arranging' } }))
    return arranging && <Arrange arranging={arranging} />;
  if (snapshot.matches({ game: { setup: 'waiting' } }))
    return snapshot.context.shown?.kind !== 'watch' && <p role="status">{words.waiting}</p>;
  return (
    <>
      <p className="warning" role="alert">
        {words.stuck}
      </p>
      <div className="row">
        <Button look="primary" autoFocus onClick={() => send({ type: 'cancel' })}>
          {words.change}
        </Button>
        <Button onClick={() => send({ type: 'confirm' })}>{words.startAnyway}</Button>
      </div>
    </>
  );
}
