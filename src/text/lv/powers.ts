import type { Power } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';

const RISK: Record<Power, string> = {
  fly: 'Lidotājs tiek atklāts, un uzbrukums neseko.',
  detect: 'Atklāts tiek arī pats vērotājs, un uzbrukums neseko.',
  bow: 'Strēlnieks tiek atklāts un krīt pret augstāku vai vienādu rangu. Nocietinājumus, karogus un berzerkerus bultas neņem.',
  axe: 'Gimli tiek atklāts un krīt, ja kāds mērķis ir nocietinājums vai ar vienādu vai augstāku rangu.',
  rampage:
    'Berzerkers tiek atklāts un krīt, ja kāds mērķis ir nocietinājums vai ar vienādu vai augstāku rangu.',
  steed: 'Teodens tiek atklāts. Uzbrukums ir parasts, un tajā var zaudēt.',
  repeat: 'Katrs uzbrukums ir parasts, un tajā var zaudēt.',
  ring: 'Gredzena nesējs tiek atklāts, un viena uzvilkšanas reize ir iztērēta.',
  climb: 'Riska vairs nav: kāpiens atnes uzvaru.',
};

export const powers: Words['powers'] = {
  how: {
    fly: 'Lido taisnā līnijā uz tukšu lauciņu, pāri jebkam.',
    detect: 'Atklāj vienu slēptu ienaidnieku divu lauciņu attālumā.',
    bow: 'Šauj uz ienaidnieku divu lauciņu attālumā, paliekot uz vietas.',
    axe: 'Cērt līdz trim ienaidniekiem astoņos apkārtējos lauciņos.',
    rampage: 'Cērt visus ienaidniekus astoņos apkārtējos lauciņos.',
    steed: 'Jāj divus soļus taisni vai ar pagriezienu. Otrais drīkst būt uzbrukums.',
    repeat: 'Pēc uzvarēta uzbrukuma uzbrūc vēl vienam blakus esošam ienaidniekam vai apstājies.',
    ring: 'Aizslīdi uz tukšu lauciņu divu lauciņu attālumā, garām jebkam.',
    climb: 'No vārtiem uzkāp pa taku un iznīcini Gredzenu.',
  },
  risk: (power, { bow }) =>
    power === 'bow' && bow === 'safe'
      ? 'Strēlnieks tiek atklāts, bet nekad nekrīt. Krīt tikai zemāks rangs; nocietinājumus, karogus un berzerkerus bultas neņem.'
      : RISK[power],
};
