import { makeSquare, type Refusal } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import { names } from './names.ts';
import { capitalised } from './phrasing.ts';

const words = catalog('refusals');

export function refusalText(language: Language, { code, character, square, power, count }: Refusal): string {
  return words[language][code]({
    who: capitalised(character ? names[language].character(character) : words[language].someone),
    square: square === undefined ? '' : makeSquare(square),
    power: power ? names[language].power[power] : '',
    count: count ?? 0,
  });
}
