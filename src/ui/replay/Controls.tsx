import type { ReactNode } from 'react';
import type { Replay } from '../../flow/replay-events.ts';
import { replayWords } from '../../text/replay.ts';
import { useFlow, useKeys, useSend, useWords } from '../hooks.ts';
import { IconButton } from '../kit/Button.tsx';
import { StrengthGraph } from './StrengthGraph.tsx';

export function Controls({
  replay,
  children,
}: {
  readonly replay: Replay;
  readonly children: ReactNode;
}): ReactNode {
  const send = useSend();
  const words = useWords(replayWords);
  const isPlaying = useFlow((snapshot) => snapshot.matches({ replay: 'playing' }));
  const { reel, ply } = replay;
  const total = reel.steps.length;
  const go = (to: number) => (): void => send({ type: 'replay.go', ply: to });
  const cue = (turn?: { ply: number }) => (): void => turn && send({ type: 'replay.cue', ply: turn.ply });
  const toggle = (): void => send({ type: 'replay.toggle' });

  useKeys((event) => {
    const isOnButton = event.target instanceof Element && event.target.matches('button, summary');
    const act = {
      ArrowLeft: go(ply - 1),
      ArrowRight: go(ply + 1),
      Home: go(0),
      End: go(total),
      PageUp: cue(reel.turningPoints.findLast((turn) => turn.ply < ply)),
      PageDown: cue(reel.turningPoints.find((turn) => turn.ply > ply)),
      ' ': isOnButton ? undefined : toggle,
    }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  });

  return (
    <section className="replay-controls" aria-label={words.controls}>
      <StrengthGraph replay={replay} />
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
