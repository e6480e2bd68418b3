import type { Character } from '../../../src/engine/index.ts';
import type { Design } from '../relief/carving.ts';
import { roundel } from './gear.ts';
import { frodo, merry, pippin, sam } from './hobbits.ts';
import { aragorn, boromir, faramir, flag, soldier, stronghold } from './gondor.ts';
import { eomer, eowyn, rider, theoden } from './rohan.ts';
import { arwen, elf, haldir, legolas } from './elves.ts';
import { gandalf, gimli, treebeard } from './wanderers.ts';

/** Characters of one rank never share an enamel, so that colour alone tells them apart on a small tile. */
export const GOOD: Partial<Record<Character, Design>> = {
  gandalf: roundel('sapphire', 'peaks', gandalf),
  aragorn: roundel('sapphire', 'peaks', aragorn),
  legolas: roundel('forest', 'woods', legolas),
  gimli: roundel('midnight', 'peaks', gimli),
  faramir: roundel('midnight', 'downs', faramir),
  theoden: roundel('forest', 'downs', theoden),
  eomer: roundel('teal', 'downs', eomer),
  boromir: roundel('sapphire', 'peaks', boromir),
  arwen: roundel('violet', 'stars', arwen),
  haldir: roundel('teal', 'woods', haldir),
  treebeard: roundel('midnight', 'stars', treebeard),
  elf: roundel('teal', 'woods', elf),
  frodo: roundel('midnight', 'stars', frodo),
  sam: roundel('forest', 'downs', sam),
  merry: roundel('teal', 'downs', merry),
  pippin: roundel('wine', 'downs', pippin),
  soldier: roundel('sapphire', 'peaks', soldier),
  rider: roundel('forest', 'downs', rider),
  eowyn: roundel('violet', 'downs', eowyn),
  stronghold: roundel('sapphire', 'peaks', stronghold),
  flag: roundel('amber', 'downs', flag),
};
