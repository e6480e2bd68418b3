import { makeSquare } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';

export const setupFile: Words['setupFile'] = {
  'no-grid': 'Armija nav atrasta: izvietojums ir 4 rindas, katrā 10 vārdi vai rangi.',
  workbook: 'Tā ir darbgrāmata vai dokuments, nevis teksts. Saglabā to kā CSV vai ielīmē šūnas.',
  binary: 'Tas nav teksts. Varbūt tas ir citas Stratego programmas fails: uzraksti armiju kā 4 rindas pa 10.',
  'own-game': 'Tā ir vesela spēle, nevis armija. Importē to sadaļā “Spēles”.',
  'foreign-game':
    'Tas ir citas Stratego programmas spēles fails. Ielīmē no tā vienu armiju kā 4 rindas pa 10.',
  upsideDown:
    'Karogs ir priekšējā rindā, tāpēc armija varbūt ir ačgārni. Pirmā rinda tiek lasīta kā priekšējā.',
  listLength: (line, count) =>
    `Teksta ${line}. rindā ir ${counted(count, 'šūna', 'šūnas', 'šūnu')}, bet armijā to ir 40.`,
  rowCount: (count, lines) =>
    `Tabulā ir ${counted(count, 'rinda', 'rindas')} (teksta ${lines}. rinda), bet armijā to ir 4.`,
  rowLength: (row, line, count) =>
    `${row}. rindā (teksta ${line}. rinda) ir ${counted(count, 'šūna', 'šūnas', 'šūnu')}, bet jābūt 10.`,
  at: ({ row, column, line, square }) =>
    `${row}. rinda, ${column}. kolonna (teksta ${line}. rinda, lauciņš ${makeSquare(square)}):`,
  blank: 'šūna ir tukša.',
  unknown: (found) => `${found} nav ne tēls, ne rangs.`,
  tooMany: (rank, count, allowed) =>
    `${counted(count, 'kauliņš', 'kauliņi')} ar rangu ${rank}, bet armijā to ir ${allowed}.`,
  missing: (list) => `Trūkst: ${list}.`,
};
