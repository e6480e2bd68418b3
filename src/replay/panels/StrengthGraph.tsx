import { useMemo, type PointerEvent, type ReactNode } from 'react';
import { SIDES, type Side } from '../../engine/index.ts';
import type { Review, Strength } from '../review.ts';
import { names } from '../../text/names.ts';
import { replayWords } from '../../text/replay.ts';
import { useWords } from '../../ui/hooks.ts';
import { Crest } from '../../ui/kit/emblems.tsx';
import { useReplay, useReplayActor, useToldPly } from './hooks.ts';

/** A press this near a turning point, in CSS pixels, means that point. */
const SNAP = 9;

/** A stepped line in a box one unit an action wide and 100 high, from the highest strength down to none. */
function lineOf(strength: readonly Strength[], side: Side): string {
  const top = Math.max(1, strength[0].good, strength[0].evil);
  const y = (now: Strength): string => (98 - (96 * now[side]) / top).toFixed(1);
  const drops = strength.flatMap((now, ply) =>
    ply > 0 && now[side] !== strength[ply - 1][side] ? `H${ply}V${y(now)}` : [],
  );
  return `M0 ${y(strength[0])}${drops.join('')}H${Math.max(1, strength.length - 1)}`;
}

/** Each side's strength over the game. The slider and the list of turning points do for a keyboard what it does. */
export function StrengthGraph({ review }: { readonly review: Review }): ReactNode {
  const { send } = useReplayActor();
  const { recording, ply } = useReplay().context;
  const told = useToldPly();
  const words = useWords(replayWords);
  const sides = useWords(names).side;
  const length = Math.max(1, recording.steps.length);
  const lines = useMemo(() => SIDES.map((side) => lineOf(review.strength, side)), [review]);
  const at = (moment: number): { left: string } => ({ left: `${(100 * moment) / length}%` });

  function point(event: PointerEvent<HTMLDivElement>): void {
    const { currentTarget: plot, pointerId, clientX, type } = event;
    if (type === 'pointerdown') plot.setPointerCapture(pointerId);
    else if (!plot.hasPointerCapture(pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const moment = ((clientX - left) / width) * length;
    const [nearest] = review.turningPoints.toSorted(
      (a, b) => Math.abs(a.ply - moment) - Math.abs(b.ply - moment),
    );
    if (!nearest || (Math.abs(nearest.ply - moment) * width) / length > SNAP)
      send({ type: 'go', ply: Math.round(moment) });
    else if (nearest.ply !== ply) send({ type: 'cue', ply: nearest.ply });
  }

  return (
    <figure className="strength">
      <div className="plot" aria-hidden="true" onPointerDown={point} onPointerMove={point}>
        <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none">
          {SIDES.map((side, index) => (
            <g key={side} className={side}>
              <path className="area" d={`${lines[index]}V100H0Z`} />
              <path className="line" d={lines[index]} />
            </g>
          ))}
        </svg>
        {review.turningPoints.map((turn) => (
          <i
            key={turn.ply + turn.kind}
            className={turn.ply === ply ? 'pin here' : 'pin'}
            style={at(turn.ply)}
          />
        ))}
        <i className="now" style={at(ply)} />
      </div>
      <figcaption>
        {words.strength}
        <span className="unseen">: {words.strengthNote}.</span>
        {SIDES.map((side) => (
          <b key={side} className={side}>
            <Crest side={side} />
            <span className="unseen">{sides[side]} </span>
            {review.strength[told][side]}
          </b>
        ))}
      </figcaption>
    </figure>
  );
}
