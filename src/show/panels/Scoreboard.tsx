import type { ReactNode } from 'react';
import { makeSquare, SIDES, type View } from '../../engine/index.ts';
import { questOf, tilesLeft } from '../standing.ts';
import { names } from '../../text/names.ts';
import { showWords } from '../../text/show.ts';
import { useLanguage } from '../../ui/hooks.ts';
import { Crest, TileChip } from '../../ui/kit/emblems.tsx';

/** What somebody who has just walked in needs: the game, the armies' sizes, and where the Ring is. */
export function Scoreboard({ view }: { readonly view: View }): ReactNode {
  const language = useLanguage();
  const words = showWords[language];
  const tiles = tilesLeft(view);
  const quest = view.result ? null : questOf(view);
  return (
    <header className="show-score">
      <div className="plate">
        <h1>{names[language].mode[view.mode]}</h1>
        <p className="armies">
          {SIDES.map((side) => (
            <span key={side} role="img" aria-label={words.tilesLeft(side, tiles[side])}>
              <Crest side={side} />
              {tiles[side]}
            </span>
          ))}
        </p>
      </div>
      {quest && (
        <div className="plate bearer">
          <TileChip side="good" character={quest.bearer.character} />
          <div>
            <h2>{words.bearerOn(quest.bearer.character, makeSquare(quest.bearer.square))}</h2>
            <p>{words.toGate(quest.steps)}</p>
            <p className={quest.isHidden ? 'soft' : 'warning'}>
              {quest.isHidden ? words.unseen : words.seen}
            </p>
          </div>
        </div>
      )}
    </header>
  );
}
