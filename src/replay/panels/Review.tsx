import type { ReactNode } from 'react';
import type { Finding } from '../../ai/review/judgement.ts';
import { knownTileAt, squaresOf, type Action, type Side } from '../../engine/index.ts';
import { coachWords } from '../../text/coach.ts';
import { computerWords } from '../../text/computer.ts';
import { actionLabel } from '../../text/play.ts';
import { names } from '../../text/names.ts';
import { useFlow, useLanguage, usePage, useWords } from '../../ui/hooks.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { TileChip } from '../../ui/kit/emblems.tsx';
import { openGame } from '../../ui/menu/start.ts';
import { retryRequest } from '../retry.ts';
import { useReplay, useReplayActor } from './hooks.ts';
import './review.css';

const points = (chance: number): number => Math.max(1, Math.round(100 * chance));

function ActionLine(props: {
  readonly kind: 'played' | 'better';
  readonly ply: number;
  readonly side: Side;
  readonly action: Action;
  readonly children: ReactNode;
}): ReactNode {
  const { kind, ply, side, action, children } = props;
  const language = useLanguage();
  const { recording } = useReplay().context;
  const tile = knownTileAt(recording.viewAt(ply, side), squaresOf(action)[0]);
  return (
    <div className="action-line">
      {tile && <TileChip side={side} character={tile.character} />}
      <p>
        <strong>
          {coachWords[language][kind]}: {tile && `${names[language].character(tile.character)}, `}
          <span>{actionLabel(language, action)}.</span>
        </strong>{' '}
        {children}
      </p>
    </div>
  );
}

function Explanation({ finding, side }: { readonly finding: Finding; readonly side: Side }): ReactNode {
  const language = useLanguage();
  const [words, { hint }] = [coachWords[language], computerWords[language]];
  const { kind, ply, action, better, gamble, fell, expected, cost, gain, merit } = finding;
  const luck = gamble && (fell ? words.notLuck : words.gotAway);
  return (
    <>
      <ActionLine kind="played" {...{ ply, side, action }}>
        {kind === 'mistake' &&
          better &&
          `${words.fault(better.fault)} ${better.fault.code === 'gamble' ? luck : ''}`}
        {kind === 'unlucky' && gamble && words.badLuck(gamble.tile, Math.round(100 * (1 - gamble.risk)))}
        {kind === 'best' && `${hint({ reason: merit })} ${words.gained(points(gain))}`}
      </ActionLine>
      {kind === 'mistake' && better && (
        <ActionLine kind="better" {...{ ply, side }} action={better.action}>
          {hint(better)}{' '}
          {words.instead(Math.round(100 * expected) + points(cost), Math.round(100 * expected))}
        </ActionLine>
      )}
    </>
  );
}

function Findings({ side }: { readonly side: Side }): ReactNode {
  const { send } = useReplayActor();
  const { findings, finding: shown } = useReplay().context;
  const words = useWords(coachWords);
  const figureOf = ({ kind, cost, gain }: Finding): string =>
    ({ mistake: `−${points(cost)}`, best: `+${points(gain)}`, unlucky: '' })[kind];
  return (
    <>
      <div className="findings" role="group" aria-label={words.findings}>
        {findings.map((finding) => (
          <button
            key={finding.ply}
            type="button"
            className={finding.kind}
            aria-current={finding === shown}
            onClick={() => send({ type: 'finding', finding })}
          >
            <i aria-hidden="true" />
            <span className="kind">{words.kind[finding.kind]}</span>
            <span className="when">{words.at(finding.ply + 1)}</span>
            <b>{figureOf(finding)}</b>
          </button>
        ))}
      </div>
      <div className="explanation" role="status">
        {!findings.some(({ kind }) => kind === 'mistake') && <p className="note">{words.flawless}</p>}
        {shown && <Explanation finding={shown} side={side} />}
      </div>
    </>
  );
}

/** The coach's progress, and then what it has found. */
export function Review({ side }: { readonly side: Side }): ReactNode {
  const { send } = useReplayActor();
  const state = useReplay();
  const words = useWords(coachWords);
  if (state.matches({ coach: 'done' })) return <Findings side={side} />;
  if (state.matches({ coach: 'failed' }))
    return (
      <>
        <p className="warning" role="alert">
          {words.failed}
        </p>
        <Button onClick={() => send({ type: 'review', side })}>{words.reviewSide(side)}</Button>
      </>
    );
  return (
    <label className="reviewing">
      {words.working}
      <progress value={state.context.progress} />
      <span className="note">{words.fair}</span>
    </label>
  );
}

/** Always in sight, under what scrolls. */
export function ReviewActions({ side }: { readonly side: Side }): ReactNode {
  const page = usePage();
  const { send } = useReplayActor();
  const { recording, ply } = useReplay().context;
  const words = useWords(coachWords);
  const level = useFlow(({ context }) => context.replay?.level) ?? page.settings.get().level;
  const retry = (): void => openGame(page, retryRequest(recording.record, ply, { side, level }));
  return (
    <div className="row review-actions">
      <Button look="primary" disabled={ply === recording.steps.length} onClick={retry}>
        {words.retry}
      </Button>
      <Button onClick={() => send({ type: 'review.close' })}>{words.close}</Button>
    </div>
  );
}
