import { useMemo, type ReactNode } from 'react';
import { fileOf, isForbidden, isGate, isKnown, rowOf, tileAt, type Square } from '../../engine/index.ts';
import { rulebookWords, type DiagramName } from '../../text/rulebook.ts';
import { rowsFrom } from '../access/squares.ts';
import { useWords } from '../hooks.ts';
import { Crest, TileChip } from '../kit/emblems.tsx';
import { Icon } from '../kit/Icon.tsx';
import { drawingOf, duels } from './diagrams.ts';

export function Diagram({ name }: { readonly name: DiagramName }): ReactNode {
  const words = useWords(rulebookWords);
  const drawing = useMemo(() => drawingOf(name), [name]);
  const [low, high] = drawing.corners;
  const isShown = (square: Square): boolean =>
    [fileOf, rowOf].every((line) => line(square) >= line(low) && line(square) <= line(high));
  const cell = (square: Square): ReactNode => {
    const tile = tileAt(drawing, square);
    const classes = [
      isForbidden(square) && 'forbidden',
      name === 'ring' && isGate(square) && 'gate',
      drawing.reach.includes(square) && 'reach',
      drawing.aims.includes(square) && (tile ? 'ringed' : 'dotted'),
    ];
    return (
      <div key={square} className={classes.filter(Boolean).join(' ')}>
        {tile && isKnown(tile) && <TileChip side={tile.side} character={tile.character} />}
        {tile && !isKnown(tile) && (
          <span className={`tile-chip back ${tile.side}`}>
            <Crest side={tile.side} />
          </span>
        )}
      </div>
    );
  };
  return (
    <figure className={`diagram ${name === 'board' ? 'whole' : ''}`}>
      <div
        aria-hidden="true"
        style={{ gridTemplateColumns: `repeat(${fileOf(high) - fileOf(low) + 1}, auto)` }}
      >
        {rowsFrom('good').flat().filter(isShown).map(cell)}
      </div>
      <figcaption className="note">{words.diagram[name]}</figcaption>
    </figure>
  );
}

export function Duels(): ReactNode {
  const words = useWords(rulebookWords);
  const examples = useMemo(() => duels(), []);
  return (
    <ul className="duels">
      {examples.map(({ attacker, defender, fallen }) => (
        <li key={attacker.character} data-fallen={fallen}>
          <div>
            <TileChip {...attacker} />
            <Icon name="arrow" />
            <TileChip {...defender} />
          </div>
          <p className="note">
            {words.attacks(attacker.character, defender.character)}{' '}
            <strong>
              {fallen === 'both'
                ? words.bothFall
                : words.wins((fallen === 'defender' ? attacker : defender).character)}
              .
            </strong>
          </p>
        </li>
      ))}
    </ul>
  );
}
