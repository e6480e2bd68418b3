import type { PowerWords } from '../../power-words.ts';

export const climb: PowerWords<'climb'> = {
  name: 'Kāpt Nolemtības kalnā',
  how: 'No vārtiem uzkāp pa taku un iznīcini Gredzenu.',
  risk: () => 'Riska vairs nav: kāpiens atnes uzvaru.',
  deed: 'kāpj Nolemtības kalnā',
  summary: 'Gredzens atgriežas ugunī, kurā tika kalts.',
  asEvil: {
    name: 'Nogādāt Gredzenu',
    how: 'No vārtiem aiznes Gredzenu uz Tumšo torni.',
    risk: () => 'Riska vairs nav: tas atnes uzvaru.',
    deed: 'nes Gredzenu uz Tumšo torni',
    summary: 'Gredzens atgriežas pie tā, kurš to kala.',
  },
};
