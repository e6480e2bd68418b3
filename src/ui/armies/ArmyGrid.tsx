import type { ReactNode } from 'react';
import { isMobile, type Army, type Side } from '../../engine/index.ts';
import { names } from '../../text/names.ts';
import { useWords } from '../hooks.ts';
import { TileChip } from '../kit/emblems.tsx';

const COLUMNS = Array.from({ length: 10 }, (_, column) => column);
const ROWS = [0, 10, 20, 30];

interface ArmyGridProps {
  readonly side: Side;
  readonly army: Army;
  readonly label: string;
}

/** An army as its owner sees it, under the lanes and Forbidden Zones that it faces. */
export function ArmyGrid({ side, army, label }: ArmyGridProps): ReactNode {
  const { character: nameOf, forbiddenZone } = useWords(names);
  return (
    <div className="army-grid">
      <div className="army-front" aria-hidden="true">
        <span title={forbiddenZone} />
        <span title={forbiddenZone} />
      </div>
      <table aria-label={label}>
        <tbody>
          {ROWS.map((first) => (
            <tr key={first}>
              {COLUMNS.map((column) => army[first + column]).map((character, column) => (
                <td key={column} title={nameOf(character)} className={isMobile(character) ? '' : character}>
                  <TileChip side={side} character={character} />
                  <span className="unseen">{nameOf(character)}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
