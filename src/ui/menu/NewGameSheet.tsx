import { useState, type ReactNode } from 'react';
import { isHunt, MODES, SIDES, type Rules } from '../../engine/index.ts';
import { withArmies } from '../../flow/services.ts';
import { ARMY_SIZES, LEVELS, OPPONENTS } from '../../storage/saved-game.ts';
import { cleanName } from '../../storage/settings.ts';
import { computerWords } from '../../text/computer.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { useLanguage, usePage, useSettings } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choice, Toggle } from '../kit/fields.tsx';
import { NameInput } from '../kit/NameInput.tsx';
import { HUNT_OFFER, markSeen } from '../learn/seen.ts';
import { OnlineChoices } from '../online/OnlineChoices.tsx';
import { startOnline } from '../online/start.ts';
import type { SheetProps } from '../sheet.ts';
import { HandicapChoice } from './HandicapChoice.tsx';
import { HouseRules } from './HouseRules.tsx';
import { HuntOffer } from './HuntOffer.tsx';
import { startGame } from './start.ts';

export function NewGameSheet({ onClose }: SheetProps): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = menuWords[language];
  const { mode, armies, opponent, level, side, faceToFace, bigTable, rules, firstName, secondName } =
    useSettings();
  const gameRules = withArmies(rules, armies, mode);
  const [handicap, setHandicap] = useState(0);
  const { change } = page.settings;

  function changeRules(changed: Rules): void {
    if (changed.stakes !== rules.stakes) markSeen(page.settings, HUNT_OFFER);
    change({ rules: changed });
  }

  function begin(): void {
    if (opponent === 'online') return startOnline(page);
    const players =
      opponent === 'local' ? ([cleanName(firstName), cleanName(secondName)] as const) : (['', ''] as const);
    startGame(page, { mode, opponent, level, side, faceToFace, rules: gameRules, handicap, names: players });
  }

  return (
    <Dialog
      title={words.newGame}
      onClose={onClose}
      footer={
        <Button look="primary" onClick={begin}>
          {words.begin}
        </Button>
      }
    >
      <Choice
        label={words.mode}
        options={MODES}
        value={mode}
        note={isHunt({ mode, rules }) ? words.huntNote : words.modeNote[mode]}
        nameOf={(each) => names[language].mode[each]}
        onChange={(mode) => {
          change({ mode });
          // Quick armies differ by mode, and so do their handicaps.
          if (armies === 'quick') setHandicap(0);
        }}
      />
      {mode === 'ring' && !page.launch.kiosk && <HuntOffer />}
      <Choice
        label={words.armies}
        options={ARMY_SIZES}
        value={armies}
        nameOf={(each) => words.armySizes[each]}
        onChange={(armies) => {
          change({ armies });
          setHandicap(0);
        }}
      />
      <Choice
        label={words.opponent}
        options={OPPONENTS.filter((each) => each !== 'online' || !page.launch.kiosk)}
        value={opponent}
        nameOf={(each) => words.opponents[each]}
        onChange={(opponent) => change({ opponent })}
      />
      {opponent === 'computer' && (
        <Choice
          label={`${words.level}: ${computerWords[language].level[level]}`}
          options={LEVELS}
          value={level}
          nameOf={String}
          onChange={(level) => change({ level })}
        />
      )}
      {opponent === 'local' && (
        <>
          <div className="row">
            <NameInput
              label={words.firstName}
              value={firstName}
              onChange={(firstName) => change({ firstName })}
            />
            <NameInput
              label={words.secondName}
              value={secondName}
              onChange={(secondName) => change({ secondName })}
            />
          </div>
          <Toggle
            label={words.faceToFace}
            note={words.faceToFaceNote}
            value={faceToFace}
            onChange={(faceToFace) => change({ faceToFace })}
          />
        </>
      )}
      {opponent === 'online' && <OnlineChoices />}
      {!(opponent === 'online' && bigTable) && (
        <Choice
          label={opponent === 'local' ? words.firstSide : words.side}
          options={[null, ...SIDES]}
          value={side}
          note={mode === 'powers' ? words.harderSide : undefined}
          nameOf={(each) => (each ? names[language].side[each] : words.teamDraw)}
          onChange={(side) => change({ side })}
        />
      )}
      {opponent === 'computer' && (
        <HandicapChoice
          label={words.handicap}
          roster={gameRules.roster}
          value={handicap}
          onChange={setHandicap}
        />
      )}
      <HouseRules mode={mode} rules={rules} onChange={changeRules} />
    </Dialog>
  );
}
