import type { ReactNode } from 'react';
import { bearerOf, fallenRing, isHobbit, makeSquare, stepsToGates, type View } from '../../engine/index.ts';
import { playWords } from '../../text/play.ts';
import { useWords } from '../hooks.ts';
import { PowerEmblem } from '../kit/emblems.tsx';

const QUIET_WARNING = 30;

function RingLine({ view }: { readonly view: View }): ReactNode {
  const words = useWords(playWords);
  const { ring, result } = view;
  if (!ring) return null;
  const [lying, bearer] = [fallenRing(view), bearerOf(view)];
  const isDestroyed = result?.reason === 'ring-destroyed';
  const headline = isDestroyed
    ? words.ringDestroyed
    : lying === null
      ? words.bearer(ring.bearer)
      : words.ringLies(makeSquare(lying));
  const details = [
    bearer && words.fromGates(stepsToGates(bearer.square)),
    (ring.bearer ? isHobbit(ring.bearer) : lying !== null) && words.wears(ring.wears),
  ].filter(Boolean);
  return (
    <p className={`ring-line ${ring.bearer && isHobbit(ring.bearer) ? '' : 'lost'}`}>
      <PowerEmblem power="ring" />
      <strong>{headline}</strong>
      {!result && (
        <small>
          {details.join(' · ')}
          {ring.bearer === 'frodo' && <span title={words.coatNote}>{` · ${words.coat(ring.mithril)}`}</span>}
        </small>
      )}
    </p>
  );
}

/** What a player should always see: the Ring as far as their view shows it, and a draw that is near. */
export function Standing({ view }: { readonly view: View }): ReactNode {
  const words = useWords(playWords);
  const quietLeft = view.rules.quiet - view.quiet;
  const isNearDraw = view.turn && view.quiet > quietLeft && quietLeft > 0 && quietLeft <= QUIET_WARNING;
  if (!isNearDraw && !view.ring) return null;
  return (
    <div className="standing">
      {isNearDraw && <p className="warning">{words.quietLeft(quietLeft)}</p>}
      <RingLine view={view} />
    </div>
  );
}
