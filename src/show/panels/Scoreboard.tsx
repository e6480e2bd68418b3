import type { ReactNode } from 'react';
import { chanceOf } from '../../ai/chance.ts';
import { makeSquare, SIDES, type View } from '../../engine/index.ts';
import { names } from '../../text/names.ts';
import { showWords } from '../../text/show.ts';
import { useWords } from '../../ui/hooks.ts';
import { Crest } from '../../ui/kit/emblems.tsx';
import type { RingStanding } from '../script.ts';
import { ringStanding, tilesLeft } from '../standing.ts';
import { Portrait } from './Portrait.tsx';

function RingPlate({ ring }: { readonly ring: RingStanding }): ReactNode {
  const words = useWords(showWords);
  const isBorne = ring.state === 'borne';
  return (
    <div className="plate bearer">
      <div>
        <h2>{isBorne ? words.bears(ring.bearer.character) : words.ring}</h2>
        <p>
          {isBorne
            ? words.toGate(ring.steps)
            : ring.state === 'fallen'
              ? words.fallen(makeSquare(ring.square))
              : words.hidden}
        </p>
      </div>
      {isBorne ? <Portrait tile={ring.bearer} /> : <i className="ring" />}
    </div>
  );
}

/** Only a game that is over is called certain. */
function ChanceBar({ view }: { readonly view: View }): ReactNode {
  const words = useWords(showWords);
  const exact = Math.round(100 * chanceOf(view, 'good'));
  const good = view.result ? exact : Math.max(1, Math.min(99, exact));
  return (
    <div className="chance" role="img" aria-label={words.chances(good, 100 - good)}>
      <div className="bar">
        <i style={{ width: `${good}%` }} />
      </div>
      <p>
        <b>{good}%</b>
        <span>{words.chance}</span>
        <b>{100 - good}%</b>
      </p>
    </div>
  );
}

/** What somebody who has just walked in needs: the game, the armies' sizes, who leads, and where the Ring is. */
export function Scoreboard({ view }: { readonly view: View }): ReactNode {
  const [words, { mode }] = [useWords(showWords), useWords(names)];
  const [tiles, ring] = [tilesLeft(view), ringStanding(view)];
  return (
    <header className="show-score">
      <div className="plate">
        <h1>{mode[view.mode]}</h1>
        <p className="armies">
          {SIDES.map((side) => (
            <span key={side} role="img" aria-label={words.tilesLeft(side, tiles[side])}>
              <Crest side={side} />
              {tiles[side]}
            </span>
          ))}
        </p>
        <ChanceBar view={view} />
      </div>
      {ring && <RingPlate ring={ring} />}
    </header>
  );
}
