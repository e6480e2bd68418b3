import type { ReactNode } from 'react';
import type { Side } from '../../engine/index.ts';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { sideToArrange } from '../../flow/viewers.ts';
import { isQuick, type TableState } from '../../flow/services.ts';
import type { Language } from '../../text/catalog.ts';
import { computerWords } from '../../text/computer.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';
import { narrator } from '../../text/narration.ts';
import { onlineWords } from '../../text/online.ts';
import { playWords } from '../../text/play.ts';
import { settingsWords } from '../../text/settings.ts';
import { setupWords } from '../../text/setup.ts';
import { powerWordsFor } from '../../text/powers.ts';
import { useLanguage, usePage, useSettings, useSnapshot } from '../hooks.ts';
import { IconButton } from '../kit/Button.tsx';
import { Crest } from '../kit/emblems.tsx';
import { gameName } from './game-name.ts';

interface Heading {
  readonly side: Side | null;
  readonly text: string;
}

function headingOf(snapshot: FlowSnapshot, table: TableState, language: Language): Heading {
  const words = playWords[language];
  const { turn = null, result = null } = table.views.public ?? {};
  if (snapshot.hasTag('waiting'))
    return { side: null, text: onlineWords[language][table.online?.room ? 'waiting' : 'connecting'] };
  if (snapshot.hasTag('draw')) return { side: null, text: setupWords[language].teamDraw };
  if (result && snapshot.hasTag('victory'))
    return { side: result.winner, text: narrator[language].headline(result.winner) };
  const arranger = sideToArrange(table);
  if (arranger) return { side: arranger, text: setupWords[language].arrange(arranger) };
  const [first] = snapshot.context.frame.events;
  if (result && first?.type === 'power')
    return { side: first.user.side, text: powerWordsFor(language, first.power, first.user.side).name };
  const side = snapshot.matches({ game: { play: 'resolving' } })
    ? (table.history.at(-1)?.side ?? turn)
    : turn;
  if (!side) return { side, text: names[language].mode[table.mode] };
  if (snapshot.matches({ game: { play: 'thinking' } })) return { side, text: words.thinking(side) };
  return {
    side,
    text: table.mine.length === 1 && table.mine[0] === side ? words.yourTurn : words.turnOf(side),
  };
}

function subtitleOf(table: TableState, side: Side | null, language: Language): ReactNode {
  const { level, players } = table;
  // A quick game's whole name would push the opponent out of sight.
  const game = isQuick(table.rules) ? menuWords[language].quick : gameName(table, language);
  const player = level
    ? playWords[language].computer(computerWords[language].level[level])
    : side && players[side];
  if (!player) return game;
  return (
    <>
      <span className="roomy-only">{game} · </span>
      {player}
    </>
  );
}

export function TopBar({ table }: { readonly table: TableState }): ReactNode {
  const { flow, scene, settings, sheet } = usePage();
  const snapshot = useSnapshot();
  const language = useLanguage();
  const { muted, overhead } = useSettings();
  const words = playWords[language];
  const { side, text } = headingOf(snapshot, table, language);
  const isPlaying = table.stage === 'play' && !table.online;
  // On a face-to-face screen, a hint would stay in sight and name the player's hidden tiles.
  const hasHints = snapshot.context.table?.hint && !table.faceToFace;
  const mayHint = snapshot.can({ type: 'hint' }) && snapshot.context.viewer !== 'public';

  function takeBack(): void {
    if (table.mine.length > 1) sheet.set('take-back');
    else flow.send({ type: 'command', command: { type: 'take-back' } });
  }

  return (
    <header className={`top-bar panel ${snapshot.hasTag('acting') ? 'acting' : ''}`}>
      <div className="turn">
        {side && (
          <span className={`medal ${side}`}>
            <Crest side={side} />
          </span>
        )}
        <div>
          <h1>{text}</h1>
          {table.online?.room !== null && <p>{subtitleOf(table, side, language)}</p>}
        </div>
      </div>
      <div className="tools">
        {isPlaying && hasHints && (
          <IconButton
            icon="hint"
            label={words.hint}
            disabled={!mayHint}
            onClick={() => flow.send({ type: 'hint' })}
          />
        )}
        {isPlaying && (
          <IconButton
            data-once
            icon="undo"
            label={words.takeBack}
            disabled={!table.mayTakeBack}
            onClick={takeBack}
          />
        )}
        <IconButton icon="camera" label={words.resetCamera} onClick={() => scene.current?.resetCamera()} />
        <IconButton
          className="roomy-only"
          icon="overhead"
          label={settingsWords[language].overhead}
          aria-pressed={overhead}
          onClick={() => settings.change({ overhead: !overhead })}
        />
        <IconButton
          className="roomy-only"
          icon={muted ? 'muted' : 'sound'}
          label={words.mute}
          aria-pressed={muted}
          onClick={() => settings.change({ muted: !muted })}
        />
        <IconButton icon="menu" label={words.gameMenu} onClick={() => sheet.set('game-menu')} />
      </div>
    </header>
  );
}
