import { TILE_POWERS } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { lv } from './names.ts';
import { byPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

export const rulebook: Words['rulebook'] = {
  house: 'Mājas noteikums',
  contents: 'Saturs',
  usedBy: 'Izmanto',
  tryIt: 'Izmēģināt',
  thisGame: 'Šajā spēlē daži noteikumi ir mainīti',
  sources:
    'Šie noteikumi balstās uz galda spēles noteikumu kopsavilkumu latviešu valodā un uz parasto “Stratego”. Izdevēja noteikumu grāmata nebija pieejama, tāpēc robus aizpilda mūsu lēmumi, un katrs no tiem ir atzīmēts kā mājas noteikums.',
  section: {
    goal: 'Spēles mērķis',
    start: 'Sākums',
    moving: 'Kustība',
    fighting: 'Uzbrukums',
    armies: 'Armijas',
    powers: 'Īpašās spējas',
    ring: 'Iznīcināt Gredzenu',
    hunt: 'Medības',
    repetition: 'Atkārtošanās',
    end: 'Spēles beigas',
    switches: 'Maināmie noteikumi',
  },
  rule: {
    goal: 'Viena otrai pretī stāv divas armijas, katrā četrdesmit slēptu kauliņu. Iegūsti pretinieka karogu, lai uzvarētu.',
    modes:
      '“Klasiskais” ir pamata spēle. Spēles veidā “Īpašās spējas” dažiem kauliņiem ir spējas. “Iznīcināt Gredzenu” tam pievieno Frodo ceļojumu.',
    draw: 'Viens spēlētājs vienā rokā paslēpj baltu kauliņu, otrā – pelēku. Otrs izvēlas roku: baltais kauliņš nozīmē Labos spēkus, pelēkais – Ļaunos.',
    setup: 'Katrs slepus izvieto savu armiju četrās tuvākajās rindās pēc brīvas izvēles.',
    turns: 'Pirmie iet Ļaunie spēki. Gājienā izdara vienu darbību, un gājienu izlaist nedrīkst.',
    step: 'Kauliņš iet uz tukšu blakus lauciņu uz priekšu, atpakaļ vai uz sāniem, bet ne pa diagonāli un ne aizliegtajā zonā. Nocietinājumi un karogi nekustas.',
    slide:
      '2. ranga kauliņš drīkst auļot taisnā līnijā pāri jebkuram skaitam tukšu lauciņu un beigās uzbrukt.',
    slideReveals: 'Noauļojot divus vai vairāk lauciņus, kauliņš tiek atklāts, jo neviens cits tā nekustas.',
    attack:
      'Lai uzbruktu, ej virsū pretinieka kauliņam. Abi kauliņi paliek atklāti līdz spēles beigām. Zemāko rangu noņem no galda; ja rangi vienādi, noņem abus. Uzvarējis uzbrucējs ieņem lauciņu.',
    spy: 'Spiega (S) rangs ir 1, taču tas pieveic 10. rangu, ja uzbrūk pats.',
    stronghold: 'Nocietinājums (B) pieveic uzbrucēju un paliek savā vietā. To ieņem tikai 3. rangs.',
    flag: 'Karogu (F) pieveic jebkurš uzbrucējs.',
    powers:
      'Parastā gājiena vai uzbrukuma vietā kauliņš drīkst izmantot savu spēju. Tas vienmēr to atklāj. Spējas nekaitē paša kauliņiem, un karogu var iegūt tikai ar parastu uzbrukumu.',
    reach: '“Divu lauciņu attālumā” nozīmē 5×5 kvadrātu ap kauliņu: der arī diagonāles, un šķēršļi netraucē.',
    quest:
      'Spējas darbojas, un karoga iegūšana joprojām nes uzvaru. Labie spēki var uzvarēt arī, aizvedot Frodo uz Nolemtības kalnu, bet Ļaunie spēki cenšas viņu apturēt.',
    gates:
      'Taka kalnā sākas pie četriem vārtiem: d10, e10, f10 un g10. Ļaunie spēki tajos nedrīkst novietot nocietinājumu vai karogu.',
    wear: 'Trīs reizes spēles laikā Gredzena nesējs drīkst uzvilkt Gredzenu: viņš garām jebkam pārvietojas uz tukšu lauciņu divu lauciņu attālumā, izņemot tos, uz kuriem var aiziet ar vienu soli. Tas viņu atklāj.',
    climb: 'No vārtiem viņš vienā gājienā uzkāpj kalnā, un Labie spēki uzvar.',
    mithril:
      'Pirmajā reizē, kad Ļaunie spēki pieveiktu Frodo, viņu izglābj mitrila bruņukrekls, un uzbrucējs paliek savā vietā. Ja uzbrūk pats Frodo, krekls nepalīdz.',
    sam: 'Ja Frodo krīt un Sems ir divu lauciņu attālumā, Sems tiek atklāts un paņem Gredzenu ar atlikušajām uzvilkšanas reizēm.',
    falls:
      'Citādi Gredzens visu acu priekšā nokrīt lauciņā, kur stāvēja tā nesējs. Šis lauciņš skaitās tukšs.',
    bearers:
      'To nest var tikai hobits (Frodo, Sems, Merijs, Pipins) vai nazguls (arī Raganu karalis). Kurš no viņiem nostājas tā lauciņā, tas Gredzenu paņem un tiek atklāts. Jebkurš cits kauliņš tur var stāvēt un to sargāt.',
    feels:
      'Nazguls, kurš savu gājienu beidz divu lauciņu attālumā no slēpta nesēja, sajūt Gredzenu, un abi tiek atklāti. Stāvot uz vietas, viņš nejūt neko.',
    hobbit:
      'Hobitam, kurš to nes, paliek atlikušās uzvilkšanas reizes, un viņš kāpj kalnā tāpat kā Frodo. Bruņukrekls pieder tikai Frodo.',
    nazgul:
      'Medībās lidot var visi nazguli, taču ar Gredzenu nazguls nevar lidot un nevar to uzvilkt. No vārtiem viņš vienā gājienā aiznes to uz Tumšo torni, un Ļaunie spēki uzvar.',
    shuttle: 'Kauliņu nedrīkst bīdīt turp un atpakaļ. Uz uzbrukumiem atkārtošanās noteikumi neattiecas.',
    shuttleCount:
      'Tas drīkst aiziet un atgriezties, bet nedrīkst šķērsot to pašu robežu trešo gājienu pēc kārtas.',
    chase: 'Spēlētājs, kurš nepārtraukti apdraud bēgošu kauliņu, nedrīkst atkārtot šīs vajāšanas pozīciju.',
    noMoves: 'Uzvar tas, kurš iegūst karogu. Spēlētājs, kuram savā kārtā nav atļauta gājiena, zaudē.',
    noMovesEither:
      'Tas ir spēkā arī tad, ja gājienus liedz tikai atkārtošanās noteikumi vai ja gājienu nav arī pretiniekam.',
    quiet:
      'Ja 200 gājienos pēc kārtas (skaitot abu spēlētāju gājienus) nekrīt neviens kauliņš, ir neizšķirts.',
    resign: 'Spēlētājs var padoties, viņam var beigties laiks, un abi var vienoties par neizšķirtu.',
    switches:
      'Sadaļā “Jauna spēle” var mainīt turp un atpakaļ gājienu skaitu, vajāšanas noteikumu un 200 gājienu robežu. Var arī padarīt strēlniekus drošus, lai tie pieveic tikai zemāku rangu un paši nekrīt, vai spēlēt bez medībām: tad Gredzens, ko nepaņem Sems, ir zaudēts, un vai nu karš turpinās, vai uzvar Ļaunie spēki.',
  },
  diagram: {
    board: 'Laukums: katras armijas četras rindas un aizliegtā zona starp tām.',
    step: 'Boromirs var iet trīs virzienos. Ceturto aizšķērso aizliegtā zona.',
    slide: 'Jātnieks auļo, līdz kaut kas ir ceļā.',
    ...byPower(TILE_POWERS, (power) => powers[power].diagram),
    ring: 'Ar Gredzenu Frodo var aizslīdēt līdz jebkuram punktam. Vārti ir zeltaini.',
  },
  wins: (winner) => `Uzvar ${lv.nom(winner)}`,
  bothFall: 'Krīt abi',
  attacks: (attacker, defender) => `${lv.nom(attacker)} uzbrūk ${lv.dat(defender)}.`,
};
