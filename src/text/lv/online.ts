import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

/** In the dative, as after "pēc". */
const timeSpan = (seconds: number): string =>
  seconds % 60 === 0 ? counted(seconds / 60, 'minūtes', 'minūtēm') : counted(seconds, 'sekundes', 'sekundēm');

export const online: Words['online'] = {
  playOnline: 'Spēlēt tiešsaistē',
  invite: 'Uzaicināt draugu',
  inviteNote: 'Nosūti saiti vai parādi QR kodu',
  bigTable: 'Lielais galds',
  bigTableNote: 'Šis ekrāns rāda laukumu visiem, bet divi spēlē savos tālruņos',
  haveCode: 'Tev ir kods?',
  join: 'Pievienoties',
  yourGames: 'Tavas tiešsaistes spēles',
  against: (name) => `pretinieks: ${name}`,
  noServer: 'Šajā adresē spēles serveris neatbild, tāpēc tiešsaistē šobrīd spēlēt nevar.',
  yourName: 'Tavs vārds',
  clock: 'Pulkstenis: minūtes katram + sekundes par gājienu',
  noClock: 'Nav',

  connecting: 'Savienojamies',
  waiting: 'Gaidām spēlētājus',
  sendLink: 'Nosūti šo saiti draugam. Otro vietu ieņems tas, kurš to atvērs pirmais.',
  waitingForPlayers: 'Spēle sāksies, kad būs aizņemtas abas vietas.',
  scanToJoin: 'Noskenē, lai pievienotos',
  scanToPlay: (side) => `Noskenē, lai vadītu ${lv.acc(side)}`,
  orCode: (address) => `Vai atver ${address}, izvēlies “Spēlēt tiešsaistē” un ievadi kodu`,
  tableHowTo: 'Katrs spēlētājs noskenē savu kodu. Kauliņi paliek slepeni tālrunī, bet kaujas redzamas šeit.',
  sitHere: 'Spēlēt šajā ierīcē',
  sitHereWarning:
    'Šis ekrāns parādīs visu tavu armiju ikvienam telpā, arī pretiniekam. Lai tā paliktu slepena, noskenē kodu ar tālruni.',
  sitAnyway: 'Rādīt manu armiju šeit',
  seated: 'ir pie galda',
  departed: 'vairs nav pie galda',
  freeTableSeat: 'Atbrīvot vietu',
  cancel: {
    invitation: 'Atcelt uzaicinājumu',
    game: 'Atcelt spēli',
    leaveTable: 'Pamest galdu',
    closeTable: 'Slēgt galdu',
  },
  invitation: 'Uzaicinājuma saite',
  copy: 'Kopēt',
  copied: 'Nokopēts',
  share: 'Kopīgot',
  onlyHere:
    'Šī adrese darbojas tikai šajā datorā. Lai pievienotos tālruņi, palaid spēli ar “npm run party” vai “--host 0.0.0.0”.',

  you: 'Tu',
  host: 'Saimnieks',
  guest: 'Viesis',
  presence: { free: 'brīva vieta', present: 'tiešsaistē', away: 'prom' },
  ready: 'gatavs',
  timeLeft: 'Atlikušais laiks',
  watching: 'Tu skaties spēli. Slēptie kauliņi paliek slēpti līdz tās beigām.',
  armiesForming: 'Spēlētāji izvieto savas armijas.',
  unreachable: 'Serveris nav sasniedzams. Mēģinām vēlreiz…',
  whileAway: {
    unknown: 'Jau sākta spēle tikmēr turpinās, un tās pulkstenis iet.',
    invitation: 'Uzaicinājums paliek spēkā.',
    table: 'Kamēr esi prom, tavu vietu var atdot citam.',
    setup: 'Tavs izvietojums paliek saglabāts.',
    game: 'Spēle turpinās.',
    clock: 'Pulkstenis turpina iet.',
    seat: (seconds) => `Ja neatgriezīsies, pēc ${timeSpan(seconds)} tavu vietu varēs atdot citam.`,
    claim: (seconds) =>
      `Ja savā gājienā būsi prom, pretinieks pēc ${timeSpan(seconds)} varēs pieprasīt uzvaru.`,
  },
  unlessDown: 'Ja nedarbojas pats serveris, laiks netiek skaitīts.',
  moveWaits: (action) => `Tavs gājiens gaida nosūtīšanu: ${action}`,
  orderWaits: 'Tava izvēle gaida nosūtīšanu.',
  away: 'Pretinieks nav tiešsaistē.',
  claimIn: (time) => `Uzvaru varēsi pieprasīt pēc ${time}.`,
  claim: 'Pieprasīt uzvaru',
  freeSeatIn: (time) => `Pretinieka vietu varēsi piedāvāt citam pēc ${time}.`,
  freeSeat: 'Piedāvāt pretinieka vietu citam',
  claimRule: (seconds) => `Ja kāds savā gājienā ir prom, otrs pēc ${timeSpan(seconds)} var pieprasīt uzvaru.`,
  rematchOffered: 'Pretinieks vēlas revanšu, samainoties ar pusēm.',
  rematchOfferedBy: (name) => `${name} vēlas revanšu, samainoties ar pusēm.`,
  rematchPending: 'Revanšs piedāvāts…',
  acceptRematch: 'Piekrist revanšam',
  newTable: 'Nākamie divi spēlētāji',
  call: { draw: 'Izvēlies roku', setup: 'Izvieto armiju', play: 'Tavs gājiens' },

  seatAndLinks: 'Vārds, vieta un saites',
  spectators: 'Skatītāju saite',
  spectatorsNote: 'Tā rāda tikai to, ko zina abi spēlētāji. Atver to uz liela ekrāna, lai redz visi.',
  moveSeat: 'Pāriet uz citu ierīci',
  moveNote: (minutes) =>
    `Kods ir derīgs ${counted(minutes, 'minūti', 'minūtes')} un izmantojams vienreiz. Izvietojums un minējumi pāries līdzi, bet šajā pārlūkā varēs tikai skatīties.`,

  notice: {
    'seat-moved': 'Tava vieta ir pārcelta uz citu pārlūku. Šeit tagad var tikai skatīties.',
    'seat-lost': 'Kamēr biji prom, tava vieta tika atdota citam, tāpēc tu skaties spēli.',
    'seats-taken': 'Vieta ir aizņemta, tāpēc tu skaties spēli.',
    'rematch-declined': 'Revanšs tika noraidīts.',
  },
  problem: {
    malformed: 'Serveris nevarēja nolasīt šo ziņojumu.',
    'too-large': 'Šis ziņojums serverim ir par lielu.',
    'too-fast': 'Pārāk daudz ziņojumu vienlaikus. Mazliet uzgaidi.',
    'too-many-games': 'No šīs adreses sākts pārāk daudz spēļu. Mēģini vēlreiz pēc dažām minūtēm.',
    'too-many-guesses': 'Pārāk daudz nepareizu kodu. Mēģini vēlreiz pēc minūtes.',
    'too-many-connections':
      'No šīs adreses atvērts pārāk daudz savienojumu. Aizver dažas cilnes un pārlādē lapu.',
    outdated: 'Serverī darbojas cita spēles versija. Aizver pārējās spēles cilnes un pārlādē lapu.',
    'no-such-game': 'Šādas spēles nav. Varbūt saite ir nepilnīga vai spēle pārāk ilgi nav turpināta.',
    'bad-code': 'Šis kods ir nepareizs, izmantots vai novecojis.',
    'not-seated': 'Tev šajā spēlē nav vietas.',
    'not-now': 'Šajā spēles brīdī to darīt nevar.',
    'too-early': 'Pretinieks vēl nav bijis prom pietiekami ilgi.',
    'offered-already': 'Neizšķirtu atkal varēsi piedāvāt pēc nākamā gājiena.',
    'too-long': 'Spēle ir sasniegusi lielāko pieļaujamo garumu. Vienojieties par neizšķirtu vai padodies.',
    unavailable: 'Serveris pašlaik nevar saglabāt spēles. Mēģinām vēlreiz…',
    damaged:
      'Šī spēle serverī ir bojāta. To varēs turpināt tikai tad, ja uzturētājs atjaunos rezerves kopiju.',
    cancelled: 'Šī spēle ir atcelta.',
  },
};
