import type { Stage } from '../stage.ts';
import { Controls } from './controls.ts';
import { Gestures, type Pointer } from './gestures.ts';
import type { Pixel } from './picker.ts';

/** Feeds an element's pointers to the stage, until the function that it answers with is called. */
export function listen(element: HTMLElement, stage: Stage): () => void {
  const controls = new Controls(stage, (cursor) => (element.style.cursor = cursor));
  const gestures = new Gestures(controls);
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, handle, options);

  const pixelOf = (event: MouseEvent): Pixel => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const pointerOf = (event: PointerEvent): Pointer => ({
    ...pixelOf(event),
    id: event.pointerId,
    first: event.isPrimary,
    time: event.timeStamp,
    touch: event.pointerType !== 'mouse',
  });
  // The hands of the team draw take their own clicks.
  const open = (): boolean => stage.rig.pose !== null && stage.props.hands === null;

  on('pointerdown', (event) => {
    if (!open()) return;
    // Only a real pointer can be captured.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    gestures.down(pointerOf(event), event.button === 0);
  });
  on('pointermove', (event) => open() && gestures.move(pointerOf(event)));
  on('pointerup', (event) => gestures.up(pointerOf(event)));
  on('pointercancel', (event) => gestures.lose(event.pointerId));
  on('pointerleave', () => controls.hover(null));
  // A right button orbits and a long press inspects, so neither may open the browser's menu.
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    // Firefox counts lines, and a trackpad's pinch arrives as a faint wheel with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    if (open()) controls.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0012)), pixelOf(event));
  });
  window.addEventListener('blur', () => gestures.cancel(), options);

  return () => {
    listening.abort();
    gestures.cancel();
    controls.hover(null);
  };
}
