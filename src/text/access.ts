import { catalog } from './catalog.ts';

export const accessWords = catalog(
  {
    board: 'Board',
    keys: 'Arrows move, or type a square. Enter picks and plays. N: next choice. P: power. Esc: put down. Tab: buttons.',
    setupKeys:
      'Arrows move, or type a square. Enter picks up and puts down. Delete: to the tray. Tab: buttons.',
    lookKeys: 'Arrows move, or type a square. Tab: buttons.',
    empty: 'empty',
    gate: 'gate',
    moved: 'has moved',
    bearer: 'Ringbearer',
    mark: {
      moves: 'can move here',
      attacks: 'can attack',
      targets: 'can aim here',
      picked: 'picked',
      suggested: 'suggested',
      last: 'last action',
    },
    selected: (tile: string) => `Selected: ${tile}.`,
    choices: { moves: 'Moves', attacks: 'Attacks', targets: 'Targets', picked: 'Picked' },
    powers: 'Powers',
    takenBack: 'The last turn was taken back.',
  },
  {
    board: 'Spēles laukums',
    keys: 'Pārvietojies ar bultiņām vai ieraksti lauciņu. Enter: izvēlēties un iet. N: nākamā izvēle. P: spēja. Esc: nolikt. Tab: pogas.',
    setupKeys:
      'Pārvietojies ar bultiņām vai ieraksti lauciņu. Enter: paņemt un nolikt. Delete: uz paplāti. Tab: pogas.',
    lookKeys: 'Pārvietojies ar bultiņām vai ieraksti lauciņu. Tab: pogas.',
    empty: 'tukšs',
    gate: 'vārti',
    moved: 'ir kustējies',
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
  },
);
