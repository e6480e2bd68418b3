import type { Figure, Power, Step } from '../../engine/index.ts';
import type { Caption, Point } from '../script.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { narrator } from '../../text/narration.ts';
import { captionWords, type Lines } from '../../text/show-cards.ts';
import { deedOf, deedWords } from '../../text/show-deeds.ts';

function noteOf(language: Language, point: Point, { events }: Step): string {
  const words = deedWords[language];
  switch (point.code) {
    case 'power':
      return words.power[point.power];
    case 'wears':
      return words.wears(point.left);
    case 'rule':
      return events.flatMap((event) => (event.type === 'battle' ? words.rule(event) : []))[0];
    case 'slide':
      return words.slide;
    case 'mithril':
    case 'ring-passed':
    case 'ring-lost':
      return words.ring[point.code][1];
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
    case 'secret':
      return words.secret(caption.bearer.character, caption.isHidden);
    case 'power':
      return [names[language].power[caption.power], deedWords[language].power[caption.power]];
    case 'action':
      return [deedOf(language, caption.step), noteOf(language, caption.point, caption.step)];
    case 'quest':
      return words.quest(caption.bearer.character, caption.steps, caption.isHidden);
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
      return [narrator[language].headline(result.winner), narrator[language].reason(result)];
    }
  }
}

interface Cast {
  readonly doer?: Figure;
  readonly other?: Figure;
  readonly power?: Power;
}

/** The tiles and the power that are pictured beside a caption. */
export function castOf(caption: Caption): Cast {
  if (caption.kind === 'secret' || caption.kind === 'quest') return { doer: caption.bearer };
  if (caption.kind === 'power') return { doer: caption.user, power: caption.power };
  if (caption.kind !== 'action') return {};
  const { events, side } = caption.step;
  const use = events.find((event) => event.type === 'power');
  const battles = events.filter((event) => event.type === 'battle');
  const found = events.flatMap((event) => (event.type === 'reveal' ? event.tile : []));
  return {
    doer: use?.user ?? battles[0]?.attacker ?? found[0],
    other:
      battles.length > 1 ? undefined : (battles[0]?.defender ?? found.find((tile) => tile.side !== side)),
    power: use?.power,
  };
}
