import type { PowerWords } from '../../power-words.ts';

export const steed: PowerWords<'steed'> = {
  name: 'Ātrums',
  how: 'Jāj divus soļus taisni vai ar pagriezienu. Otrais drīkst būt uzbrukums.',
  risk: () => 'Teodens tiek atklāts. Uzbrukums ir parasts, un tajā var zaudēt.',
  deed: 'auļo uz priekšu',
  summary: 'Teodens vienā gājienā jāj divus lauciņus un drīkst uzbrukt.',
  rule: 'Jāj divus soļus taisni vai ar pagriezienu, bet ne pāri pretiniekam vai aizliegtajai zonai. Otrais solis drīkst būt parasts uzbrukums.',
  houseRule:
    'Viņš nelec pāri arī saviem kauliņiem un neatgriežas sākuma lauciņā. Pagriezienam pietiek ar vienu brīvu ceļu.',
  diagram: 'Teodens var aizjāt līdz punktiem vai uzbrukt apvilktajam kauliņam.',
  lesson: [
    'Teodens jāj divus soļus taisni vai ar pagriezienu, un otrais solis drīkst būt uzbrukums.',
    'Viņš panāk ienaidnieku, kurš pa diagonāli jutās drošībā. Pārlēkt viņš nevar, tāpēc lauciņam pa vidu jābūt tukšam.',
  ],
};
