import { Mixer } from './mixer.ts';
import { RECIPES } from './recipes.ts';
import { Room, type RoomLevels } from './room.ts';
import type { Manner, Recipe } from './take.ts';

export type SoundName = keyof typeof RECIPES | 'hush';
/** A power brings its own recipe. */
export type Sound = SoundName | Recipe;

const HUSH_SECONDS = 0.5;
/** A device that has just been asked to start takes a moment. A sound may wait for it this long. */
const PATIENCE_MS = 250;

let speakers: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;
let room: Room | undefined;
let levels: RoomLevels = { hearth: 0, mountain: 0 };
let unmuted = false;
let gestured = false;
/** Only the latest sound waits, so a device that starts late never bursts out with a queue. */
let waiting: { readonly play: () => void; readonly since: number } | undefined;

function tendRoom(): void {
  const audible = levels.hearth > 0 || levels.mountain > 0;
  if (audible && !document.hidden && speakers?.context.state === 'running')
    (room ??= new Room(speakers.mixer.master)).set(levels);
  else {
    room?.close();
    room = undefined;
  }
}

function onStateChange(): void {
  tendRoom();
  if (speakers?.context.state !== 'running') return speakers?.mixer.stop();
  if (waiting && performance.now() - waiting.since < PATIENCE_MS) waiting.play();
  waiting = undefined;
}

/** Opens the device if need be, and asks it to run. A refusal is not final: the next gesture asks again. */
function wake(): void {
  if (!gestured || typeof AudioContext === 'undefined') return;
  if (!speakers) {
    let context: AudioContext;
    try {
      context = new AudioContext();
    } catch {
      // A machine with no audio device to spare plays on in silence.
      return;
    }
    speakers = { context, mixer: new Mixer(context) };
    context.addEventListener('statechange', onStateChange);
  }
  if (speakers.context.state !== 'running') speakers.context.resume().catch(() => undefined);
}

// Safari only starts or resumes audio inside a gesture's handler, and counts a tap's end as one but not its start.
if (typeof window !== 'undefined') {
  const onGesture = (): void => {
    gestured = true;
    if (unmuted || speakers) wake();
  };
  for (const type of ['pointerup', 'touchend', 'click', 'mousedown', 'keydown'])
    window.addEventListener(type, onGesture, { capture: true, passive: true });
  document.addEventListener('visibilitychange', tendRoom);
}

/** `volume` runs from 0 to 1. Nothing sounds, and no audio device is opened, before the first gesture. */
export function playSound(sound: Sound, volume: number, manner: Manner = {}): void {
  if (!(volume > 0) && sound !== 'hush') return;
  if (sound === 'hush') return speakers?.mixer.hush(manner.seconds ?? HUSH_SECONDS);
  wake();
  if (!speakers) return;
  const { context, mixer } = speakers;
  const play = (): void => {
    mixer.unhush();
    mixer.play(typeof sound === 'string' ? RECIPES[sound] : sound, volume, manner);
  };
  if (context.state === 'running') play();
  else waiting = { play, since: performance.now() };
}

/** Ends what is sounding, as when an animation is skipped. The room goes on. */
export function stopSounds(): void {
  waiting = undefined;
  speakers?.mixer.stop();
}

/** Says what the table will want to sound, so that the next gesture can open the device for it. */
export function setRoom(wanted: RoomLevels, effectsVolume: number): void {
  levels = wanted;
  unmuted = effectsVolume > 0 || wanted.hearth > 0 || wanted.mountain > 0;
  if (unmuted) wake();
  else stopSounds();
  tendRoom();
}
