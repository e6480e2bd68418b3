import type { Words } from '../en/index.ts';

const ORDINALS = ['', 'otro', 'trešo', 'ceturto', 'piekto', 'sesto'];

export const refusals: Words['refusals'] = {
  someone: 'šis kauliņš',
  unreadable: () => 'Tas nav gājiens. Gājienu pieraksta šādi: "e4-e5" vai "bow e4 e6".',
  'game-over': () => 'Spēle ir beigusies.',
  'not-your-turn': () => 'Tagad nav tavs gājiens.',
  'no-tile': ({ square }) => `Lauciņā ${square} nav kauliņa.`,
  'not-yours': ({ square }) => `Lauciņā ${square} ir pretinieka kauliņš.`,
  immobile: () => 'Nocietinājumi un karogi nekad nepārvietojas un neuzbrūk.',
  'must-repeat': ({ square }) =>
    `Urukhajam lauciņā ${square} jāuzbrūk blakus esošam ienaidniekam vai jāapstājas.`,
  'nothing-to-stop': () => 'Nav atkārtotā uzbrukuma, ko pārtraukt, un gājienu izlaist nedrīkst.',
  'no-powers': () => 'Klasiskajā spēlē īpašo spēju nav.',
  'lacks-power': ({ who, power }) => `${who} nevar izmantot spēju “${power}”.`,
  'carries-ring': ({ who, power }) => `${who} nevar izmantot spēju “${power}”, kamēr nes Gredzenu.`,
  'no-wears': () => 'Gredzens jau ir uzvilkts trīs reizes.',
  'not-on-gate': () => 'Kāpiens sākas no vārtiem: d10, e10, f10 vai g10.',
  'forbidden-zone': ({ square }) => `Lauciņš ${square} ir aizliegtajā zonā.`,
  'too-far': ({ who, square }) =>
    `${who} nevar sasniegt ${square}: kauliņi iet vienu lauciņu taisnā virzienā, un tālāk iet tikai 2. rangs.`,
  'out-of-reach': ({ square, power }) => `Spēju “${power}” no šejienes nevar vērst uz ${square}.`,
  blocked: ({ square }) => `Ceļš uz ${square} ir aizšķērsots.`,
  'own-tile': ({ square }) => `Lauciņā ${square} stāv tavs kauliņš.`,
  occupied: ({ square, power }) => `Spējai “${power}” vajag tukšu lauciņu, bet ${square} ir aizņemts.`,
  'no-target': ({ square }) => `Lauciņā ${square} nav ienaidnieka.`,
  'no-neighbours': ({ power }) => `Spējai “${power}” vajag ienaidnieku kādā no apkārtējiem lauciņiem.`,
  'already-revealed': ({ square }) => `Kauliņš lauciņā ${square} jau ir atklāts.`,
  harmless: ({ square, power }) => `Spēja “${power}” nevar kaitēt kauliņam lauciņā ${square}.`,
  'axe-targets': ({ power, count }) => `Spēja “${power}” cērt ne vairāk kā ${count} dažādus ienaidniekus.`,
  'back-and-forth': ({ who, count }) =>
    count === 1
      ? `${who} nedrīkst uzreiz iet atpakaļ.`
      : `${who} nedrīkst iet turp un atpakaļ ${ORDINALS[count]} reizi.`,
  chase: ({ who }) => `${who} nedrīkst vajāt bezgalīgi: šis drauds atkārtotu pozīciju.`,
};
