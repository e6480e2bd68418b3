import type { ReactNode } from 'react';
import { makeRank, rankOf, SIDES, type Character, type Side, type View } from '../../engine/index.ts';
import { names } from '../../text/names.ts';
import { playWords } from '../../text/play.ts';
import { useLanguage, useWords } from '../hooks.ts';
import { CharacterEmblem, Crest } from '../kit/emblems.tsx';
import { hiddenOf, RANKS } from '../learn/guesses.ts';

const fallenOf = (view: View, side: Side): Character[] =>
  view.removed.filter((tile) => tile.side === side).map((tile) => tile.character);

interface CountsProps {
  readonly side: Side;
  readonly kind: 'fallen' | 'hidden';
  readonly characters: readonly Character[];
}

function Counts({ side, kind, characters }: CountsProps): ReactNode {
  const language = useLanguage();
  return (
    <tr className={`${kind} ${side}`}>
      <th scope="row" title={names[language].side[side]}>
        <Crest side={side} />
        <span className="unseen">{names[language].side[side]}: </span>
        {playWords[language][kind]}
      </th>
      {RANKS.map((rank) => {
        const count = characters.filter((character) => rankOf(character) === rank).length;
        return (
          <td key={rank}>
            <span className={count ? 'token' : 'unseen'}>{count}</span>
          </td>
        );
      })}
    </tr>
  );
}

/** Strongholds and Flags carry no rank on the table, so their columns show their emblems. */
function Rank({ rank }: { readonly rank: number }): ReactNode {
  const language = useLanguage();
  const fixed = (['stronghold', 'flag'] as const).find((character) => rankOf(character) === rank);
  if (!fixed) return makeRank(rank);
  const name = names[language].character(fixed);
  return (
    <span title={name}>
      <CharacterEmblem side="good" character={fixed} />
      <span className="unseen">{name}</span>
    </span>
  );
}

/** Each side's fallen and hidden tiles by rank. */
export function Ledger({ view }: { readonly view: View }): ReactNode {
  const words = useWords(playWords);
  return (
    <section className="ledger" aria-label={words.ledger}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.rank}</th>
            {RANKS.map((rank) => (
              <th key={rank} scope="col">
                <Rank rank={rank} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SIDES.map((side) => (
            <Counts key={side} side={side} kind="fallen" characters={fallenOf(view, side)} />
          ))}
          {SIDES.filter((side) => side !== view.eyes && view.eyes !== 'all').map((side) => (
            <Counts key={side} side={side} kind="hidden" characters={hiddenOf(view, side)} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
