import { useKeys, usePage } from '../hooks.ts';

/** Escape puts down what is held and skips the animation. No button answers to it, so it cannot end a handover. */
export function useEscape(): void {
  const { flow, scene } = usePage();
  useKeys(({ key }) => {
    if (key !== 'Escape') return;
    flow.send({ type: 'cancel' });
    scene.current?.skip();
  });
}
