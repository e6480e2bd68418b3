import type { PowerWords } from '../../power-words.ts';

export const axe: PowerWords<'axe'> = {
  name: 'Dvarfu cirvis',
  how: 'Cērt līdz trim ienaidniekiem astoņos apkārtējos lauciņos.',
  risk: () =>
    'Gimli tiek atklāts un krīt, ja kāds mērķis ir nocietinājums vai ar vienādu vai augstāku rangu.',
  fire: (count) => (count === 0 ? 'Izvēlies mērķus' : `Cirst: ${count}`),
  summary: 'Gimli uzreiz cērt līdz trim ienaidniekiem sev apkārt.',
  rule: 'Vienlaikus cērt vienu, divus vai trīs ienaidniekus astoņos lauciņos ap Gimli. Krīt visi ar zemāku vai vienādu rangu; vienāda ranga gadījumā arī Gimli. Karogu šādi iegūt nevar.',
  houseRule:
    'Visi mērķi tiek atklāti, un cirtējs paliek savā lauciņā. Augstāks rangs vai nocietinājums viņu pieveic, taču viņa upuri tik un tā krīt. Karogs viņam nekaitē, un atklāts karogs vairs nav mērķis.',
  diagram: 'Gimli izvēlas līdz trim no apvilktajiem kauliņiem.',
  lesson: [
    'Gimli vienlaikus cērt līdz trim ienaidniekiem sev apkārt, arī pa diagonāli.',
    'Trīs ar vienu cirtienu! Bet, ja starp tiem būtu vienāds vai augstāks rangs vai nocietinājums, kristu arī Gimli.',
  ],
};
