import type { PowerWords } from '../../power-words.ts';

export const rampage: PowerWords<'rampage'> = {
  name: 'Slaktiņš',
  how: 'Cērt visus ienaidniekus astoņos apkārtējos lauciņos.',
  risk: () =>
    'Berzerkers tiek atklāts un krīt, ja kāds mērķis ir nocietinājums vai ar vienādu vai augstāku rangu.',
  fire: () => 'Slaktiņš!',
  summary: 'Berzerkers uzreiz cērt visus ienaidniekus sev apkārt.',
  rule: 'Cērt visus ienaidniekus astoņos lauciņos ap Berzerkeru, tāpat kā ar cirvi.',
  houseRule: 'Blakus jābūt vismaz vienam ienaidniekam.',
  diagram: 'Berzerkers cērt visus apvilktos kauliņus.',
  lesson: [
    'Tagad tu vadi Ļaunos spēkus. Berzerkers cērt visus ienaidniekus astoņos lauciņos sev apkārt.',
    'Četri uzreiz, jo visi bija vājāki par viņa 5. rangu. Neturi vājus kauliņus barā.',
  ],
};
