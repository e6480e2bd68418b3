import type { ReactNode } from 'react';
import { replayWords } from '../../text/replay.ts';
import { useKeys, useWords } from '../../ui/hooks.ts';
import { IconButton } from '../../ui/kit/Button.tsx';
import type { Review } from '../review.ts';
import { useReplay, useReplayActor } from './hooks.ts';
import { StrengthGraph } from './StrengthGraph.tsx';

export function Controls({
  review,
  children,
}: {
  readonly review: Review;
  readonly children: ReactNode;
}): ReactNode {
  const { send } = useReplayActor();
  const state = useReplay();
  const words = useWords(replayWords);
  const isPlaying = state.matches({ control: 'playing' });
  const { recording, ply } = state.context;
  const total = recording.steps.length;
  const go = (to: number) => (): void => send({ type: 'go', ply: to });
  const cue = (turn?: { ply: number }) => (): void => turn && send({ type: 'cue', ply: turn.ply });
  const toggle = (): void => send({ type: 'toggle' });

  useKeys((event) => {
    const isOnButton = event.target instanceof Element && event.target.matches('button, summary');
    const act = {
      ArrowLeft: go(ply - 1),
      ArrowRight: go(ply + 1),
      Home: go(0),
      End: go(total),
      PageUp: cue(review.turningPoints.findLast((turn) => turn.ply < ply)),
      PageDown: cue(review.turningPoints.find((turn) => turn.ply > ply)),
      ' ': isOnButton ? undefined : toggle,
    }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  });

  return (
    <section className="replay-controls" aria-label={words.controls}>
      <StrengthGraph review={review} />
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
