import type { ReactNode } from 'react';
import { fileOf, FORBIDDEN, GATES, makeSquare, rowOf, type Square, type View } from '../../engine/index.ts';
import type { Waypoint } from '../journey.ts';
import { replayWords } from '../../text/replay.ts';
import { useWords } from '../../ui/hooks.ts';
import { knowsFrodo } from '../marks.ts';
import { useReplay } from './hooks.ts';

const x = (square: Square): number => fileOf(square) + 0.5;
const y = (square: Square): number => 9.5 - rowOf(square);
const pointsOf = (journey: readonly Waypoint[]): string =>
  journey.map(({ square }) => `${x(square)},${y(square)}`).join(' ');
const GRID = Array.from({ length: 9 }, (_, index) => `M${index + 1} 0v10M0 ${index + 1}h10`).join('');
const plates = (squares: readonly Square[]): string =>
  squares.map((square) => `M${x(square) - 0.5} ${y(square) - 0.5}h1v1h-1z`).join('');

/** The whole journey on a small map, where no tile stands in front of it. */
export function JourneyMap({ view }: { readonly view: View }): ReactNode {
  const words = useWords(replayWords);
  const { journey, recording, ply } = useReplay().context;
  if (!view.ring || journey.length === 0) return null;
  const walked = journey.filter((waypoint) => waypoint.ply <= ply);
  const [first, here, last] = [
    journey[0].square,
    walked[walked.length - 1].square,
    journey[journey.length - 1].square,
  ];
  const wentWithSam = recording.steps.some(({ events }) => events.some(({ type }) => type === 'ring-passed'));
  const climbs = recording.result?.reason === 'ring-destroyed' ? ' 5,-1.3' : '';
  const isKnown = knowsFrodo(view);
  return (
    <section className="journey">
      <svg viewBox="-0.1 -1.7 10.2 11.8" aria-hidden="true">
        <path className="doom" d="M2.6 0 4.5 -1.5h1L7.4 0z" />
        <rect width="10" height="10" />
        <path className="grid" d={GRID} />
        <path className="water" d={plates(FORBIDDEN)} />
        <path className="gates" d={plates(GATES)} />
        {isKnown && (
          <>
            <polyline className="ahead" points={pointsOf(journey) + climbs} />
            <polyline points={pointsOf(walked) + (view.result ? climbs : '')} />
            <circle className="home" cx={x(first)} cy={y(first)} r="0.25" />
            <circle cx={x(here)} cy={y(here)} r="0.4" />
          </>
        )}
      </svg>
      <div>
        <h2>{words.journey}</h2>
        <p className="note">
          {isKnown
            ? words.route(makeSquare(first), makeSquare(last), journey.length - (wentWithSam ? 2 : 1))
            : words.unseen}{' '}
          {isKnown && wentWithSam && words.withSam}
        </p>
      </div>
    </section>
  );
}
