import type { Character, Mode, Side } from '../engine/index.ts';
import { catalog, countEn, countLv } from './catalog.ts';
import { lv, names } from './names.ts';

/** A headline and the line under it. Each has to fit one line of a wide screen. */
export type Lines = readonly [headline: string, note: string];

const en = names.en.character;

/** The show's captions that tell of no single action. */
export const captionWords = catalog(
  {
    card: {
      welcome: ['The Lord of the Rings Stratego', 'Two hidden armies fight for Middle-earth.'],
      draw: ['First, the team draw', 'One fist hides a white tile, the other a grey one. Pick a hand.'],
      drawn: ['White: you lead Good', 'Your opponent leads Evil, and moves first.'],
      armies: [
        'Forty tiles a side, set up in secret',
        'You see your own heroes, and only the backs of the enemy.',
      ],
      hidden: ['Every tile is a secret', 'Neither side sees the other’s faces until they fight.'],
      ranks: ['Every fighter has a rank', 'From the Spy up to 10. In a battle, the higher rank wins.'],
      strongholds: ['Strongholds guard the Flag', 'They never move, and fell any attacker but a rank 3.'],
      turns: ['One tile moves each turn', 'A tile that has moved can be neither Stronghold nor Flag.'],
      bluff: ['Champion or bluff?', 'The only way to be sure of a tile is to put one at risk.'],
      spy: ['Beware the Spy', 'The weakest tile of all slays a 10, if it strikes first.'],
      attack: ['To learn a tile, attack it', 'Both tiles flip, and the higher rank stays.'],
      farewell: ['Your turn', 'Play the computer, a friend beside you, or a friend online.'],
    } satisfies Record<string, [string, string]>,
    goal: {
      classic: 'Find the enemy’s hidden Flag, and capture it.',
      powers: 'Capture the Flag. Heroes and villains also fly, shoot and spy.',
      ring: 'Frodo must reach Mount Doom. Evil must stop him, or take the Flag.',
    } satisfies Record<Mode, string>,
    secret: (bearer: Character, isHidden: boolean): Lines => [
      `${en(bearer)} bears the Ring`,
      isHidden ? 'You can see where he is. Evil cannot.' : 'Evil has seen him, and the hunt is on.',
    ],
    quest: (bearer: Character, steps: number, isHidden: boolean): Lines =>
      steps === 0
        ? [`${en(bearer)} stands at the foot of Mount Doom`, 'Evil has one turn left to stop him.']
        : [
            `${en(bearer)} is ${countEn(steps, 'step')} from the mountain`,
            isHidden ? 'To Evil he is just another white tile.' : 'Evil knows which tile he is.',
          ],
    standing: (leader: Side | null): string =>
      leader ? `${names.en.side[leader]} has the larger army` : 'The armies are level',
    tally: ({ good, evil }: Readonly<Record<Side, number>>): string =>
      `Good has ${countEn(good, 'tile')} left, and Evil ${evil}.`,
    ringDestroyed: ['The Ring is destroyed!', 'Good wins, and Middle-earth is free.'] as Lines,
  },
  {
    card: {
      welcome: ['Gredzenu pavēlnieks: Stratego', 'Divas slēptas armijas cīnās par Viduszemi.'],
      draw: ['Vispirms izloze', 'Vienā dūrē ir balts kauliņš, otrā pelēks. Izvēlies roku.'],
      drawn: ['Balts: tu vadi Labos spēkus', 'Pretinieks vada Ļaunos spēkus un iet pirmais.'],
      armies: [
        'Katrs slepus izvieto 40 kauliņus',
        'Tu redzi savus varoņus, bet ienaidniekiem tikai muguras.',
      ],
      hidden: ['Katrs kauliņš ir noslēpums', 'Pretinieka kauliņu ierauga tikai tad, kad tas cīnās.'],
      ranks: ['Katram cīnītājam ir rangs', 'No spiega līdz 10. Kaujā uzvar augstākais rangs.'],
      strongholds: [
        'Nocietinājumi sargā karogu',
        'Tie nekustas un pieveic ikvienu uzbrucēju, izņemot 3. rangu.',
      ],
      turns: ['Katrā gājienā iet viens kauliņš', 'Kas ir pakustējies, nav ne nocietinājums, ne karogs.'],
      bluff: ['Varonis vai blefs?', 'Lai to uzzinātu droši, jāriskē ar savu kauliņu.'],
      spy: ['Sargies no spiega', 'Visvājākais kauliņš pieveic 10. rangu, ja uzbrūk pirmais.'],
      attack: ['Gribi zināt, kas tur ir? Uzbrūc!', 'Abi kauliņi apgriežas, un paliek augstākais rangs.'],
      farewell: ['Tavs gājiens', 'Spēlē pret datoru, ar draugu blakus vai tiešsaistē.'],
    },
    goal: {
      classic: 'Atrodi un sagrāb pretinieka paslēpto karogu.',
      powers: 'Sagrāb karogu. Varoņi un ļaundari arī lido, šauj un izlūko.',
      ring: 'Frodo jānokļūst Nolemtības kalnā. Ļaunajiem spēkiem viņš jāaptur.',
    },
    secret: (bearer, isHidden) => [
      `Gredzenu nes ${lv.nom(bearer)}`,
      isHidden
        ? 'Tu redzi, kur viņš ir. Ļaunie spēki neredz.'
        : 'Ļaunie spēki viņu ir pamanījuši, un medības sākas.',
    ],
    quest: (bearer, steps, isHidden) =>
      steps === 0
        ? [
            `${lv.nom(bearer)} ir Nolemtības kalna pakājē`,
            'Ļaunajiem spēkiem atlicis viens gājiens, lai viņu apturētu.',
          ]
        : [
            `${lv.dat(bearer)} līdz kalnam ir ${countLv(steps, 'solis', 'soļi')}`,
            isHidden
              ? 'Ļaunajiem spēkiem viņš ir tikai vēl viens balts kauliņš.'
              : 'Ļaunie spēki zina, kur viņš ir.',
          ],
    standing: (leader) => (leader ? `${lv.dat(leader)} ir lielāka armija` : 'Armijas ir vienādi lielas'),
    tally: ({ good, evil }) =>
      `Labajiem spēkiem vēl ir ${countLv(good, 'kauliņš', 'kauliņi', 'kauliņu')}, Ļaunajiem – ${evil}.`,
    ringDestroyed: ['Gredzens ir iznīcināts!', 'Labie spēki uzvar, un Viduszeme ir brīva.'],
  },
);
