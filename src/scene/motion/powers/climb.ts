import { climb as animate } from '../endings/climb.ts';
import type { PowerMotion } from './power.ts';

export const climb: PowerMotion = { animate, sound: 'eruption', ownsCamera: true };
