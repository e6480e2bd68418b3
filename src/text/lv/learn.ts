import type { Words } from '../en/index.ts';
import { lv } from './names.ts';

export const learn: Words['learn'] = {
  learn: 'Iemācies spēlēt',
  learnNote: 'Piecās minūtēs, pie spēles galda',
  tutorial: 'Pamācība',
  rules: 'Noteikumi',
  offLesson: 'Spēlē tā drīkst, bet šajā nodaļā vajag citu gājienu. Nekas nav zaudēts: mēģini vēlreiz.',
  newPower: (power) => `Jauna spēja: ${power}`,
  usableBy: (user, square) => `${lv.nom(user)} lauciņā ${square} to var izmantot jau tagad.`,
  showMe: 'Parādi',
  gotIt: 'Sapratu',
};
