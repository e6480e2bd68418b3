import type { Fault } from '../../ai/review/judgement.ts';
import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

function fault(fault: Fault): string {
  switch (fault.code) {
    case 'doomed':
      return `${lv.nom(fault.target)} stāvēja atklāti, un iznākums bija zināms.`;
    case 'trade':
      return `Atdot ${lv.acc(fault.tile)} par ${lv.acc(fault.target)} bija neizdevīgi.`;
    case 'gamble':
      return `Spriežot pēc tev zināmā, ${lv.nom(fault.tile)} tur krīt apmēram ${fault.percent}% gadījumu.`;
    case 'exposed':
      return `Pēc tā ${lv.dat(fault.tile)} varēja uzbrukt ${fault.by ? lv.nom(fault.by) : 'slēpts ienaidnieks'}.`;
    case 'flag-open':
      return 'Pēc tā tavu karogu varēja sagrābt blakus stāvošais ienaidnieks.';
    case 'climb-open':
      return 'Pēc tā Gredzena nesējs no vārtiem varēja uzvarēt.';
    case 'missed':
      return 'Tika palaista garām labāka iespēja.';
  }
}

export const coach: Words['coach'] = {
  review: 'Analīze',
  reviewSide: (side) => `${side === 'good' ? 'Labo' : 'Ļauno'} analīze`,
  working: 'Treneris izskata tavus gājienus…',
  fair: 'Katru vērtē tikai pēc tā, ko tobrīd varēji zināt.',
  failed: 'Analīzi neizdevās pabeigt.',
  chance: 'Izredzes uzvarēt',
  findings: 'Trenera secinājumi',
  kind: { mistake: 'Kļūda', unlucky: 'Neveiksme', best: 'Labākā izvēle' },
  at: (action) => `${action}. gājiens`,
  flawless: 'Būtiskas kļūdas treneris neatrada.',
  played: 'Tavs gājiens',
  better: 'Labāk',
  fault,
  notLuck: 'Tas bija neapdomīgs risks, nevis neveiksme.',
  gotAway: 'Tev paveicās, tomēr risks bija neapdomīgs.',
  badLuck: (tile, percent) =>
    `Pareiza izvēle. Spriežot pēc tev zināmā, ${lv.nom(tile)} izdzīvo apmēram ${percent}% gadījumu, taču šoreiz nepaveicās.`,
  gained: (points) => `Tas tavām izredzēm deva ${counted(points, 'procentpunktu', 'procentpunktus')}.`,
  instead: (better, played) => `Tavas izredzes: ${better}%, nevis ${played}%.`,
  retry: 'Vēlreiz no šejienes',
  close: 'Atkārtojums',
};
