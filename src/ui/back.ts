import type { Flow, FlowSnapshot } from '../flow/machine.ts';
import type { Store } from '../storage/store.ts';
import { carryEntry, replaceEntry } from './history.ts';
import type { SheetName } from './sheet.ts';

interface Layers {
  readonly flow: Flow;
  readonly sheet: Store<SheetName | null>;
  readonly dialogs: Store<readonly (() => void)[]>;
}

/** The flow's top state. A game that is being opened counts as one. */
function screenOf({ value }: FlowSnapshot): string {
  const name = typeof value === 'string' ? value : Object.keys(value)[0];
  return name === 'opening' ? 'game' : name;
}

/** A dialog belongs to the screen that it was opened over. */
export function closeSheetWithScreen({ flow, sheet }: Layers): void {
  let screen = screenOf(flow.getSnapshot());
  flow.subscribe((snapshot) => {
    if (screenOf(snapshot) !== screen) sheet.set(null);
    screen = screenOf(snapshot);
  });
}

/**
 * Makes the browser's Back button close the top dialog, then lead to the menu, and only then leave the site.
 * A game or a show that the address itself asked for is left as any page is.
 *
 * Each of these layers has an entry in the history, pushed by the press that opened it: browsers skip entries
 * that are pushed at other times. One that is closed by its own button leaves its entry to the next.
 */
export function followBack({ flow, sheet, dialogs }: Layers): void {
  const depthNow = (): number | undefined => (history.state as { depth?: number } | null)?.depth;
  let depth = depthNow() ?? 0;
  let screen = screenOf(flow.getSnapshot());
  let isAway = depth > 0 && screen !== 'menu';
  replaceEntry({ depth });

  function addEntries(): void {
    const layers = Number(isAway) + Math.max(dialogs.get().length, sheet.get() ? 1 : 0);
    while (depth < layers) {
      history.pushState(history.state, '');
      replaceEntry({ depth: ++depth });
    }
  }

  function closeTop(): void {
    const closeDialog = dialogs.get().at(-1);
    if (closeDialog) closeDialog();
    else if (sheet.get()) sheet.set(null);
    else if (isAway) flow.send({ type: 'menu' });
    else history.back();
  }

  flow.subscribe((snapshot) => {
    if (screenOf(snapshot) === screen) return;
    screen = screenOf(snapshot);
    isAway = screen !== 'menu';
    addEntries();
  });
  sheet.subscribe(addEntries);
  dialogs.subscribe(addEntries);
  addEventListener('popstate', () => {
    const [before, reached] = [depth, depthNow()];
    // An entry without a depth is new: a link with another fragment was followed.
    if (reached === undefined) return replaceEntry({ depth: ++depth });
    depth = reached;
    carryEntry({ depth });
    if (depth < before) closeTop();
  });
}
