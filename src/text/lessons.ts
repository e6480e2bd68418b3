import type { Character } from '../engine/index.ts';
import { catalog } from './catalog.ts';
import { lv, names } from './names.ts';

/** A chapter's title, what is said before each of the learner's actions, and what is said at its end. */
const oneStep = (title: string, step: string, end: string) => ({ title, says: [step, end] as const });
const threeSteps = (title: string, ...says: [string, string, string, string]) => ({ title, says });

export const lessonWords = catalog(
  {
    chapter: {
      moving: threeSteps(
        'Moving and fighting',
        'You see your own tiles, but only the backs of the enemy’s. On your turn, one tile steps one square: never diagonally, and never into the Forbidden Zone.',
        'An enemy stands next to Aragorn. Step onto it to attack. Both tiles are revealed, and the higher rank stays.',
        'A 9 beats a 3, but now Evil knows Aragorn. Rank 2 is weak and fast: it slides over any number of empty squares, and may attack at the end.',
        'Equal ranks both fall. A cheap Rider is a good way to find out who is hiding.',
      ),
      spies: threeSteps(
        'Spies and Strongholds',
        'Éowyn is your Spy, the weakest tile of all. But when a Spy attacks a 10, the Spy wins. Strike first!',
        'Lurtz ran into your Stronghold. A Stronghold never moves, and removes any attacker but a rank 3. Your Soldier is a 3.',
        'Strongholds usually guard something. The Flag never moves either, and any attacker beats it.',
        'Capture the Flag and you win. That is the Classic game; now for the powers.',
      ),
      fly: oneStep(
        names.en.power.fly,
        'Some tiles may use a power instead of a move. Gandalf and the Witch-king fly in a straight line, over tiles and the Forbidden Zone.',
        'Behind the enemy’s line in one turn. Every power has the same price: it reveals its user.',
      ),
      detect: oneStep(
        names.en.power.detect,
        'Aragorn, Legolas and Saruman can unmask a hidden enemy up to two squares away, without a fight.',
        'A Stronghold! Attacking it would have cost you Aragorn.',
      ),
      bow: oneStep(
        names.en.power.bow,
        'Faramir, Legolas, Elves and Haradrim shoot up to two squares, over anything. The higher rank still wins, so pick a weaker target.',
        'The archer stays where he is. Strongholds, Flags and Berserkers are immune to arrows.',
      ),
      axe: oneStep(
        names.en.power.axe,
        'Gimli strikes up to three enemies around him at once, diagonals included.',
        'Three at a blow. But an equal or higher rank among them, or a Stronghold, would have felled Gimli too.',
      ),
      steed: oneStep(
        names.en.power.steed,
        'Théoden rides two steps, straight or round a corner, and the second may be an attack.',
        'He catches an enemy who felt safe on the diagonal. He cannot jump, so the square between must be empty.',
      ),
      rampage: oneStep(
        names.en.power.rampage,
        'Now you play Evil. A Berserker strikes every enemy on the eight squares around him.',
        'Four at once, as all were below his 5. Do not crowd weak tiles together.',
      ),
      repeat: threeSteps(
        names.en.power.repeat,
        'An Uruk-hai who wins an attack may attack again in the same turn. Begin with the Soldier.',
        'He has won, and an Elf stands beside him. It is still your turn.',
        'Next would be Gandalf, a 10. Know when to stop.',
        'Two tiles in one turn. You have now used all seven powers.',
      ),
      ring: threeSteps(
        'The Ring',
        'Good also wins by bringing Frodo to Mount Doom. Three times a game he may wear the Ring, and slip up to two squares past anything.',
        'His mithril coat saves him once. Should he fall, Sam takes the Ring if he is within two squares. Four gates lead up the mountain: step onto the nearest.',
        'He stands at the gate, with a Ringwraith at his heels. One more turn ends it.',
        'The Ring is destroyed! You know all that you need for a real game.',
      ),
    },
    chapterOf: (number: number, count: number) => `Chapter ${number} of ${count}`,
    chapters: 'Chapters',
    finished: 'finished',
    select: (character: Character, square: string) => `Tap ${names.en.character(character)} on ${square}.`,
    tap: (square: string) => `Tap ${square}.`,
    unpick: (square: string) => `Tap ${square} again to spare it.`,
    pick: (squares: readonly string[]) => `Tap ${new Intl.ListFormat('en-GB').format(squares)}.`,
    press: (button: string) => `Press “${button}”.`,
    next: 'Next chapter',
    again: 'Once more',
    play: 'Play a real game',
  },
  {
    chapter: {
      moving: threeSteps(
        'Kustība un uzbrukums',
        'Savus kauliņus tu redzi, bet pretinieka kauliņiem – tikai muguras. Gājienā viens kauliņš paiet vienu lauciņu: ne pa diagonāli un ne aizliegtajā zonā.',
        'Blakus Aragornam stāv ienaidnieks. Ej tam virsū, lai uzbruktu. Abi kauliņi tiek atklāti, un paliek augstākais rangs.',
        'Devītnieks pieveic trijnieku, bet nu pretinieks Aragornu pazīst. 2. rangs ir vājš, toties ātrs: tas auļo pāri jebkuram skaitam tukšu lauciņu un beigās drīkst uzbrukt.',
        'Ja rangi vienādi, krīt abi. Ar Jātnieku var lēti noskaidrot, kas kur slēpjas.',
      ),
      spies: threeSteps(
        'Spiegi un nocietinājumi',
        'Ēovina ir tavs spiegs, pats vājākais kauliņš. Taču, ja spiegs uzbrūk 10. rangam, uzvar spiegs. Uzbrūc, kamēr vari!',
        'Lurcs uzskrēja tavam nocietinājumam. Nocietinājums nekustas un pieveic ikvienu uzbrucēju, izņemot 3. rangu. Tavam Kareivim ir 3. rangs.',
        'Nocietinājumi parasti kaut ko sargā. Arī karogs nekustas, un to pieveic jebkurš uzbrucējs.',
        'Kas iegūst karogu, tas uzvar. Tā ir klasiskā spēle; tagad kārta spējām.',
      ),
      fly: oneStep(
        names.lv.power.fly,
        'Daži kauliņi parastā gājiena vietā drīkst izmantot spēju. Gendalfs un Raganu karalis lido taisnā līnijā pāri kauliņiem un aizliegtajai zonai.',
        'Viens gājiens, un viņš ir ienaidnieka aizmugurē. Visām spējām ir viena cena: to izmantotājs tiek atklāts.',
      ),
      detect: oneStep(
        names.lv.power.detect,
        'Aragorns, Legolass un Sarumans bez cīņas var atmaskot slēptu ienaidnieku līdz divu lauciņu attālumā.',
        'Nocietinājums! Uzbrukums tam būtu maksājis Aragorna dzīvību.',
      ),
      bow: oneStep(
        names.lv.power.bow,
        'Faramirs, Legolass, elfi un haradrimi šauj līdz divu lauciņu attālumā pāri jebkam. Arī te uzvar augstākais rangs, tāpēc izvēlies vājāku mērķi.',
        'Strēlnieks paliek savā vietā. Nocietinājumus, karogus un berzerkerus bultas neņem.',
      ),
      axe: oneStep(
        names.lv.power.axe,
        'Gimli vienlaikus cērt līdz trim ienaidniekiem sev apkārt, arī pa diagonāli.',
        'Trīs ar vienu cirtienu! Bet, ja starp tiem būtu vienāds vai augstāks rangs vai nocietinājums, kristu arī Gimli.',
      ),
      steed: oneStep(
        names.lv.power.steed,
        'Teodens jāj divus soļus taisni vai ar pagriezienu, un otrais solis drīkst būt uzbrukums.',
        'Viņš panāk ienaidnieku, kurš pa diagonāli jutās drošībā. Pārlēkt viņš nevar, tāpēc lauciņam pa vidu jābūt tukšam.',
      ),
      rampage: oneStep(
        names.lv.power.rampage,
        'Tagad tu vadi Ļaunos spēkus. Berzerkers cērt visus ienaidniekus astoņos lauciņos sev apkārt.',
        'Četri uzreiz, jo visi bija vājāki par viņa 5. rangu. Neturi vājus kauliņus barā.',
      ),
      repeat: threeSteps(
        names.lv.power.repeat,
        'Pēc sekmīga uzbrukuma Urukhajs tajā pašā gājienā drīkst uzbrukt vēlreiz. Sāc ar Kareivi.',
        'Viņš ir uzvarējis, un blakus stāv Elfs. Joprojām ir tavs gājiens.',
        'Nākamais būtu Gendalfs ar 10. rangu. Jāprot arī apstāties.',
        'Divi kauliņi vienā gājienā. Nu visas septiņas spējas ir izmēģinātas.',
      ),
      ring: threeSteps(
        'Gredzens',
        'Labie spēki uzvar arī tad, ja aizved Frodo uz Nolemtības kalnu. Trīs reizes spēles laikā viņš drīkst uzvilkt Gredzenu un aizslīdēt līdz diviem lauciņiem garām jebkam.',
        'Mitrila bruņukrekls viņu glābj vienreiz. Ja Frodo krīt, Gredzenu paņem Sems, ja vien ir divu lauciņu attālumā. Kalnā ved četri vārti: ej uz tuvākajiem.',
        'Viņš stāv vārtos, un Nazguls min uz papēžiem. Atlicis viens gājiens.',
        'Gredzens ir iznīcināts! Tu zini visu, kas vajadzīgs īstai spēlei.',
      ),
    },
    chapterOf: (number, count) => `${number}. nodaļa no ${count}`,
    chapters: 'Nodaļas',
    finished: 'pabeigta',
    select: (character, square) => `Pieskaries ${lv.dat(character)} lauciņā ${square}.`,
    tap: (square) => `Pieskaries lauciņam ${square}.`,
    unpick: (square) => `Vēlreiz pieskaries lauciņam ${square}, lai to saudzētu.`,
    pick: (squares) =>
      `Pieskaries ${squares.length === 1 ? 'lauciņam' : 'lauciņiem'} ${new Intl.ListFormat('lv').format(squares)}.`,
    press: (button) => `Spied “${button}”.`,
    next: 'Nākamā nodaļa',
    again: 'Vēlreiz',
    play: 'Spēlēt pa īstam',
  },
);
