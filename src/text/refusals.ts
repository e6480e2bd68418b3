import { makeSquare, type Refusal, type RefusalCode } from '../engine/index.ts';
import { capitalised, catalog, type Language } from './catalog.ts';
import { names } from './names.ts';

interface Parts {
  readonly who: string;
  readonly square: string;
  readonly power: string;
  readonly count: number;
}

const ORDINALS_EN = ['', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const ORDINALS_LV = ['', 'otro', 'trešo', 'ceturto', 'piekto', 'sesto'];

const words = catalog<Record<RefusalCode, (parts: Parts) => string> & { someone: string }>(
  {
    someone: 'this tile',
    unreadable: () => 'That is not an action. Actions look like "e4-e5" or "bow e4 e6".',
    'game-over': () => 'The game is over.',
    'not-your-turn': () => 'It is not your turn.',
    'no-tile': ({ square }) => `There is no tile on ${square}.`,
    'not-yours': ({ square }) => `The tile on ${square} is the opponent's.`,
    immobile: () => 'Strongholds and Flags never move or attack.',
    'must-repeat': ({ square }) => `The Uruk-hai on ${square} must attack an adjacent enemy, or stop.`,
    'nothing-to-stop': () => 'There is no Repeat Attack to stop, and nobody may pass.',
    'no-powers': () => 'There are no powers in Classic.',
    'lacks-power': ({ who, power }) => `${who} cannot use ${power}.`,
    'no-wears': () => 'The Ring has been worn three times already.',
    'not-on-gate': () => 'The climb starts from a gate: d10, e10, f10 or g10.',
    'forbidden-zone': ({ square }) => `${square} is in the Forbidden Zone.`,
    'too-far': ({ who, square }) =>
      `${who} cannot reach ${square}: tiles step one square along a file or row, and only rank 2 slides.`,
    'out-of-reach': ({ square, power }) => `${power} cannot be aimed at ${square} from there.`,
    blocked: ({ square }) => `The way to ${square} is blocked.`,
    'own-tile': ({ square }) => `Your own tile stands on ${square}.`,
    occupied: ({ square, power }) => `${power} must end on an empty square, and ${square} is taken.`,
    'no-target': ({ square }) => `There is no enemy on ${square}.`,
    'no-neighbours': ({ power }) => `${power} needs an enemy on a neighbouring square.`,
    'already-revealed': ({ square }) => `The tile on ${square} is already revealed.`,
    harmless: ({ square, power }) => `${power} could not harm the tile on ${square}.`,
    'axe-targets': () => 'The Axe strikes one, two or three different enemies.',
    'back-and-forth': ({ who, count }) =>
      count === 1
        ? `${who} may not go straight back.`
        : `${who} may not go back and forth a ${ORDINALS_EN[count]} time.`,
    chase: ({ who }) => `${who} may not chase for ever: this threat would repeat a position.`,
  },
  {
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
    'axe-targets': () => 'Cirvis cērt vienu, divus vai trīs dažādus ienaidniekus.',
    'back-and-forth': ({ who, count }) =>
      count === 1
        ? `${who} nedrīkst uzreiz iet atpakaļ.`
        : `${who} nedrīkst iet turp un atpakaļ ${ORDINALS_LV[count]} reizi.`,
    chase: ({ who }) => `${who} nedrīkst vajāt bezgalīgi: šis drauds atkārtotu pozīciju.`,
  },
);

export function refusalText(language: Language, { code, character, square, power, count }: Refusal): string {
  return words[language][code]({
    who: capitalised(character ? names[language].character(character) : words[language].someone),
    square: square === undefined ? '' : makeSquare(square),
    power: power ? names[language].power[power] : '',
    count: count ?? 0,
  });
}
