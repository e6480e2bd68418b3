import type { Level } from '../ai/levels.ts';
import type { Hint, HintReason } from '../ai/request.ts';
import { makeSquare } from '../engine/index.ts';
import { catalog } from './catalog.ts';
import { lv, names } from './names.ts';

interface ComputerWords {
  level: Record<Level, string>;
  hint: (hint: Pick<Hint, 'reason'>) => string;
}

const en = names.en.character;

function englishHint(reason: HintReason): string {
  switch (reason.code) {
    case 'only':
      return 'This is your only action.';
    case 'stop':
      return 'Another attack is not worth the risk.';
    case 'climb':
      return 'Climb, and the Ring is destroyed.';
    case 'develop':
      return 'A safe move that gives little away.';
    case 'make-way':
      return 'This makes way for the tile behind it.';
    case 'capture':
      return `${en(reason.tile)} beats ${en(reason.target)}.`;
    case 'trade':
      return `Giving ${en(reason.tile)} for ${en(reason.target)} is worth it here.`;
    case 'hunt':
      return `${en(reason.tile)} closes in on ${en(reason.target)}.`;
    case 'odds':
      return `${en(reason.tile)} wins this battle about ${reason.percent}% of the time.`;
    case 'flag':
      return `This may be the Flag: the chance is about ${reason.percent}%.`;
    case 'probe':
      return `Learning what stands on ${makeSquare(reason.square)} is worth the risk to ${en(reason.tile)}.`;
    case 'detect':
      return `${en(reason.tile)} can unmask ${makeSquare(reason.square)} without a fight.`;
    case 'advance':
      return `${en(reason.tile)} heads for the hidden tile on ${makeSquare(reason.square)}.`;
    case 'strike':
      return `A strike by ${en(reason.tile)} is worth its risk here.`;
    case 'escape':
      return `${en(reason.tile)} is in danger where it stands.`;
    case 'guard':
      return `${en(reason.tile)} covers the way to your Flag.`;
    case 'quest':
      return 'This brings the Ring closer to Mount Doom.';
    case 'gates':
      return `${en(reason.tile)} bars the Ringbearer’s way to the gates.`;
  }
}

function latvianHint(reason: HintReason): string {
  switch (reason.code) {
    case 'only':
      return 'Šis ir tavs vienīgais gājiens.';
    case 'stop':
      return 'Vēl viens uzbrukums nav riska vērts.';
    case 'climb':
      return 'Kāp kalnā, un Gredzens būs iznīcināts.';
    case 'develop':
      return 'Drošs gājiens, kas maz ko atklāj.';
    case 'make-way':
      return 'Tas atbrīvo ceļu aizmugurē stāvošajam kauliņam.';
    case 'capture':
      return `${lv.nom(reason.tile)} uzveic ${lv.acc(reason.target)}.`;
    case 'trade':
      return `Šeit ir vērts atdot ${lv.acc(reason.tile)} par ${lv.acc(reason.target)}.`;
    case 'hunt':
      return `${lv.nom(reason.tile)} tuvojas ${lv.dat(reason.target)}.`;
    case 'odds':
      return `${lv.dat(reason.tile)} ir apmēram ${reason.percent}% izredzes uzvarēt šajā cīņā.`;
    case 'flag':
      return `Tas var būt karogs: izredzes ir apmēram ${reason.percent}%.`;
    case 'probe':
      return `Ir vērts riskēt ar ${lv.acc(reason.tile)}, lai uzzinātu, kas stāv lauciņā ${makeSquare(reason.square)}.`;
    case 'detect':
      return `${lv.nom(reason.tile)} var bez cīņas atmaskot kauliņu lauciņā ${makeSquare(reason.square)}.`;
    case 'advance':
      return `${lv.nom(reason.tile)} dodas pie slēptā kauliņa lauciņā ${makeSquare(reason.square)}.`;
    case 'strike':
      return `${lv.gen(reason.tile)} trieciens šeit ir riska vērts.`;
    case 'escape':
      return `${lv.dat(reason.tile)} šajā lauciņā draud briesmas.`;
    case 'guard':
      return `${lv.nom(reason.tile)} sargā ceļu uz tavu karogu.`;
    case 'quest':
      return 'Tas tuvina Gredzenu Nolemtības kalnam.';
    case 'gates':
      return `${lv.nom(reason.tile)} aizšķērso Gredzena nesējam ceļu uz vārtiem.`;
  }
}

export const computerWords = catalog<ComputerWords>(
  {
    level: { 1: 'Hobbit', 2: 'Squire', 3: 'Ranger', 4: 'Captain', 5: 'Wizard' },
    hint: ({ reason }) => englishHint(reason),
  },
  {
    level: { 1: 'Hobits', 2: 'Ieročnesis', 3: 'Pēddzinis', 4: 'Karavadonis', 5: 'Burvis' },
    hint: ({ reason }) => latvianHint(reason),
  },
);
