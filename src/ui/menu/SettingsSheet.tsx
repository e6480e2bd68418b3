import type { ReactNode } from 'react';
import { CLOSE_SHOTS, QUALITIES } from '../../scene/props.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../text/catalog.ts';
import { settingsWords } from '../../text/settings.ts';
import { useLanguage, usePage, useSettings } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choice, Field, Toggle } from '../kit/fields.tsx';
import { closeShotsOf, speedOf } from '../preferences.ts';
import type { SheetProps } from '../sheet.ts';

const SPEEDS = { off: 0, slow: 0.6, normal: 1, fast: 2 };
const SPEED_NAMES = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];

export function SettingsSheet({ onClose }: SheetProps): ReactNode {
  const page = usePage();
  const { change } = page.settings;
  const settings = useSettings();
  const language = useLanguage();
  const words = settingsWords[language];
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Choice
        label={words.language}
        options={LANGUAGES}
        value={settings.language ?? language}
        nameOf={(each) => <span lang={each}>{LANGUAGE_NAMES[each]}</span>}
        onChange={(language) => change({ language })}
      />
      <Choice
        label={words.quality}
        options={['auto', ...QUALITIES] as const}
        value={settings.quality}
        nameOf={(each) => words.qualities[each]}
        onChange={(quality) => change({ quality })}
      />
      <Choice
        label={words.speed}
        options={SPEED_NAMES}
        value={SPEED_NAMES.find((name) => SPEEDS[name] === speedOf(settings)) ?? 'normal'}
        nameOf={(name) => words.speeds[name]}
        onChange={(name) => change({ speed: SPEEDS[name] })}
      />
      <Choice
        label={words.closeShots}
        options={CLOSE_SHOTS}
        value={closeShotsOf(settings)}
        nameOf={(each) => words.closeShotChoices[each]}
        onChange={(closeShots) => change({ closeShots })}
      />
      <Toggle label={words.sound} value={!settings.muted} onChange={(on) => change({ muted: !on })} />
      <Field
        label={words.volume}
        type="range"
        min={0}
        max={1}
        step={0.05}
        disabled={settings.muted}
        value={settings.volume}
        onChange={(event) => change({ volume: event.target.valueAsNumber })}
      />
      <Field
        label={words.roomVolume}
        type="range"
        min={0}
        max={1}
        step={0.05}
        disabled={settings.muted}
        value={settings.roomVolume ?? settings.volume}
        onChange={(event) => change({ roomVolume: event.target.valueAsNumber })}
      />
      <Toggle
        label={words.overhead}
        value={settings.overhead}
        onChange={(overhead) => change({ overhead })}
      />
      <Toggle
        label={words.confirmMoves}
        note={words.confirmMovesNote}
        value={settings.confirmMoves}
        onChange={(confirmMoves) => change({ confirmMoves })}
      />
      <Button look="quiet" onClick={() => page.sheet.set('credits')}>
        {words.credits}
      </Button>
    </Dialog>
  );
}
