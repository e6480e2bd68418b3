import type { Words } from '../en/index.ts';

export const access: Words['access'] = {
  board: 'Spēles laukums',
  keys: 'Pārvietojies ar bultiņām vai ieraksti lauciņu. Enter: izvēlēties un iet. N: nākamā izvēle. P: spēja. Esc: nolikt. Tab: pogas.',
  setupKeys:
    'Pārvietojies ar bultiņām vai ieraksti lauciņu. Enter: paņemt un nolikt. Delete: uz paplāti. Tab: pogas.',
  lookKeys: 'Pārvietojies ar bultiņām vai ieraksti lauciņu. Tab: pogas.',
  empty: 'tukšs',
  gate: 'vārti',
  moved: 'ir kustējies',
  fallenRing: 'šeit guļ Gredzens',
  bearer: 'Gredzena nesējs',
  mark: {
    moves: 'šurp var iet',
    attacks: 'var uzbrukt',
    targets: 'šurp var mērķēt',
    picked: 'izvēlēts mērķis',
    suggested: 'ieteikts',
    last: 'pēdējais gājiens',
  },
  selected: (tile) => `Izvēlēts: ${tile}.`,
  choices: { moves: 'Gājieni', attacks: 'Uzbrukumi', targets: 'Mērķi', picked: 'Izvēlētie mērķi' },
  powers: 'Spējas',
  takenBack: 'Pēdējais gājiens ir atsaukts.',
};
