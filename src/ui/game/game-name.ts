import { BATTLES, isBattle } from '../../campaign/battles.ts';
import { isScenario } from '../../campaign/scenarios.ts';
import { isQuick, type GameOptions } from '../../flow/services.ts';
import type { Language } from '../../text/catalog.ts';
import { menuWords } from '../../text/menu.ts';
import { names } from '../../text/names.ts';

/** What kind of game this is, in a few words. */
export function gameName(
  { scenario, mode, rules }: Pick<GameOptions, 'scenario' | 'mode' | 'rules'>,
  language: Language,
): string {
  const words = menuWords[language];
  if (isBattle(scenario)) return BATTLES[scenario].words[language].name;
  if (isScenario(scenario)) return words.scenario[scenario].name;
  return isQuick(rules) ? `${words.quick} · ${names[language].mode[mode]}` : names[language].mode[mode];
}
