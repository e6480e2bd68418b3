import { useEffect, useRef, useState, type ReactNode } from 'react';
import { markerSquare } from '../../campaign/battle.ts';
import { BATTLE_NAMES, BATTLES, type BattleName } from '../../campaign/battles.ts';
import { campaignWords } from '../../text/campaign.ts';
import { computerWords } from '../../text/computer.ts';
import { playWords } from '../../text/play.ts';
import { BoardArea } from '../BoardArea.tsx';
import { useKeys, useLanguage, usePage } from '../hooks.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { Crest } from '../kit/emblems.tsx';
import { startGame } from '../menu/start.ts';
import { NoticeBar } from '../NoticeBar.tsx';
import { readProgress, type Progress } from './progress.ts';
import { StarList, Stars } from './Stars.tsx';

interface MarkersProps {
  readonly stars: Progress['stars'];
  readonly chosen: BattleName;
  onChoose(name: BattleName): void;
}

/** A radio button over each battle's tile, so the arrow keys walk through the war in its order. */
function Markers({ stars, chosen, onChoose }: MarkersProps): ReactNode {
  const { scene } = usePage();
  const language = useLanguage();
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The camera may be turned or on its way, and tells nobody.
    let frame = requestAnimationFrame(function follow() {
      group.current?.querySelectorAll('label').forEach((label, index) => {
        const point = scene.current?.pointOf(markerSquare(BATTLES[BATTLE_NAMES[index]]));
        if (point) label.style.translate = `${Math.round(point.x)}px ${Math.round(point.y)}px`;
      });
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [scene]);
  return (
    <div className="markers" role="radiogroup" aria-label={campaignWords[language].battles} ref={group}>
      {BATTLE_NAMES.map((name, index) => (
        <label key={name} className="marker">
          <input
            type="radio"
            className="covering-radio"
            name="battle"
            checked={name === chosen}
            onChange={() => onChoose(name)}
          />
          <span className="plaque">
            <b>{index + 1}</b> <span className="marker-name">{BATTLES[name].words[language].name}</span>{' '}
            <Stars stars={stars[name]} />
          </span>
        </label>
      ))}
    </div>
  );
}

export default function MapScreen(): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = campaignWords[language];
  const [{ stars, earned, all, next }] = useState(() => readProgress(page.storage));
  const [chosen, choose] = useState(next ?? BATTLE_NAMES[0]);
  const { side, level } = BATTLES[chosen];
  const { name, story, goal } = BATTLES[chosen].words[language];
  const leave = (): void => page.flow.send({ type: 'menu' });
  useKeys(({ key }) => key === 'Escape' && leave());
  return (
    <main className="screen game map">
      <header className="top-bar panel">
        <div className="turn">
          <div>
            <h1>{words.title}</h1>
            <p>{words.stars(earned, all)}</p>
          </div>
        </div>
        <IconButton icon="close" label={playWords[language].leave} onClick={leave} />
      </header>
      <BoardArea>
        <Markers stars={stars} chosen={chosen} onChoose={choose} />
      </BoardArea>
      <div className="dock panel">
        <section className="prompt briefing" aria-label={name} tabIndex={0}>
          <NoticeBar />
          <h2>{name}</h2>
          <p className="note leads">
            <Crest side={side} /> {words.youLead(side, computerWords[language].level[level])}
          </p>
          <p className="story">{story}</p>
          <p>{goal}</p>
          <StarList name={chosen} stars={stars[chosen]} />
        </section>
        <Button look="primary" className="fight" onClick={() => startGame(page, { scenario: chosen })}>
          {words.fight}
        </Button>
      </div>
    </main>
  );
}
