import type { Deeds } from '../en/ending.ts';
import type { Words } from '../en/index.ts';
import { lv } from './names.ts';

const list = new Intl.ListFormat('lv');

/** Every name of which an army has several makes its accusative plural from the genitive's stem. */
const victimsOf = ([character, count]: Deeds['felled'][number]): string =>
  count > 1 ? `${count} ${lv.gen(character).slice(0, -1).toLowerCase()}us` : lv.acc(character);

export const ending: Words['ending'] = {
  headline: { won: 'Tu uzvarēji', lost: 'Tu zaudēji' },
  beaten: {
    1: 'Hobits devās mājās vakariņot. Ieročnesis tik drīz nepadotos.',
    2: 'Ieročnesis atdod tev savu zobenu. Pēddzinis tevi būtu pamanījis laikus.',
    3: 'Tu pārspēji Pēddzini viņa paša takās. Karavadoni tik viegli neapmānīsi.',
    4: 'Karavadonis tavā priekšā nolaiž karogu. Atlicis vairs tikai Burvis.',
    5: 'Tu pieveici Burvi. Nav neviena varenāka, ko sūtīt tev pretī.',
  },
  bestTile: 'Spēles varonis',
  yourBestTile: 'Tavs labākais kauliņš',
  deeds({ side, felled, more, finish }) {
    const victims = [...felled.map(victimsOf), ...(more > 0 ? [`vēl ${more}`] : [])];
    const climb = side === 'good' ? 'Aiznesa Gredzenu līdz ugunij.' : 'Aiznesa Gredzenu uz Tumšo torni.';
    return [
      victims.length > 0 && `Pieveica ${list.format(victims)}.`,
      finish && { flag: 'Sagrāba karogu.', bearer: 'Pārtrauca Gredzena ceļu.', climb }[finish],
    ]
      .filter(Boolean)
      .join(' ');
  },
  nextLevel: (name) => `Nākamais līmenis: ${name}`,
  results: 'Tavi rezultāti',
  noResults: 'Pabeidz spēli pret datoru, un tā tiks ieskaitīta šeit.',
  resultsNote: 'Spēles pret datoru: uzvaras, neizšķirti un zaudējumi. Tos eksportē kopā ar spēlēm.',
  tally: (won, drawn, lost) => `uzvaras: ${won}, neizšķirti: ${drawn}, zaudējumi: ${lost}`,
};
