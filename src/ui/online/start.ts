import type { RemoteRequest, TimeControl } from '../../flow/online.ts';
import { withArmies } from '../../flow/services.ts';
import type { Settings } from '../../storage/settings.ts';
import { openGame } from '../menu/start.ts';
import type { Page } from '../page.ts';

export const openOnline = (page: Page, request: RemoteRequest): void =>
  openGame(page, { type: 'remote', request });

function timeControlOf(clock: Settings['clock']): TimeControl | null {
  if (!clock) return null;
  const [minutes, increment] = clock.split('+').map(Number);
  return { seconds: minutes * 60, increment };
}

/** Creates the game that the menu's choices describe. */
export function startOnline(page: Page): void {
  const { mode, armies, rules: switches, side, clock, bigTable, firstName: name } = page.settings.get();
  const rules = withArmies(switches, armies, mode);
  const terms = { mode, rules, side: bigTable ? null : side, clock: timeControlOf(clock), bigTable };
  openOnline(page, { type: 'create', terms, name, autoSetup: false });
}
