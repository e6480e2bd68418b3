import type { ReactNode } from 'react';
import { isBattle } from '../../campaign/battles.ts';
import { SIDES, type Side } from '../../engine/index.ts';
import { resultOf, type TableState } from '../../flow/services.ts';
import { LEVELS } from '../../storage/saved-game.ts';
import { campaignWords } from '../../text/campaign.ts';
import { computerWords } from '../../text/computer.ts';
import { endingWords } from '../../text/ending.ts';
import { names } from '../../text/names.ts';
import { narrator } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { BattleVerdict, NextBattle } from '../campaign/BattleEnd.tsx';
import { useFlow, useLanguage, usePage, useSend } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';
import { TileChip } from '../kit/emblems.tsx';
import { Rematch } from '../online/Rematch.tsx';
import { AfterGame } from './AfterGame.tsx';
import { bestTile, deedsOf } from './best-tile.ts';
import { headlineFor } from './headline.ts';

function TileOfTheGame({
  table,
  winner,
}: {
  readonly table: TableState;
  readonly winner: Side | null;
}): ReactNode {
  const language = useLanguage();
  const words = endingWords[language];
  const { mine, history } = table;
  const tile = bestTile(history, mine.length === 1 ? mine : winner ? [winner] : SIDES);
  if (!tile) return null;
  return (
    <p className="best-tile">
      <TileChip side={tile.side} character={tile.character} />
      <span>
        <strong>
          {winner === tile.side || mine.length !== 1 ? words.bestTile : words.yourBestTile}:{' '}
          {names[language].character(tile.character)}.
        </strong>{' '}
        {words.deeds(deedsOf(tile))}
      </span>
    </p>
  );
}

/** The next game at this table: a level higher after a win over the computer, or a rematch. */
function NextGame({ table }: { readonly table: TableState }): ReactNode {
  const { flow, settings } = usePage();
  const language = useLanguage();
  const own = resultOf(table);
  const next = own?.outcome === 'won' ? LEVELS.find((level) => level > own.level) : undefined;
  if (table.online) return table.online.room && <Rematch room={table.online.room} />;
  if (table.mine.length === 0) return null;

  function levelUp(): void {
    if (next && !table.scenario) settings.change({ level: next });
    flow.send({ type: 'command', command: { type: 'next-level' } });
  }

  return (
    <>
      {next && (
        <Button look="primary" onClick={levelUp}>
          {endingWords[language].nextLevel(computerWords[language].level[next])}
        </Button>
      )}
      <Button
        look={next ? 'plain' : 'primary'}
        onClick={() => flow.send({ type: 'command', command: { type: 'rematch' } })}
      >
        {table.isRetry ? campaignWords[language].again : playWords[language].rematch}
      </Button>
    </>
  );
}

export function VictoryPrompt(): ReactNode {
  const table = useFlow(({ context }) => context.shown);
  const send = useSend();
  const language = useLanguage();
  const result = table?.views.public?.result;
  if (!table || !result) return null;
  const own = resultOf(table);
  const battle = own && isBattle(own.scenario) ? { name: own.scenario, stars: own.stars } : null;
  return (
    <>
      <p role="alert">
        <strong>{headlineFor(table, result, language)}.</strong> {narrator[language].reason(result)}{' '}
        {!battle && own?.outcome === 'won' && endingWords[language].beaten[own.level]}
      </p>
      {battle && <BattleVerdict {...battle} />}
      <TileOfTheGame table={table} winner={result.winner} />
      <div className="row">
        {battle ? <NextBattle stars={battle.stars} /> : <NextGame table={table} />}
        <AfterGame />
        <Button onClick={() => send({ type: 'menu' })}>{playWords[language].leave}</Button>
      </div>
    </>
  );
}
