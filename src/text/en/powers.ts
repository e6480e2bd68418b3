import type { Power, Rules } from '../../engine/index.ts';

interface PowerWords {
  /** What the power does, as an instruction. */
  readonly how: Record<Power, string>;
  /** What it may cost, told before it is used. */
  readonly risk: (power: Power, rules: Pick<Rules, 'bow'>) => string;
}

const RISK: Record<Power, string> = {
  fly: 'The flier is revealed, and no attack follows.',
  detect: 'The seer is revealed too, and no attack follows.',
  bow: 'The archer is revealed, and falls to a higher rank or with an equal one. Strongholds, Flags and Berserkers are immune.',
  axe: 'Gimli is revealed, and falls if any target is a Stronghold or of equal or higher rank.',
  rampage: 'The Berserker is revealed, and falls if any target is a Stronghold or of equal or higher rank.',
  steed: 'Théoden is revealed. An attack is an ordinary one, and he can lose it.',
  repeat: 'Each attack is an ordinary one, and he can lose it.',
  ring: 'The Ringbearer is revealed, and one wearing is spent.',
  climb: 'No risk is left: the climb wins the game.',
};

export const powers: PowerWords = {
  how: {
    fly: 'Fly along a file or row to an empty square, over anything.',
    detect: 'Reveal one hidden enemy within two squares.',
    bow: 'Shoot an enemy within two squares, without moving.',
    axe: 'Strike up to three enemies on the eight squares around.',
    rampage: 'Strike every enemy on the eight squares around.',
    steed: 'Ride two steps, straight or turning. The second may attack.',
    repeat: 'After a won attack, attack an adjacent enemy again, or stop.',
    ring: 'Slip past anything to an empty square within two squares.',
    climb: 'From a gate, climb the path and destroy the Ring.',
  },
  risk: (power, { bow }) =>
    power === 'bow' && bow === 'safe'
      ? 'The archer is revealed but never falls. Only a lower rank is removed; Strongholds, Flags and Berserkers are immune.'
      : RISK[power],
};
