import type { HintReason } from '../../ai/request.ts';
import { makeSquare } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { lv } from './names.ts';

function hintText(reason: HintReason): string {
  switch (reason.code) {
    case 'only':
      return 'Šis ir tavs vienīgais gājiens.';
    case 'stop':
      return 'Vēl viens uzbrukums nav riska vērts.';
    case 'climb':
      return 'Kāp kalnā, un Gredzens būs iznīcināts.';
    case 'deliver':
      return 'Nogādā Gredzenu, un spēle būs uzvarēta.';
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
      if (reason.percent === 100) return `${lv.nom(reason.tile)} šajā cīņā gandrīz nevar zaudēt.`;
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
    case 'fetch':
      return `${lv.nom(reason.tile)} dodas pēc nokritušā Gredzena.`;
    case 'stand-guard':
      return `${lv.nom(reason.tile)} palīdz nosargāt nokritušo Gredzenu.`;
    case 'carry':
      return 'Tas tuvina Gredzenu Tumšajam tornim.';
    case 'intercept':
      return `${lv.nom(reason.tile)} aizšķērso ceļu nazgulam, kurš nes Gredzenu.`;
    case 'shelter':
      return `Tur ${lv.nom(reason.tile)} un Gredzens būs lielākā drošībā.`;
    case 'escort':
      return `${lv.nom(reason.tile)} turas Gredzena nesēja tuvumā.`;
    case 'sweep':
      return `${lv.nom(reason.tile)} dodas turp, kur varētu sajust Gredzenu.`;
  }
}

export const computer: Words['computer'] = {
  level: { 1: 'Hobits', 2: 'Ieročnesis', 3: 'Pēddzinis', 4: 'Karavadonis', 5: 'Burvis' },
  hint: ({ reason }) => hintText(reason),
};
