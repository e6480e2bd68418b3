import type { ReactNode } from 'react';
import { CLOCKS, NAME_LIMIT } from '../../storage/settings.ts';
import { onlineWords } from '../../text/online.ts';
import { usePage, useSettings, useWords } from '../hooks.ts';
import { Choice, Field, Toggle } from '../kit/fields.tsx';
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
        <Field
          label={words.yourName}
          maxLength={NAME_LIMIT}
          value={firstName}
          onChange={(event) => change({ firstName: event.target.value })}
        />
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
