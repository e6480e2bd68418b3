import type { ReactNode } from 'react';
import { fileOf, FORBIDDEN, GATES, isHunt, makeSquare, rowOf } from '../../engine/index.ts';
import type { Reason, Square, View } from '../../engine/index.ts';
import { replayWords } from '../../text/replay.ts';
import { useWords } from '../../ui/hooks.ts';
import { knowsJourney, legsOf } from '../journey.ts';
import { useReplay } from './hooks.ts';

const x = (square: Square): number => fileOf(square) + 0.5;
const y = (square: Square): number => 9.5 - rowOf(square);
const pointsOf = (squares: readonly Square[]): string =>
  squares.map((square) => `${x(square)},${y(square)}`).join(' ');
const GRID = Array.from({ length: 9 }, (_, index) => `M${index + 1} 0v10M0 ${index + 1}h10`).join('');
const plates = (squares: readonly Square[]): string =>
  squares.map((square) => `M${x(square) - 0.5} ${y(square) - 0.5}h1v1h-1z`).join('');
/** Beyond the board: the crater, and the Dark Tower. */
const LAST_STEP: Partial<Record<Reason, string>> = { 'ring-destroyed': ' 5,-1.3', 'ring-taken': ' 9,-1.2' };

/** The whole journey on a small map, where no tile stands in front of it. */
export function JourneyMap({ view }: { readonly view: View }): ReactNode {
  const words = useWords(replayWords);
  const { journey, recording } = useReplay().context;
  if (!view.ring || journey.length === 0) return null;
  const walked = journey.filter((waypoint) => waypoint.ply <= view.ply);
  const [first, here, last] = [journey[0], walked[walked.length - 1], journey[journey.length - 1]];
  const legs = legsOf(journey);
  const moves = legs.reduce((sum, { squares }) => sum + squares.length - 2, 0);
  const lastStep = (recording.result && LAST_STEP[recording.result.reason]) ?? '';
  const isKnown = knowsJourney(view);
  return (
    <section className="journey">
      <svg viewBox="-0.1 -1.7 10.2 11.8" aria-hidden="true">
        <path className="doom" d="M2.6 0 4.5 -1.5h1L7.4 0z" />
        {isHunt(view) && <path className="tower" d="M8.5 0l.2 -1.6 .3 .4 .3 -.4 .2 1.6z" />}
        <rect width="10" height="10" />
        <path className="grid" d={GRID} />
        <path className="water" d={plates(FORBIDDEN)} />
        <path className="gates" d={plates(GATES)} />
        {isKnown && (
          <>
            <polyline className="ahead" points={pointsOf(journey.map(({ square }) => square)) + lastStep} />
            {legsOf(walked).map(({ bearer, squares }, index) => (
              <polyline
                key={index}
                className={bearer.side}
                points={pointsOf(squares) + (view.result && index === legs.length - 1 ? lastStep : '')}
              />
            ))}
            <circle className="home" cx={x(first.square)} cy={y(first.square)} r="0.25" />
            <circle className={here.bearer?.side} cx={x(here.square)} cy={y(here.square)} r="0.4" />
          </>
        )}
      </svg>
      <div>
        <h2>{words.journey}</h2>
        <p className="note">
          {isKnown ? words.route(makeSquare(first.square), makeSquare(last.square), moves) : words.unseen}{' '}
          {isKnown && legs.length > 0 && words.bearers(legs.map(({ bearer }) => bearer.character))}
        </p>
      </div>
    </section>
  );
}
