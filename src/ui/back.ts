import type { Flow } from '../flow/machine.ts';
import { isReplayLink } from './fragment.ts';

/** Makes the browser's Back button lead from a game or its replay to the menu, and not out of the site. */
export function backLeadsToMenu(flow: Flow): void {
  let hasEntry = false;
  let wasHome = flow.getSnapshot().matches('menu');
  flow.subscribe((snapshot) => {
    if (wasHome && snapshot.matches('opening') && !hasEntry) {
      history.pushState(history.state, '');
      hasEntry = true;
    }
    wasHome = snapshot.matches('menu');
  });
  addEventListener('popstate', () => {
    hasEntry = false;
    const snapshot = flow.getSnapshot();
    if (!isReplayLink() && (snapshot.matches('game') || snapshot.matches('replay')))
      flow.send({ type: 'menu' });
  });
}
