import { makeSquare, squaresOf, type Action } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import { names } from './names.ts';

export const playWords = catalog('play');

/** An action not yet played. Squares alone would not tell a shot from an attack, so a power is named. */
export function actionLabel(language: Language, action: Action): string {
  if (action.type === 'stop') return playWords[language].stop;
  const [from, ...aims] = squaresOf(action).map(makeSquare);
  const route = aims.length > 0 ? `${from} → ${aims.join(', ')}` : from;
  return action.type === 'move' ? route : `${names[language].power[action.type]}, ${route}`;
}
