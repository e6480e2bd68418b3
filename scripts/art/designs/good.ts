import type { Character } from '../../../src/engine/index.ts';
import type { Design } from '../relief/carving.ts';
import { roundel } from './gear.ts';
import { HOBBITS } from './hobbits.ts';
import { aragorn, boromir, faramir, flag, soldier, stronghold } from './gondor.ts';
import { eomer, eowyn, rider, theoden } from './rohan.ts';
import { arwen, elf, haldir, legolas } from './elves.ts';
import { gandalf, gimli, treebeard } from './wanderers.ts';

/** Characters of one rank never share an enamel, so that colour alone tells them apart on a small tile. */
export const GOOD: Partial<Record<Character, Design>> = {
  gandalf: roundel('sapphire', gandalf),
  aragorn: roundel('sapphire', aragorn),
  legolas: roundel('forest', legolas),
  gimli: roundel('midnight', gimli),
  faramir: roundel('midnight', faramir),
  theoden: roundel('forest', theoden),
  eomer: roundel('teal', eomer),
  boromir: roundel('sapphire', boromir),
  arwen: roundel('violet', arwen),
  haldir: roundel('teal', haldir),
  treebeard: roundel('midnight', treebeard),
  elf: roundel('teal', elf),
  ...HOBBITS,
  soldier: roundel('sapphire', soldier),
  rider: roundel('forest', rider),
  eowyn: roundel('violet', eowyn),
  stronghold: roundel('sapphire', stronghold),
  flag: roundel('amber', flag),
};
