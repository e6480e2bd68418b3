import type { ReactNode } from 'react';
import { CLOCKS } from '../../storage/settings.ts';
import { onlineWords } from '../../text/online.ts';
import { usePage, useSettings, useWords } from '../hooks.ts';
import { Choice, Toggle } from '../kit/fields.tsx';
import { NameInput } from '../kit/NameInput.tsx';
import { useHasServer } from './hooks.ts';

/** The part of the new-game dialog that only online games have. */
export function OnlineChoices(): ReactNode {
  const { change } = usePage().settings;
  const { firstName, clock, bigTable } = useSettings();
  const words = useWords(onlineWords);
  return (
    <>
      {useHasServer() === false && (
        <p className="warning" role="alert">
          {words.noServer}
        </p>
      )}
      <Toggle
        label={words.bigTable}
        note={words.bigTableNote}
        value={bigTable}
        onChange={(bigTable) => change({ bigTable })}
      />
      {!bigTable && (
        <NameInput label={words.yourName} value={firstName} onChange={(firstName) => change({ firstName })} />
      )}
      <Choice
        label={words.clock}
        options={[null, ...CLOCKS]}
        value={clock}
        nameOf={(each) => each ?? words.noClock}
        onChange={(clock) => change({ clock })}
      />
    </>
  );
}
