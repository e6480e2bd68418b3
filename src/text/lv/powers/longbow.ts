import type { PowerWords } from '../../power-words.ts';

export const longbow: PowerWords<'bow'> = {
  name: 'Loks',
  how: 'Šauj uz ienaidnieku divu lauciņu attālumā, paliekot uz vietas.',
  risk: ({ bow }) =>
    bow === 'safe'
      ? 'Strēlnieks tiek atklāts, bet nekad nekrīt. Krīt tikai zemāks rangs; nocietinājumus, karogus un berzerkerus bultas neņem.'
      : 'Strēlnieks tiek atklāts un krīt pret augstāku vai vienādu rangu. Nocietinājumus, karogus un berzerkerus bultas neņem.',
  summary: 'Strēlnieks uzbrūk no divu lauciņu attāluma, paliekot uz vietas.',
  rule: 'Uzbrūc pretiniekam divu lauciņu attālumā, paliekot uz vietas. Krīt zemākais rangs, arī tad, ja tas ir strēlnieks; ja rangi vienādi, krīt abi. Nocietinājumi, karogi un berzerkeri ir imūni.',
  houseRule: 'Imūns mērķis tiek atklāts, un neviens nekrīt. Otrreiz uz to šaut nevar.',
  diagram: 'Faramirs var šaut pāri aizliegtajai zonai.',
  lesson: [
    'Faramirs, Legolass, elfi un haradrimi šauj līdz divu lauciņu attālumā pāri jebkam. Arī te uzvar augstākais rangs, tāpēc izvēlies vājāku mērķi.',
    'Strēlnieks paliek savā vietā. Nocietinājumus, karogus un berzerkerus bultas neņem.',
  ],
};
