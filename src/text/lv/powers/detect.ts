import type { PowerWords } from '../../power-words.ts';

export const detect: PowerWords<'detect'> = {
  name: 'Noteikt ienaidnieku',
  how: 'Atklāj vienu slēptu ienaidnieku divu lauciņu attālumā.',
  risk: () => 'Atklāts tiek arī pats vērotājs, un uzbrukums neseko.',
  summary: 'Ienaidnieku divu lauciņu attālumā atklāj bez cīņas.',
  rule: 'Atklāj vienu pretinieka kauliņu divu lauciņu attālumā. Pēc tam uzbrukt nevar.',
  houseRule: 'Jāizvēlas kauliņš, kas vēl ir slēpts.',
  diagram: 'Aragorns var atklāt jebkuru no apvilktajiem kauliņiem.',
  lesson: [
    'Aragorns, Legolass un Sarumans bez cīņas var atmaskot slēptu ienaidnieku līdz divu lauciņu attālumā.',
    'Nocietinājums! Uzbrukums tam būtu maksājis Aragorna dzīvību.',
  ],
};
