import { traitsOf } from '../../engine/index.ts';
import { PHASES } from '../../flow/base.ts';
import type { Flow, FlowSnapshot } from '../../flow/machine.ts';

const BOARD = '.board-grid [tabindex="0"]';
const PRIMARY = '.prompt .primary:enabled';
const ANYWHERE = ['main .primary:enabled', 'main .dock button:enabled', 'main button:enabled'];

/** Where the keyboard belongs now, as selectors, the best first. */
function homesOf(snapshot: FlowSnapshot): string[] {
  const { choice, examined, shown } = snapshot.context;
  // A presenter's keys work with nothing focused, and a focused button would take them.
  if (snapshot.matches('show')) return [];
  if (shown?.lesson && !shown.lesson.next && !snapshot.hasTag('busy')) return ['.coach .primary'];
  switch (PHASES.find((phase) => snapshot.hasTag(phase))) {
    case 'setup':
      return ['.prompt:has(.warning) .primary', BOARD];
    case 'play':
      if (choice.power && traitsOf(choice.power).aim === 'none') return [PRIMARY, BOARD];
      return examined === null ? [BOARD] : ['.guesses [aria-pressed="true"]', BOARD];
    case 'victory':
      // Not Rematch: an Enter that was meant to skip the last animation would start it.
      return ['.prompt'];
    case 'draw':
    case 'waiting':
    case 'handover':
      return [PRIMARY, '.prompt button:enabled', '.prompt'];
    default:
      return ANYWHERE;
  }
}

function focusFirst(selectors: readonly string[]): boolean {
  const home = selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
  if (home && home.tabIndex < 0) home.tabIndex = -1;
  home?.focus({ preventScroll: home.matches(BOARD) });
  return Boolean(home);
}

/**
 * While the keyboard is in use, moves the focus on when the phase changes, and rescues it when its control
 * vanishes or is disabled.
 */
export function keepFocus(flow: Flow): void {
  let hand: 'keyboard' | 'pointer' | null = null;
  let holder: Element | null = null;
  let settledFor = '';

  function check(): void {
    const homes = homesOf(flow.getSnapshot());
    // Between a blur and the next focus nothing is active either, so the last holder is asked instead.
    const isLost = !holder?.isConnected || holder.matches(':disabled, [inert] *');
    const dialog = [...document.querySelectorAll<HTMLElement>('dialog[open] .dialog-body')].at(-1);
    if (hand !== 'keyboard') settledFor = homes.join();
    else if (dialog) {
      if (isLost) dialog.focus();
    } else if ((isLost || homes.join() !== settledFor) && focusFirst(homes)) settledFor = homes.join();
  }

  // Someone with a mouse presses Enter and Escape too. Only finding the way by key shows that they have let go.
  function onKey({ key }: KeyboardEvent): void {
    if (hand === null || key === 'Tab' || key.startsWith('Arrow')) hand = 'keyboard';
  }

  const options = { capture: true };
  addEventListener('focusin', () => (holder = document.activeElement), options);
  addEventListener('keydown', onKey, options);
  // A screen reader presses a button with a click that no real pointer made.
  addEventListener('pointerdown', ({ width }) => (hand = width > 0 ? 'pointer' : hand), options);
  addEventListener('click', () => (hand ??= 'keyboard'), options);
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] });
}
