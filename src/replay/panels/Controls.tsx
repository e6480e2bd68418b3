import type { ReactNode } from 'react';
import { replayWords } from '../../text/replay.ts';
import { useKeys, useWords } from '../../ui/hooks.ts';
import { IconButton } from '../../ui/kit/Button.tsx';
import type { Summary } from '../summary.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { useReplay, useReplayActor } from './hooks.ts';
import type { Pin } from './Plot.tsx';
import { StrengthGraph } from './StrengthGraph.tsx';

export function Controls({
  summary,
  children,
}: {
  readonly summary: Summary;
  readonly children: ReactNode;
}): ReactNode {
  const { send } = useReplayActor();
  const state = useReplay();
  const words = useWords(replayWords);
  const isPlaying = state.matches({ control: 'playing' });
  const { recording, ply, reviewed, findings } = state.context;
  const total = recording.steps.length;
  const go = (to: number) => (): void => send({ type: 'go', ply: to });
  const pins: Pin[] = reviewed
    ? findings
        .map((finding) => ({ ...finding, show: () => send({ type: 'finding', finding }) }))
        .sort((a, b) => a.ply - b.ply)
    : summary.turningPoints.map((turn) => ({ ...turn, show: () => send({ type: 'cue', ply: turn.ply }) }));
  const toggle = (): void => send({ type: 'toggle' });

  useKeys((event) => {
    const isOnButton = event.target instanceof Element && event.target.matches('button, summary');
    const act = {
      ArrowLeft: go(ply - 1),
      ArrowRight: go(ply + 1),
      Home: go(0),
      End: go(total),
      PageUp: () => pins.findLast((pin) => pin.ply < ply)?.show(),
      PageDown: () => pins.find((pin) => pin.ply > ply)?.show(),
      ' ': isOnButton ? undefined : toggle,
    }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  });

  return (
    <section className="replay-controls" aria-label={words.controls}>
      {reviewed ? (
        <ChanceGraph side={reviewed} pins={pins} />
      ) : (
        <StrengthGraph summary={summary} pins={pins} />
      )}
      <input
        type="range"
        aria-label={words.scrub}
        aria-valuetext={words.moment(ply, total)}
        min={0}
        max={total}
        value={ply}
        onChange={({ target }) => go(target.valueAsNumber)()}
      />
      <div className="transport">
        <IconButton icon="first" label={words.first} onClick={go(0)} />
        <IconButton icon="previous" label={words.previous} onClick={go(ply - 1)} />
        <IconButton
          autoFocus
          className="main"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? words.pause : words.play}
          onClick={toggle}
        />
        <IconButton icon="next" label={words.next} onClick={go(ply + 1)} />
        <IconButton icon="last" label={words.last} onClick={go(total)} />
        <span aria-hidden="true">
          {ply} / {total}
        </span>
      </div>
      {children}
    </section>
  );
}
