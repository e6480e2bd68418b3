import { ARMY_SIZE, makeSquare, ROSTER, type Problem } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { quoted } from '../phrasing.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

function describe(problem: Problem): string {
  switch (problem.code) {
    case 'not-object':
      return problem.key ? `"${problem.key}" jānorāda kā JSON objekts.` : 'Bija gaidīts JSON objekts.';
    case 'bad-value':
      return `"${problem.key}" ${problem.found === undefined ? 'nav norādīts' : `ir ${quoted(problem.found)}`}; atļauts: ${problem.allowed}.`;
    case 'bad-square':
      return `${lv.gen(problem.side)} kauliņš stāv uz ${quoted(problem.found)}, bet tas nav lauciņš no a1 līdz j10.`;
    case 'forbidden-square':
      return `Lauciņš ${makeSquare(problem.square)} ir aizliegtajā zonā, kur kauliņi stāvēt nedrīkst.`;
    case 'square-twice':
      return `Lauciņā ${makeSquare(problem.square)} stāv divi kauliņi.`;
    case 'bad-tile':
      return `${quoted(problem.found)} lauciņā ${makeSquare(problem.square)} nav kauliņš.`;
    case 'wrong-side':
      return `${lv.nom(problem.character)} lauciņā ${makeSquare(problem.square)} nav ${lv.gen(problem.side)} armijā.`;
    case 'too-many':
      return `${lv.gen(problem.side)} kauliņu “${lv.nom(problem.character)}” skaits ir ${problem.count}, bet armijā to ir ${problem.allowed ?? ROSTER[problem.character].count}.`;
    case 'not-bearer':
      return `"ring.at" ir ${makeSquare(problem.square)}, bet nesējs ${lv.nom(problem.character)} tur nestāv.`;
    case 'which-bearer':
      return '"ring.at" jānorāda, kuram no abiem nazguliem ir Gredzens.';
    case 'army-size':
      return `Armijā ir ${ARMY_SIZE} kauliņi, bet šajā to ir ${problem.count}.`;
    case 'unplaced':
      return `${lv.dat(problem.side)} vēl jānovieto ${counted(problem.count, 'kauliņš', 'kauliņi')}.`;
    case 'no-fighter':
      return `${lv.gen(problem.side)} sastāvā nav neviena kauliņa, kas spētu kustēties.`;
    case 'on-gate':
      return `${lv.nom(problem.character)} nedrīkst stāvēt vārtos ${makeSquare(problem.square)}: tas noslēgtu ceļu uz Nolemtības kalnu.`;
  }
}

export const problems: Words['problems'] = { describe };
