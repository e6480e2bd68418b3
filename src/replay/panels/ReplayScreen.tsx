import { useMemo, useState, type ReactNode } from 'react';
import { SIDES, type Eyes } from '../../engine/index.ts';
import type { Recording } from '../../playback/recording.ts';
import { isKept } from '../../storage/game-list.ts';
import { newGameId, saveGame, type SaveOutcome } from '../../storage/games.ts';
import { saveOfShared } from '../../storage/record-file.ts';
import type { GameRecord } from '../../storage/record.ts';
import type { Language } from '../../text/catalog.ts';
import { coachWords } from '../../text/coach.ts';
import { commonWords } from '../../text/common.ts';
import { fileWords } from '../../text/files.ts';
import { gamesWords } from '../../text/games.ts';
import { names } from '../../text/names.ts';
import { narrator, stepLines } from '../../text/narration.ts';
import { playWords } from '../../text/play.ts';
import { replayWords } from '../../text/replay.ts';
import { settingsWords } from '../../text/settings.ts';
import { BoardGrid } from '../../ui/access/BoardGrid.tsx';
import { BoardArea } from '../../ui/BoardArea.tsx';
import { Ledger } from '../../ui/game/Ledger.tsx';
import { Standing } from '../../ui/game/Standing.tsx';
import { useToldGame } from '../../ui/game/told.ts';
import { useFlow, useLanguage, usePage } from '../../ui/hooks.ts';
import { Button, IconButton } from '../../ui/kit/Button.tsx';
import { Choice } from '../../ui/kit/fields.tsx';
import { InspectedCard } from '../../ui/learn/TileCard.tsx';
import { NoticeBar } from '../../ui/NoticeBar.tsx';
import { NotInKiosk } from '../../ui/NotInKiosk.tsx';
import type { ReplayActor } from '../machine.ts';
import { summaryOf, type Summary } from '../summary.ts';
import { Controls } from './Controls.tsx';
import { ReplayContext, useReplay, useReplayActor, useToldPly } from './hooks.ts';
import { JourneyMap } from './JourneyMap.tsx';
import './replay.css';
import { Review, ReviewActions } from './Review.tsx';

const EYES: readonly Eyes[] = ['all', ...SIDES];

function captionOf({ record, steps, result }: Recording, ply: number, language: Language): string {
  const say = narrator[language];
  const lines = ply === 0 ? [replayWords[language].opening] : stepLines(language, steps[ply - 1]);
  if (ply === 0 && record.takebacks > 0) lines.push(replayWords[language].takenBack(record.takebacks));
  if (result && ply === steps.length) lines.push(`${say.headline(result.winner)}.`, say.reason(result));
  return lines.join(' ');
}

function Heading({ record }: { readonly record: GameRecord }): ReactNode {
  const { flow, scene, sheet } = usePage();
  const language = useLanguage();
  const leadsToRoom = useFlow(({ context }) => context.room !== null);
  const { reviewed } = useReplay().context;
  const { players, mode } = record;
  const subtitle =
    players.good || players.evil
      ? SIDES.map((side) => players[side] || names[language].side[side]).join(' – ')
      : names[language].mode[mode];
  return (
    <header className="top-bar panel">
      <div className="turn">
        <div>
          <h1>{reviewed ? coachWords[language].review : fileWords[language].replay}</h1>
          <p>{reviewed ? players[reviewed] || names[language].side[reviewed] : subtitle}</p>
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

function TurningPoints({ summary }: { readonly summary: Summary }): ReactNode {
  const { send } = useReplayActor();
  const [{ recording }, ply] = [useReplay().context, useToldPly()];
  const words = replayWords[useLanguage()];
  const points = summary.turningPoints.map((turn) => ({
    ply: turn.ply,
    text:
      turn.kind === 'loss' ? words.loss(turn.fallen.map((tile) => tile.character)) : words.ring(turn.event),
  }));
  if (recording.steps.length > 0) points.push({ ply: recording.steps.length, text: words.end });
  return (
    <section className="turning-points">
      <h2>{words.turningPoints}</h2>
      {points.map((point, index) => (
        <button
          key={index}
          type="button"
          aria-current={point.ply === ply}
          onClick={() => send({ type: 'cue', ply: point.ply })}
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
      onClick={() => setKept({ record, outcome: saveGame(storage, saveOfShared(newGameId(), record)) })}
    >
      {replayWords[language].keep}
    </Button>
  );
}

function Panels(): ReactNode {
  const state = useReplay();
  const { send } = useReplayActor();
  const { view } = useToldGame();
  const told = useToldPly();
  const language = useLanguage();
  const words = replayWords[language];
  const replay = state.context;
  const { recording, reviewed } = replay;
  const summary = useMemo(() => summaryOf(recording), [recording]);
  if (!view) return null;
  return (
    <main className={`screen game replay ${reviewed ? 'reviewed' : ''}`}>
      <Heading record={recording.record} />
      <BoardArea>
        <BoardGrid takesArrows={false} />
      </BoardArea>
      <div className="dock panel">
        <Controls summary={summary}>
          {/* Autoplay runs faster than a screen reader speaks. */}
          <p
            className="caption"
            role="status"
            aria-live={state.matches({ control: 'playing' }) ? 'off' : 'polite'}
          >
            <span className="unseen">{words.moment(told, recording.steps.length)}. </span>
            {captionOf(recording, told, language)}
          </p>
        </Controls>
        <div className="replay-body">
          <NoticeBar />
          {reviewed ? (
            <Review side={reviewed} />
          ) : (
            <>
              <Choice
                label={words.eyes}
                options={EYES}
                value={replay.eyes}
                nameOf={(eyes) => words.eyesOf[eyes === 'public' ? 'all' : eyes]}
                onChange={(eyes) => send({ type: 'eyes', eyes })}
              />
              <TurningPoints summary={summary} />
              <div className="row">
                {SIDES.map((side) => (
                  <Button key={side} onClick={() => send({ type: 'review', side })}>
                    {coachWords[language].reviewSide(side)}
                  </Button>
                ))}
              </div>
              <JourneyMap view={view} />
              <Keep record={recording.record} />
              <Standing view={view} />
              <Ledger view={view} />
            </>
          )}
        </div>
        {reviewed && <ReviewActions side={reviewed} />}
        <InspectedCard />
      </div>
    </main>
  );
}

export default function ReplayScreen(): ReactNode {
  const replay: ReplayActor | undefined = useFlow(({ children }) => children.replay);
  return (
    replay && (
      <ReplayContext value={replay}>
        <Panels />
      </ReplayContext>
    )
  );
}
