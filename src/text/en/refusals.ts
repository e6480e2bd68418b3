import type { RefusalCode } from '../../engine/index.ts';

interface Parts {
  readonly who: string;
  readonly square: string;
  readonly power: string;
  readonly count: number;
}

const ORDINALS = ['', 'second', 'third', 'fourth', 'fifth', 'sixth'];

export const refusals: Record<RefusalCode, (parts: Parts) => string> & { someone: string } = {
  someone: 'this tile',
  unreadable: () => 'That is not an action. Actions look like "e4-e5" or "bow e4 e6".',
  'game-over': () => 'The game is over.',
  'not-your-turn': () => 'It is not your turn.',
  'no-tile': ({ square }) => `There is no tile on ${square}.`,
  'not-yours': ({ square }) => `The tile on ${square} is the opponent's.`,
  immobile: () => 'Strongholds and Flags never move or attack.',
  'must-repeat': ({ square }) => `The Uruk-hai on ${square} must attack an adjacent enemy, or stop.`,
  'nothing-to-stop': () => 'There is no Repeat Attack to stop, and nobody may pass.',
  'no-powers': () => 'There are no powers in Classic.',
  'lacks-power': ({ who, power }) => `${who} cannot use ${power}.`,
  'carries-ring': ({ who, power }) => `${who} cannot use ${power} while he carries the Ring.`,
  'no-wears': () => 'The Ring has been worn three times already.',
  'not-on-gate': () => 'The climb starts from a gate: d10, e10, f10 or g10.',
  'forbidden-zone': ({ square }) => `${square} is in the Forbidden Zone.`,
  'too-far': ({ who, square }) =>
    `${who} cannot reach ${square}: tiles step one square along a file or row, and only rank 2 slides.`,
  'out-of-reach': ({ square, power }) => `${power} cannot be aimed at ${square} from there.`,
  blocked: ({ square }) => `The way to ${square} is blocked.`,
  'own-tile': ({ square }) => `Your own tile stands on ${square}.`,
  occupied: ({ square, power }) => `${power} must end on an empty square, and ${square} is taken.`,
  'no-target': ({ square }) => `There is no enemy on ${square}.`,
  'no-neighbours': ({ power }) => `${power} needs an enemy on a neighbouring square.`,
  'already-revealed': ({ square }) => `The tile on ${square} is already revealed.`,
  harmless: ({ square, power }) => `${power} could not harm the tile on ${square}.`,
  'axe-targets': ({ power, count }) => `${power} strikes up to ${count} different enemies.`,
  'back-and-forth': ({ who, count }) =>
    count === 1
      ? `${who} may not go straight back.`
      : `${who} may not go back and forth a ${ORDINALS[count]} time.`,
  chase: ({ who }) => `${who} may not chase for ever: this threat would repeat a position.`,
};
