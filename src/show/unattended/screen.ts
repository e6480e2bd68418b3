// What the browser is asked for on a large screen. It may refuse any of it, and the show goes on.

const ignore = (): void => undefined;
const POINTER_RESTS_MS = 3000;

function enterFullScreen(): void {
  if (document.fullscreenEnabled && !document.fullscreenElement)
    document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(ignore);
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  else enterFullScreen();
}

/** Keeps the class `pointer-rests` on the page except just after the mouse has moved. */
export function watchPointer(signal: AbortSignal): void {
  const { classList } = document.documentElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stir = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'touch') return;
    classList.remove('pointer-rests');
    clearTimeout(timer);
    timer = setTimeout(() => classList.add('pointer-rests'), POINTER_RESTS_MS);
  };
  classList.add('pointer-rests');
  addEventListener('pointermove', stir, { signal, capture: true });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    classList.remove('pointer-rests');
  });
}

export function watchActivity(onActivity: () => void, signal: AbortSignal): void {
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel'])
    addEventListener(type, onActivity, { capture: true, passive: true, signal });
}

export function lockDown(signal: AbortSignal): void {
  // A browser gives full screen only in answer to a gesture.
  for (const type of ['pointerup', 'keyup'])
    addEventListener(type, enterFullScreen, { capture: true, signal });
  for (const type of ['contextmenu', 'dragover', 'drop'])
    addEventListener(type, (event) => event.preventDefault(), { signal });
}
