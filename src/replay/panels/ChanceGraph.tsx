import { useMemo, type ReactNode } from 'react';
import { chanceOf } from '../../ai/chance.ts';
import type { Side } from '../../engine/index.ts';
import { coachWords } from '../../text/coach.ts';
import { useWords } from '../../ui/hooks.ts';
import { useReplay, useToldPly } from './hooks.ts';
import { Plot, type Pin } from './Plot.tsx';

const LOW = 0.42;

/** One side's chance of winning over the game, as its own view told it at each moment. */
export function ChanceGraph({
  side,
  pins,
}: {
  readonly side: Side;
  readonly pins: readonly Pin[];
}): ReactNode {
  const { recording } = useReplay().context;
  const told = useToldPly();
  const words = useWords(coachWords);
  const { chances, line } = useMemo(() => {
    const { steps, viewAt } = recording;
    const chances = Array.from({ length: steps.length + 1 }, (_, ply) => chanceOf(viewAt(ply, side), side));
    return {
      chances,
      line: `M${chances.map((chance, ply) => `${ply} ${(98 - 96 * chance).toFixed(1)}`).join('L')}`,
    };
  }, [recording, side]);
  // The caption lies over the first part of the line, so it takes the emptier half.
  const first = chances.slice(0, Math.ceil(chances.length / 3));
  const startsLow = first.filter((chance) => chance < LOW).length > first.length / 2;
  const caption = (
    <>
      {words.chance} <b className={side}>{Math.round(100 * chances[told])}%</b>
    </>
  );
  return (
    <Plot pins={pins} caption={caption}>
      <path className="even" d={`M0 50H${chances.length}`} />
      <g className={`chance ${side} ${startsLow ? 'starts-low' : ''}`}>
        <path className="area" d={`${line}V100H0Z`} />
        <path className="line" d={line} />
      </g>
    </Plot>
  );
}
