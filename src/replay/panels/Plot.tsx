import type { PointerEvent, ReactNode } from 'react';
import { useReplay, useReplayActor } from './hooks.ts';

/** A press this near a pin, in CSS pixels, means that pin. */
const SNAP = 9;

/** A moment that is marked on the graph, and that Page Up and Page Down go to. */
export interface Pin {
  readonly ply: number;
  readonly kind: string;
  show(): void;
}

interface PlotProps {
  readonly pins: readonly Pin[];
  readonly caption: ReactNode;
  /** Drawn in a box one unit an action wide and 100 high. */
  readonly children: ReactNode;
}

/** A graph over the game, which a pointer scrubs. The slider and the list of its pins do the same for a keyboard. */
export function Plot({ pins, caption, children }: PlotProps): ReactNode {
  const { send } = useReplayActor();
  const { recording, ply } = useReplay().context;
  const length = Math.max(1, recording.steps.length);
  const at = (moment: number): { left: string } => ({ left: `${(100 * moment) / length}%` });

  function point(event: PointerEvent<HTMLDivElement>): void {
    const { currentTarget: plot, pointerId, clientX, type } = event;
    if (type === 'pointerdown') plot.setPointerCapture(pointerId);
    else if (!plot.hasPointerCapture(pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const moment = ((clientX - left) / width) * length;
    const [nearest] = pins.toSorted((a, b) => Math.abs(a.ply - moment) - Math.abs(b.ply - moment));
    if (!nearest || (Math.abs(nearest.ply - moment) * width) / length > SNAP)
      send({ type: 'go', ply: Math.round(moment) });
    else if (nearest.ply !== ply) nearest.show();
  }

  return (
    <figure className="graph">
      <div className="plot" aria-hidden="true" onPointerDown={point} onPointerMove={point}>
        <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none">
          {children}
        </svg>
        {pins.map((pin) => (
          <i
            key={pin.ply + pin.kind}
            className={`pin ${pin.kind} ${pin.ply === ply ? 'here' : ''}`}
            style={at(pin.ply)}
          />
        ))}
        <i className="now" style={at(ply)} />
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
