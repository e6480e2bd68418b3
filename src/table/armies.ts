// Players are offered the same armies that the computer uses.
export { generateArmy, generateDraft } from '../ai/armies.ts';

/** Chance with no seed behind it, so that revealed tiles tell an online opponent nothing of the rest. */
export const secureRandom = (): number => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;
