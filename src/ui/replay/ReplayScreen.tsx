import { useMemo, useState, type ReactNode } from 'react';
import { SIDES, type Eyes } from '../../engine/index.ts';
import type { Replay } from '../../flow/replay-events.ts';
import { isKept } from '../../storage/game-list.ts';
import { newGameId, saveGame, saveOfRecord, type SaveOutcome } from '../../storage/games.ts';
import type { GameRecord } from '../../storage/record.ts';
import type { Language } from '../../text/catalog.ts';
import { commonWords } from '../../text/common.ts';
import { fileWords } from '../../text/files.ts';
import { gamesWords } from '../../text/games.ts';
import { names } from '../../text/names.ts';
import { narrator, stepLines } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { replayWords } from '../../text/replay.ts';
import { settingsWords } from '../../text/settings.ts';
import { BoardGrid } from '../access/BoardGrid.tsx';
import { BoardArea } from '../BoardArea.tsx';
import { Ledger } from '../game/Ledger.tsx';
import { useLanguage, usePage, useSend, useSnapshot } from '../hooks.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { Choice } from '../kit/fields.tsx';
import { InspectedCard } from '../learn/TileCard.tsx';
import { NoticeBar } from '../NoticeBar.tsx';
import { NotInKiosk } from '../show/NotInKiosk.tsx';
import { Controls } from './Controls.tsx';
import { JourneyMap } from './JourneyMap.tsx';
import './replay.css';

const EYES: readonly Eyes[] = ['all', ...SIDES];

function captionOf({ reel: { steps, result }, record, ply }: Replay, language: Language): string {
  const say = narrator[language];
  const lines = ply === 0 ? [replayWords[language].opening] : stepLines(language, steps[ply - 1]);
  if (ply === 0 && record.takebacks > 0) lines.push(replayWords[language].takenBack(record.takebacks));
  if (ply === steps.length) lines.push(`${say.headline(result.winner)}.`, say.reason(result));
  return lines.join(' ');
}

function Heading({ record }: { readonly record: GameRecord }): ReactNode {
  const { flow, scene, sheet } = usePage();
  const language = useLanguage();
  const leadsToRoom = useSnapshot().context.room !== null;
  const { players, mode } = record;
  const subtitle =
    players.good || players.evil
      ? SIDES.map((side) => players[side] || names[language].side[side]).join(' – ')
      : names[language].mode[mode];
  return (
    <header className="top-bar panel">
      <div className="turn">
        <div>
          <h1>{fileWords[language].replay}</h1>
          <p>{subtitle}</p>
        </div>
      </div>
      <div className="tools">
        <IconButton
          icon="camera"
          label={playWords[language].resetCamera}
          onClick={() => scene.current?.resetCamera()}
        />
        <NotInKiosk>
          <IconButton icon="share" label={fileWords[language].share} onClick={() => sheet.set('share')} />
          <IconButton
            icon="menu"
            label={settingsWords[language].title}
            onClick={() => sheet.set('settings')}
          />
        </NotInKiosk>
        <IconButton
          icon="close"
          label={leadsToRoom ? commonWords[language].close : playWords[language].leave}
          onClick={() => flow.send({ type: 'menu' })}
        />
      </div>
    </header>
  );
}

function TurningPoints({ replay: { reel, ply } }: { readonly replay: Replay }): ReactNode {
  const send = useSend();
  const words = replayWords[useLanguage()];
  const points = reel.turningPoints.map((turn) => ({
    ply: turn.ply,
    text: turn.kind === 'loss' ? words.loss(turn.fallen.map((tile) => tile.character)) : words[turn.kind],
  }));
  if (reel.steps.length > 0) points.push({ ply: reel.steps.length, text: words.end });
  return (
    <section className="turning-points">
      <h2>{words.turningPoints}</h2>
      {points.map((point, index) => (
        <button
          key={index}
          type="button"
          aria-current={point.ply === ply}
          onClick={() => send({ type: 'replay.cue', ply: point.ply })}
        >
          <b>{point.ply}</b> {point.text}
        </button>
      ))}
    </section>
  );
}

/** For a game that came by a link. */
function Keep({ record }: { readonly record: GameRecord }): ReactNode {
  const { storage } = usePage();
  const language = useLanguage();
  const wasKept = useMemo(() => isKept(storage, record), [storage, record]);
  const [kept, setKept] = useState<{ record: GameRecord; outcome: SaveOutcome } | null>(null);
  const outcome = kept?.record === record && kept.outcome;
  if (wasKept) return null;
  if (outcome)
    return (
      <p className={outcome === 'saved' ? 'note' : 'warning'} role="status">
        {outcome === 'saved' ? replayWords[language].kept : gamesWords[language].notSaved}
      </p>
    );
  return (
    <Button
      onClick={() =>
        setKept({ record, outcome: saveGame(storage, saveOfRecord(newGameId(), record, 'good', {})) })
      }
    >
      {replayWords[language].keep}
    </Button>
  );
}

export default function ReplayScreen(): ReactNode {
  const snapshot = useSnapshot();
  const send = useSend();
  const language = useLanguage();
  const words = replayWords[language];
  const { replay, view, viewer } = snapshot.context;
  if (!replay || !view) return null;
  return (
    <main className="screen game replay">
      <Heading record={replay.record} />
      <BoardArea>
        <BoardGrid takesArrows={false} />
      </BoardArea>
      <div className="dock panel">
        <Controls replay={replay}>
          {/* Autoplay runs faster than a screen reader speaks. */}
          <p
            className="caption"
            role="status"
            aria-live={snapshot.matches({ replay: 'playing' }) ? 'off' : 'polite'}
          >
            <span className="unseen">{words.moment(replay.ply, replay.reel.steps.length)}. </span>
            {captionOf(replay, language)}
          </p>
        </Controls>
        <div className="replay-body">
          <NoticeBar />
          <Choice
            label={words.eyes}
            options={EYES}
            value={viewer}
            nameOf={(eyes) => words.eyesOf[eyes === 'public' ? 'all' : eyes]}
            onChange={(eyes) => send({ type: 'replay.eyes', eyes })}
          />
          <TurningPoints replay={replay} />
          <JourneyMap replay={replay} view={view} />
          <Keep record={replay.record} />
          <Ledger view={view} />
        </div>
        <InspectedCard />
      </div>
    </main>
  );
}
