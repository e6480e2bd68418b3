import { useId, type ReactNode } from 'react';
import { opposite, SIDES, type Side } from '../../engine/index.ts';
import { makeGameFile } from '../../storage/record-file.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { dateText, type Language } from '../../text/catalog.ts';
import { computerWords } from '../../text/computer.ts';
import { fileWords } from '../../text/files.ts';
import { gamesWords } from '../../text/games.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { narrator } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { gameName } from '../game/game-name.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { Crest } from '../kit/emblems.tsx';
import { openGame } from '../menu/start.ts';
import { Deletable } from './parts.tsx';
import { download, fileStem } from './transfer.ts';

function playerOf({ options, record }: SavedGame, side: Side, language: Language): string {
  const first = options.side ?? 'good';
  const named = record?.players[side] ?? options.names[side === first ? 0 : 1];
  if (options.opponent !== 'computer') return named || names[language].side[side];
  if (side === opposite(first))
    return playWords[language].computer(computerWords[language].level[options.level]);
  return named || gamesWords[language].you;
}

function factsOf({ options, record, updated }: SavedGame, language: Language): string {
  const words = gamesWords[language];
  const menu = menuWords[language];
  return [
    gameName(options, language),
    options.opponent !== 'computer' && menu.opponents[options.opponent],
    record && words.actions(record.actions.length),
    record?.takebacks && words.takebacks(record.takebacks),
    dateText(updated, language),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface GameEntryProps {
  readonly game: SavedGame;
  onShare(): void;
  onDelete(): void;
}

export function GameEntry({ game, onShare, onDelete }: GameEntryProps): ReactNode {
  const page = usePage();
  const language = useLanguage();
  const words = gamesWords[language];
  const textId = useId();
  const { id, options, record, updated } = game;
  const result = record?.result;

  const resume = (): void => openGame(page, { type: 'resume', id });

  return (
    <li className="entry">
      <div className="entry-text" id={textId}>
        <h3 className="entry-players">
          {SIDES.map((side) => (
            <span key={side}>
              {(options.side ?? record) && <Crest side={side} />}
              <bdi>{playerOf(game, side, language)}</bdi>{' '}
            </span>
          ))}
        </h3>
        {result ? (
          <p>
            <strong>{narrator[language].headline(result.winner)}.</strong> {narrator[language].reason(result)}
          </p>
        ) : (
          <p className="warning">{record ? words.unfinished : words.inSetup}</p>
        )}
        <p className="note">{factsOf(game, language)}</p>
      </div>
      <Deletable onDelete={onDelete}>
        {record && result ? (
          <>
            <Button
              aria-describedby={textId}
              onClick={() =>
                page.flow.send({
                  type: 'replay.open',
                  record,
                  seat: options.side ?? 'good',
                  level: options.level,
                })
              }
            >
              {fileWords[language].replay}
            </Button>
            <IconButton icon="share" label={fileWords[language].share} onClick={onShare} />
          </>
        ) : (
          <Button look="primary" aria-describedby={textId} onClick={resume}>
            {words.resume}
          </Button>
        )}
        <IconButton
          data-once
          icon="download"
          label={words.export}
          onClick={() => download(fileStem(options.mode, updated), 'json', makeGameFile(game))}
        />
      </Deletable>
    </li>
  );
}
