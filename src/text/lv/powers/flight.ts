import type { PowerWords } from '../../power-words.ts';

export const flight: PowerWords<'fly'> = {
  name: 'Lidošana',
  how: 'Lido taisnā līnijā uz tukšu lauciņu, pāri jebkam.',
  risk: () => 'Lidotājs tiek atklāts, un uzbrukums neseko.',
  deed: 'paceļas spārnos',
  summary: 'Lidotājs šķērso laukumu taisnā līnijā, pāri jebkam.',
  rule: 'Lido taisnā līnijā uz tukšu lauciņu vismaz divu lauciņu attālumā, pāri kauliņiem un aizliegtajai zonai. Pēc lidojuma uzbrukt nevar.',
  diagram: 'Gendalfs var nolaisties uz jebkura punkta.',
  lesson: [
    'Daži kauliņi parastā gājiena vietā drīkst izmantot spēju. Gendalfs un Raganu karalis lido taisnā līnijā pāri kauliņiem un aizliegtajai zonai.',
    'Viens gājiens, un viņš ir ienaidnieka aizmugurē. Visām spējām ir viena cena: to izmantotājs tiek atklāts.',
  ],
};
