import { useEffect } from 'react';
import type { SceneProps } from '../props.ts';
import { setRoom } from './sounds.ts';

/** The room sounds for as long as the table is shown, and the mountain in Destroy the Ring. */
export function useRoomSound({ mode, volume, roomVolume = 0 }: SceneProps): void {
  const mountain = mode === 'ring' ? roomVolume : 0;
  useEffect(() => setRoom({ hearth: roomVolume, mountain }, volume), [roomVolume, mountain, volume]);
  useEffect(() => () => setRoom({ hearth: 0, mountain: 0 }, 0), []);
}
