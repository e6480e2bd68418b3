import { makeSquare, type Figure, type Power, type Step } from '../../engine/index.ts';
import type { Caption, Point } from '../script.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { narrator } from '../../text/narration.ts';
import { powerWordsFor } from '../../text/powers.ts';
import { ringEventOf } from '../../text/ring-events.ts';
import { captionWords, type Lines } from '../../text/show-cards.ts';
import { deedOf, deedWords } from '../../text/show-deeds.ts';

function noteOf(language: Language, point: Point, { side, events }: Step): string {
  const words = deedWords[language];
  switch (point.code) {
    case 'power':
      return events.flatMap((event) =>
        event.type === 'power' ? powerWordsFor(language, event.power, side).summary : [],
      )[0];
    case 'wears':
      return words.wears(point.left);
    case 'rule':
      return events.flatMap((event) => (event.type === 'battle' ? words.rule(event) : []))[0];
    case 'slide':
      return words.slide;
    case 'ring': {
      const event = ringEventOf({ events });
      return event ? words.ring(event)[1] : '';
    }
    case 'champion-fell':
      return words.championFell(point.tile);
    case 'unmatched':
      return words.unmatched(point.tile);
    case 'exposed':
      return words.exposed(point.tile);
    case 'flag-found':
      return words.flagFound(point.tile);
    case 'tally': {
      const battles = events.filter((event) => event.type === 'battle');
      const tally = captionWords[language].tally(point.tiles);
      // Either alone would wear thin over fifty battles.
      return battles.length === 1 && (point.tiles.good + point.tiles.evil) % 3
        ? words.rule(battles[0])
        : tally;
    }
  }
}

export function linesOf(language: Language, caption: Caption): Lines {
  const words = captionWords[language];
  switch (caption.kind) {
    case 'card':
      return words.card[caption.card];
    case 'mode':
      return [names[language].mode[caption.mode], words.goal[caption.mode]];
    case 'attack':
      return [words.attack(caption.side, caption.square === null ? null : makeSquare(caption.square)), ''];
    case 'power': {
      const { name, summary } = powerWordsFor(language, caption.power, caption.user.side);
      return [name, summary];
    }
    case 'action':
      return [deedOf(language, caption.step), noteOf(language, caption.point, caption.step)];
    case 'ring': {
      const { ring } = caption;
      if (ring.state === 'borne') return deedWords[language].nearGate(ring.bearer, ring.steps);
      return ring.state === 'fallen' ? words.ringLies(makeSquare(ring.square)) : words.ringHidden;
    }
    case 'standing': {
      const { good, evil } = caption.tiles;
      return [
        words.standing(good === evil ? null : good > evil ? 'good' : 'evil'),
        words.tally(caption.tiles),
      ];
    }
    case 'result': {
      const { result } = caption;
      if (result.reason === 'ring-destroyed') return words.ringDestroyed;
      if (result.reason === 'ring-taken') return words.ringTaken;
      return [narrator[language].headline(result.winner), narrator[language].reason(result)];
    }
  }
}

interface Portraits {
  readonly doer?: Figure;
  readonly other?: Figure;
  readonly power?: Power;
}

/** The tiles and the power that are pictured beside a caption. */
export function portraitsOf(caption: Caption): Portraits {
  if (caption.kind === 'ring' && caption.ring.state === 'borne') return { doer: caption.ring.bearer };
  if (caption.kind === 'power') return { doer: caption.user, power: caption.power };
  if (caption.kind !== 'action') return {};
  const { events, side } = caption.step;
  const turn = ringEventOf(caption.step);
  if (turn?.type === 'ring-felt') return { doer: turn.nazgul, other: turn.bearer };
  const use = events.find((event) => event.type === 'power');
  const battles = events.filter((event) => event.type === 'battle');
  const found = events.flatMap((event) => (event.type === 'reveal' ? event.tile : []));
  return {
    doer: use?.user ?? battles[0]?.attacker ?? (turn?.type === 'ring-picked' ? turn.tile : found[0]),
    other:
      battles.length > 1 ? undefined : (battles[0]?.defender ?? found.find((tile) => tile.side !== side)),
    power: use?.power,
  };
}
