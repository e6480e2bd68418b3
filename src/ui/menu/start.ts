import { gameOptions } from '../../flow/launch.ts';
import type { GameOptions, TableRequest } from '../../flow/services.ts';
import { setGameParameters } from '../address.ts';
import type { Page } from '../page.ts';

export function openGame({ flow, sheet }: Page, request: TableRequest): void {
  sheet.set(null);
  setGameParameters();
  flow.send({ type: 'open', request });
}

/** Starts a game on this device. Of the address, only the seed and the level carry over to it. */
export function startGame(page: Page, chosen: Partial<GameOptions>): void {
  const { seed, level } = page.launch;
  openGame(page, { type: 'new', options: gameOptions({ seed, level }, chosen) });
}
