// One gesture, one action: the second half of a double tap, double click or double Enter was meant for what
// stood there at the first. Presses on the board are never held back from one another.

/** From the first press's result being drawn to the start of the second. */
const DOUBLE_MS = 400;
/** Pixels between the two. A mouse that has moved further was aimed. */
const SLOP = { mouse: 5, touch: 30 };
const CONTROLS = 'button, a, summary, input, select, textarea, canvas';

interface Press {
  readonly control: Element;
  /** React reuses a button for the one that takes its place, so the words are part of what was pressed. */
  readonly label: string | null;
  /** `null` for a key. */
  readonly point: { readonly x: number; readonly y: number } | null;
  endedAt: number;
}

export interface PressGuard {
  /** Lets the next press through, however soon it comes: its sender has looked at the screen. */
  trustNext(): void;
}

const controlOf = (target: unknown): Element | null =>
  target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS) ?? target) : null;

const labelOf = (control: Element): string | null => (control.matches('button') ? control.textContent : null);

/** Whether pressing `control` again repeats `first`, as on Shuffle. `data-once` marks a button where it must not. */
const repeats = (first: Press, control: Element | null): boolean =>
  control === first.control && labelOf(control) === first.label && !control.matches('[data-once]');

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses(): PressGuard {
  let last: Press | null = null;
  /** The press under way, by pointer or key. */
  let current: { readonly id: number | string; readonly isDouble: boolean } | null = null;

  const recent = ({ timeStamp }: Event): Press | null =>
    last && timeStamp - last.endedAt < DOUBLE_MS ? last : null;

  function begin(event: Event, id: number | string, point: Press['point'], isDouble: boolean): void {
    const control = controlOf(event.target);
    current = { id, isDouble };
    if (isDouble) swallow(event);
    else last = control && { control, label: labelOf(control), point, endedAt: event.timeStamp };
  }

  function end(event: Event, id: number | string): void {
    if (current?.id !== id) return;
    if (current.isDouble) swallow(event);
    const press = last;
    if (!press) return;
    press.endedAt = performance.now();
    requestAnimationFrame(() => (press.endedAt = performance.now()));
  }

  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return void (current = null);
    const { clientX: x, clientY: y } = event;
    const first = recent(event);
    const slop = SLOP[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    // It is asked what now stands at the first point, so that a neighbouring button still answers at once.
    const isDouble =
      first?.point != null &&
      Math.hypot(x - first.point.x, y - first.point.y) <= slop &&
      !repeats(first, controlOf(document.elementFromPoint(first.point.x, first.point.y)));
    begin(event, event.pointerId, { x, y }, isDouble);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return void (last = current = null);
    const control = controlOf(event.target);
    const first = event.repeat ? last : recent(event);
    const isButton = control?.matches('button') ?? false;
    begin(event, event.key, null, isButton && first?.point === null && !repeats(first, control));
  }

  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key, a screen reader or a script.
    if (!current || event.detail === 0) return;
    // A finger clicks whatever it is lifted from: here, what lay under something that closed as it came down.
    if (current.isDouble || last?.control.isConnected === false) swallow(event);
    current = null;
  }

  const options = { capture: true };
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('mousedown', (event) => current?.isDouble && swallow(event), options);
  addEventListener('pointerup', (event) => end(event, event.pointerId), options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', (event) => end(event, event.key), options);
  return { trustNext: () => void (last = null) };
}
