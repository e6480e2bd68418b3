import type { PowerWords } from '../../power-words.ts';

export const climb: PowerWords<'climb'> = {
  name: 'Kāpt Nolemtības kalnā',
  how: 'No vārtiem uzkāp pa taku un iznīcini Gredzenu.',
  risk: () => 'Riska vairs nav: kāpiens atnes uzvaru.',
  fire: () => 'Kāpt!',
  deed: 'kāpj Nolemtības kalnā',
  summary: 'Gredzens atgriežas ugunī, kurā tika kalts.',
};
