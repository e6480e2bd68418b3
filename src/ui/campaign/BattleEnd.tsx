import { useState, type ReactNode } from 'react';
import { BATTLE_NAMES, BATTLES, type BattleName } from '../../campaign/battles.ts';
import { campaignWords } from '../../text/campaign.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { readProgress } from './progress.ts';
import { StarList } from './Stars.tsx';

interface BattleEndProps {
  readonly name: BattleName;
  readonly stars: readonly boolean[];
}

/** The stars of this try, and after a defeat the idea that was to be found. */
export function BattleVerdict({ name, stars }: BattleEndProps): ReactNode {
  const { storage } = usePage();
  const language = useLanguage();
  const [isWarWon] = useState(() => name === BATTLE_NAMES.at(-1) && readProgress(storage).next === null);
  if (!stars[0]) return <p className="story">{BATTLES[name].words[language].idea}</p>;
  return (
    <>
      <StarList name={name} stars={stars} />
      {isWarWon && <p className="story">{campaignWords[language].allWon}</p>}
    </>
  );
}

/** The map opens on the first battle that is not won, with its story. */
export function NextBattle({ stars: [isWon] }: Pick<BattleEndProps, 'stars'>): ReactNode {
  const { flow, storage } = usePage();
  const language = useLanguage();
  const words = campaignWords[language];
  const [{ next }] = useState(() => readProgress(storage));
  const toMap = (
    <Button look={isWon ? 'primary' : 'plain'} onClick={() => flow.send({ type: 'map' })}>
      {isWon && next ? words.next(BATTLES[next].words[language].name) : words.toMap}
    </Button>
  );
  return (
    <>
      {isWon && toMap}
      <Button
        look={isWon ? 'plain' : 'primary'}
        onClick={() => flow.send({ type: 'command', command: { type: 'rematch' } })}
      >
        {words.again}
      </Button>
      {!isWon && toMap}
    </>
  );
}
