import type { Words } from '../en/index.ts';
import { lv } from './names.ts';

export const armyLibrary: Words['armyLibrary'] = {
  titleOf: (side) => `${lv.gen(side)} armijas`,
  side: 'Puse',
  own: 'Tavas armijas',
  noneOwn: 'Saglabā kādu izvietošanas laikā vai importē.',
  builtIn: 'Gatavās',
  frontFirst: 'Priekšējā rinda ir augšā.',
  use: 'Izmantot šo armiju',
  play: 'Spēlēt ar šo armiju',
  mirror: 'Spoguļot',
  mirrored: 'Armija ir spoguļota.',
  copy: 'Saglabāt kopiju',
  rename: 'Pārdēvēt',
  name: 'Nosaukums',
  save: 'Saglabāt',
  saved: (name) => `Saglabāta kā “${name}”.`,
  saveCurrent: 'Saglabāt armiju no galda',
  unnamed: 'Mana armija',
  import: 'Importēt',
  importTitle: (side) => `Importēt ${lv.gen(side)} armiju`,
  chooseFile: 'Izvēlēties failu',
  paste: 'Vai ielīmē četras rindas pa desmit, sākot ar priekšējo',
  pasteNote: 'Vārdi vai rangi (10…2, S – spiegs, B – nocietinājums, F – karogs) no teksta vai izklājlapas.',
  add: 'Pievienot manām armijām',
};
