import { POWERS, type Character, type Mode, type Power, type Side } from '../../engine/index.ts';
import { byPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

const CHARACTERS: Record<Character, string> = {
  gandalf: 'Gandalf',
  aragorn: 'Aragorn',
  legolas: 'Legolas',
  gimli: 'Gimli',
  faramir: 'Faramir',
  theoden: 'Théoden',
  eomer: 'Éomer',
  boromir: 'Boromir',
  arwen: 'Arwen',
  haldir: 'Haldir',
  treebeard: 'Treebeard',
  elf: 'Elf',
  frodo: 'Frodo',
  sam: 'Sam',
  merry: 'Merry',
  pippin: 'Pippin',
  soldier: 'Soldier',
  rider: 'Rider',
  eowyn: 'Éowyn',
  'witch-king': 'Witch-king',
  saruman: 'Saruman',
  ringwraith: 'Ringwraith',
  gothmog: 'Gothmog',
  lurtz: 'Lurtz',
  sharku: 'Sharku',
  'uruk-hai': 'Uruk-hai',
  berserker: 'Berserker',
  haradrim: 'Haradrim',
  orc: 'Orc',
  warg: 'Warg',
  grima: 'Gríma',
  stronghold: 'Stronghold',
  flag: 'Flag',
};

interface Names {
  character: (character: Character) => string;
  side: Record<Side, string>;
  mode: Record<Mode, string>;
  power: Record<Power, string>;
  mountDoom: string;
  forbiddenZone: string;
}

export const names: Names = {
  character: (character) => CHARACTERS[character],
  side: { good: 'Good', evil: 'Evil' },
  mode: { classic: 'Classic', powers: 'Special Powers', ring: 'Destroy the Ring' },
  power: byPower(POWERS, (power) => powers[power].name),
  mountDoom: 'Mount Doom',
  forbiddenZone: 'Forbidden Zone',
};
