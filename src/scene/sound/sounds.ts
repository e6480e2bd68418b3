import { RECIPES } from './recipes.ts';

export type SoundName = keyof typeof RECIPES;

let speakers: { readonly context: AudioContext; readonly limiter: AudioNode } | undefined;
let gestured = false;

// Safari only starts or resumes audio inside a gesture, and counts a tap's end as one but not its start.
if (typeof window !== 'undefined') {
  const notice = (): void => {
    gestured = true;
    if (speakers && speakers.context.state !== 'running') speakers.context.resume().catch(() => undefined);
  };
  for (const type of ['pointerup', 'mousedown', 'keydown']) window.addEventListener(type, notice, true);
}

function openSpeakers(): NonNullable<typeof speakers> {
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor();
  limiter.connect(context.destination);
  return { context, limiter };
}

/** `volume` runs from 0 to 1. Nothing sounds, and no audio device is opened, before the first gesture. */
export function playSound(name: SoundName, volume: number): void {
  if (!gestured || !(volume > 0) || typeof AudioContext === 'undefined') return;
  const fresh = !speakers;
  const { context, limiter } = (speakers ??= openSpeakers());
  // Sounds queued on a stopped clock would all burst out when it restarts.
  if (!fresh && context.state !== 'running' && context.currentTime > 0) return;
  const output = context.createGain();
  output.gain.value = Math.min(volume, 1);
  output.connect(limiter);
  RECIPES[name]({ context, output, start: context.currentTime + 0.005 });
}
