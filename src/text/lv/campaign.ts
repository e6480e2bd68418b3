import type { Words } from '../en/index.ts';
import { lv } from './names.ts';

export const campaign: Words['campaign'] = {
  title: 'Gredzena karš',
  note: 'Īsas kaujas no Vēju kalna līdz Mordorai',
  battles: 'Kaujas',
  stars: (earned, all) => `Zvaigznes: ${earned} no ${all}`,
  youLead: (side, level) => `Tu vadi ${lv.acc(side)} · Dators: ${level}`,
  win: 'Uzvari kaujā',
  earned: 'Nopelnīta',
  notEarned: 'Nav nopelnīta',
  fight: 'Kaujā',
  again: 'Mēģināt vēlreiz',
  next: (name) => `Tālāk: ${name}`,
  toMap: 'Karte',
  allWon: 'Visas kaujas ir uzvarētas, un līdz ar tām arī karš.',
};
