import { layoutOf, rulesOfBattle } from '../campaign/battle.ts';
import { BATTLES, isBattle } from '../campaign/battles.ts';
import { isScenario, scenarioPosition, SCENARIOS } from '../campaign/scenarios.ts';
import type { Start } from '../host/record.ts';
import type { GameOptions } from '../storage/saved-game.ts';

/** The options as a battle or a short game settles them, and its start. Any other game has none yet. */
export function scenarioStart(asked: GameOptions): { options: GameOptions; start?: Start } {
  const { scenario, seed, opponent } = asked;
  if (isBattle(scenario)) {
    const battle = BATTLES[scenario];
    const { mode, side, level } = battle;
    return {
      options: { ...asked, mode, side, level, rules: rulesOfBattle(battle) },
      start: { position: layoutOf(battle, seed) },
    };
  }
  if (!isScenario(scenario)) return { options: asked };
  const { side } = SCENARIOS[scenario];
  const isAgainstComputer = opponent === 'computer' && (asked.side ?? side) === side;
  const position = scenarioPosition(scenario, isAgainstComputer ? asked.level : null);
  return { options: { ...asked, mode: position.mode, side: asked.side ?? side }, start: { position } };
}
