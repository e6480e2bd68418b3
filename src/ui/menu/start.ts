import { gameOptions } from '../../flow/launch.ts';
import type { GameOptions } from '../../flow/services.ts';
import { setGameParameters } from '../address.ts';
import type { Page } from '../page.ts';

/** Starts a game on this device. Of the address, only the seed and the level carry over to it. */
export function startGame({ flow, launch, sheet }: Page, chosen: Partial<GameOptions>): void {
  sheet.set(null);
  setGameParameters();
  const options = gameOptions({ seed: launch.seed, level: launch.level }, chosen);
  flow.send({ type: 'open', request: { type: 'new', options } });
}
