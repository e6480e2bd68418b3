import { useState, type ReactNode } from 'react';
import { BATTLE_NAMES, BATTLES } from '../../campaign/battles.ts';
import { SCENARIO_NAMES } from '../../campaign/scenarios.ts';
import { MODES, SIDES } from '../../engine/index.ts';
import { OUTCOMES, readResults, type GameResult } from '../../storage/results.ts';
import { ARMY_SIZES, LEVELS } from '../../storage/saved-game.ts';
import { campaignWords } from '../../text/campaign.ts';
import { computerWords } from '../../text/computer.ts';
import { endingWords } from '../../text/ending.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { readProgress } from '../campaign/progress.ts';
import { Stars } from '../campaign/Stars.tsx';
import { useLanguage, usePage, useWords } from '../hooks.ts';
import { Dialog } from '../kit/Dialog.tsx';
import type { SheetProps } from '../sheet.ts';
import './lists.css';

interface Results {
  readonly results: readonly GameResult[];
}

function Tally({ results }: Results): ReactNode {
  const words = useWords(endingWords);
  const [won, drawn, lost] = OUTCOMES.map((each) => results.filter(({ outcome }) => outcome === each).length);
  return (
    <td className={won > 0 ? 'won' : ''}>
      <span aria-hidden="true">{results.length > 0 ? `${won} – ${drawn} – ${lost}` : '·'}</span>
      <span className="unseen">{words.tally(won, drawn, lost)}</span>
    </td>
  );
}

function ByLevel({ title, results }: Results & { readonly title: string }): ReactNode {
  const language = useLanguage();
  if (results.length === 0) return null;
  return (
    <table className="results">
      <caption>
        <h3>{title}</h3>
      </caption>
      <thead>
        <tr>
          <th scope="col">{menuWords[language].level}</th>
          {SIDES.map((side) => (
            <th key={side} scope="col">
              {names[language].side[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => (
          <tr key={level}>
            <th scope="row">{computerWords[language].level[level]}</th>
            {SIDES.map((side) => (
              <Tally
                key={side}
                results={results.filter((each) => each.level === level && each.side === side)}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function War(): ReactNode {
  const { storage } = usePage();
  const language = useLanguage();
  const words = campaignWords[language];
  const [{ stars, earned, all }] = useState(() => readProgress(storage));
  return (
    <table className="results">
      <caption>
        <h3>{words.title}</h3>
        <span className="note">{words.stars(earned, all)}</span>
      </caption>
      <tbody>
        {BATTLE_NAMES.map((name) => (
          <tr key={name}>
            <th scope="row">{BATTLES[name].words[language].name}</th>
            <td>
              <Stars stars={stars[name]} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function ResultsSheet({ onClose }: SheetProps): ReactNode {
  const { storage } = usePage();
  const language = useLanguage();
  const [words, menu] = [endingWords[language], menuWords[language]];
  const [results] = useState(() => [...readResults(storage).values()]);
  const games = results.filter(({ scenario }) => scenario === null);
  return (
    <Dialog title={words.results} onClose={onClose}>
      <p className="note">{results.length > 0 ? words.resultsNote : words.noResults}</p>
      {ARMY_SIZES.flatMap((armies) =>
        MODES.map((mode) => (
          <ByLevel
            key={`${armies} ${mode}`}
            title={`${armies === 'quick' ? `${menu.quick} · ` : ''}${names[language].mode[mode]}`}
            results={games.filter((each) => each.armies === armies && each.mode === mode)}
          />
        )),
      )}
      {SCENARIO_NAMES.map((name) => (
        <ByLevel
          key={name}
          title={menu.scenario[name].name}
          results={results.filter(({ scenario }) => scenario === name)}
        />
      ))}
      <War />
    </Dialog>
  );
}
