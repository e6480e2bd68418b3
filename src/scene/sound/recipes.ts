import { QUEST_SOUNDS } from './quest.ts';
import { TILE_SOUNDS } from './tiles.ts';

/** The sounds that have a name. A power's own recipe is in its file under `motion/powers`. */
export const RECIPES = { ...TILE_SOUNDS, ...QUEST_SOUNDS };
