import type { ReactNode } from 'react';
import {
  isKnown,
  isMobile,
  makeSquare,
  powersOf,
  rankOf,
  RING_WEARS,
  tileAt,
  type HiddenTile,
  type KnownTile,
  type RingState,
  type Side,
  type View,
  isHobbit,
  isNazgul,
} from '../../engine/index.ts';
import { isHuntShown } from '../../flow/hunt.ts';
import type { FlowContext } from '../../flow/context.ts';
import { cardWords } from '../../text/cards.ts';
import { commonWords } from '../../text/common.ts';
import { names } from '../../text/names.ts';
import { powerWordsFor } from '../../text/powers.ts';
import { useFlow, useLanguage, usePage, useSend, useSnapshot, useWords } from '../hooks.ts';
import { IconButton } from '../kit/Button.tsx';
import { Crest, PowerEmblem, TileChip } from '../kit/emblems.tsx';
import { useStore } from '../store.ts';
import { guessesFor, guessesOf, guessName } from './guesses.ts';

/** During setup there is no game yet to ask. */
const FIRST_RING: RingState = { bearer: 'frodo', wears: RING_WEARS, mithril: true };

/** The side that may pin guesses now: a player, looking in private at a game that is under way. */
const guesserOf = ({ shown, viewer }: FlowContext): Side | null =>
  (shown?.stage === 'play' && !shown.lesson && shown.mine.find((side) => side === viewer)) || null;

function KnownCard({ tile, close }: { readonly tile: KnownTile; readonly close?: ReactNode }): ReactNode {
  const language = useLanguage();
  const mode = useFlow(({ context }) => context.mode);
  const ring = useFlow(({ context }) => context.frame.board.ring) ?? (mode === 'ring' ? FIRST_RING : null);
  const inHunt = useFlow(({ context }) => isHuntShown(context));
  const words = cardWords[language];
  const { character, side } = tile;
  const rank = rankOf(character);
  const standing = [
    isMobile(character) && words.rank(rank),
    makeSquare(tile.square),
    tile.revealed && words.known,
  ];
  const traits = [
    words.trait(rank),
    character === 'berserker' && mode !== 'classic' && words.arrowProof,
    character === 'frodo' && ring?.mithril && words.coat,
    character === 'sam' && ring?.bearer === 'frodo' && words.heir,
    inHunt && isNazgul(character) && words.nazgul,
    inHunt && isHobbit(character) && character !== ring?.bearer && words.hobbit,
  ].filter(Boolean);
  return (
    <>
      <div className="subject">
        <TileChip side={side} character={character} />
        <div>
          <h2>{names[language].character(character)}</h2>
          <p className="note">{standing.filter(Boolean).join(' · ')}</p>
        </div>
        {close}
      </div>
      {powersOf({ mode, ring: ring && inHunt ? { at: null, ...ring } : ring }, character, tile.square).map(
        (power) => (
          <p key={power}>
            <PowerEmblem power={power} />
            <strong>{powerWordsFor(language, power, side).name}.</strong>{' '}
            {powerWordsFor(language, power, side).how}
          </p>
        ),
      )}
      {traits.length > 0 && <p>{traits.join(' ')}</p>}
      <p>
        <strong className="risk">{words.beatenBy}</strong> {words.beaters(rank)}{' '}
        {isMobile(character) && words.tie}
      </p>
    </>
  );
}

function HiddenCard({ tile, close }: { readonly tile: HiddenTile; readonly close?: ReactNode }): ReactNode {
  const words = useWords(cardWords);
  return (
    <div className="subject">
      <Crest side={tile.side} />
      <div>
        <h2>{words.hidden(tile.side)}</h2>
        <p className="note">
          {makeSquare(tile.square)} · {tile.moved ? words.moved : words.unmoved}
        </p>
      </div>
      {close}
    </div>
  );
}

interface GuessPickerProps {
  readonly view: View;
  readonly tile: HiddenTile;
  readonly side: Side;
}

function GuessPicker({ view, tile, side }: GuessPickerProps): ReactNode {
  const send = useSend();
  const language = useLanguage();
  const words = cardWords[language];
  const pinned = useFlow(({ context }) => guessesOf(context)[tile.id] ?? null);
  function pin(guess: string | null): void {
    send({ type: 'command', command: { type: 'guess', side, tile: tile.id, guess } });
    send({ type: 'cancel' });
  }
  return (
    <fieldset className="field">
      <legend>{words.guess}</legend>
      <div className="guesses">
        {guessesFor(view, tile).map(({ guess, count }) => {
          const label = words.option(guessName(language, guess) ?? guess, count);
          return (
            <button
              key={guess}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={guess === pinned}
              disabled={count === 0 && guess !== pinned}
              onClick={() => pin(guess)}
            >
              {guess}
            </button>
          );
        })}
        <button
          type="button"
          title={words.noGuess}
          aria-label={words.noGuess}
          aria-pressed={pinned === null}
          onClick={() => pin(null)}
        >
          ?
        </button>
      </div>
    </fieldset>
  );
}

/** The card of a tapped enemy. It stays until it is closed, and a hidden enemy's takes a guess. */
export function ExaminedCard(): ReactNode {
  const { context } = useSnapshot();
  const send = useSend();
  const words = useWords(cardWords);
  const { close: label } = useWords(commonWords);
  const { examined, view } = context;
  const tile = view && examined !== null && tileAt(view, examined);
  if (!tile) return null;
  const side = guesserOf(context);
  const close = <IconButton icon="close" label={label} onClick={() => send({ type: 'cancel' })} />;
  return (
    <section className="tile-card examined" aria-label={words.card} aria-live="polite">
      {isKnown(tile) ? <KnownCard tile={tile} close={close} /> : <HiddenCard tile={tile} close={close} />}
      {!isKnown(tile) && side && <GuessPicker view={view} tile={tile} side={side} />}
    </section>
  );
}

/** The card of the tile under a resting mouse, a long press or the keyboard. It lies in the panel, off the board. */
export function InspectedCard(): ReactNode {
  const { inspected, cursor } = usePage();
  const [pointed, keyed] = [useStore(inspected), useStore(cursor)];
  const { context } = useSnapshot();
  const language = useLanguage();
  const words = cardWords[language];
  const square = pointed ?? keyed;
  const tile = square !== null && square !== context.examined && tileAt(context.frame.board, square);
  if (!tile || (!isKnown(tile) && !guesserOf(context))) return null;
  const guess = guessName(language, guessesOf(context)[tile.id]);
  return (
    <div className={`tile-card inspected ${pointed === null ? 'keyed' : ''}`} role="tooltip">
      {isKnown(tile) ? <KnownCard tile={tile} /> : <HiddenCard tile={tile} />}
      {!isKnown(tile) && guess && <p>{words.guessed(guess)}.</p>}
      {!isKnown(tile) && !guess && context.choice.selected === null && <p>{words.tapToGuess}</p>}
    </div>
  );
}
