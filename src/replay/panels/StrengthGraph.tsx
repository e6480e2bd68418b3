import { useMemo, type ReactNode } from 'react';
import { SIDES, type Side } from '../../engine/index.ts';
import type { Summary, Strength } from '../summary.ts';
import { names } from '../../text/names.ts';
import { replayWords } from '../../text/replay.ts';
import { useWords } from '../../ui/hooks.ts';
import { Crest } from '../../ui/kit/emblems.tsx';
import { useToldPly } from './hooks.ts';
import { Plot, type Pin } from './Plot.tsx';

/** A stepped line in a box one unit an action wide and 100 high, from the highest strength down to none. */
function lineOf(strength: readonly Strength[], side: Side): string {
  const top = Math.max(1, strength[0].good, strength[0].evil);
  const y = (now: Strength): string => (98 - (96 * now[side]) / top).toFixed(1);
  const drops = strength.flatMap((now, ply) =>
    ply > 0 && now[side] !== strength[ply - 1][side] ? `H${ply}V${y(now)}` : [],
  );
  return `M0 ${y(strength[0])}${drops.join('')}H${Math.max(1, strength.length - 1)}`;
}

/** Each side's strength over the game. */
export function StrengthGraph({
  summary,
  pins,
}: {
  readonly summary: Summary;
  readonly pins: readonly Pin[];
}): ReactNode {
  const told = useToldPly();
  const words = useWords(replayWords);
  const sides = useWords(names).side;
  const lines = useMemo(() => SIDES.map((side) => lineOf(summary.strength, side)), [summary]);
  const caption = (
    <>
      {words.strength}
      <span className="unseen">: {words.strengthNote}.</span>
      {SIDES.map((side) => (
        <b key={side} className={side}>
          <Crest side={side} />
          <span className="unseen">{sides[side]} </span>
          {summary.strength[told][side]}
        </b>
      ))}
    </>
  );
  return (
    <Plot pins={pins} caption={caption}>
      {SIDES.map((side, index) => (
        <g key={side} className={side}>
          <path className="area" d={`${lines[index]}V100H0Z`} />
          <path className="line" d={lines[index]} />
        </g>
      ))}
    </Plot>
  );
}
