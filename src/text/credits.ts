import { catalog } from './catalog.ts';

export const creditWords = catalog(
  {
    fanWork:
      'This is an unofficial fan work. It is not made or endorsed by the owners of The Lord of the Rings or of Stratego, whose names and marks remain theirs.',
    own: 'The table, map, models and sounds were made for this game. It holds no film stills, film music or publisher’s art.',
    licence: 'The program is free software, under the MIT licence.',
    borrowed: 'With thanks to',
    kind: { icons: 'Icons, redrawn as the tiles’ emblems', font: 'Typeface' },
    builtWith: (libraries: string) => `Built with ${libraries}.`,
  },
  {
    fanWork:
      'Šis ir neoficiāls fanu darbs. To nav veidojuši vai apstiprinājuši “Gredzenu pavēlnieka” vai “Stratego” tiesību īpašnieki; nosaukumi un preču zīmes pieder viņiem.',
    own: 'Galds, karte, modeļi un skaņas ir radīti šai spēlei. Tajā nav filmu kadru, filmu mūzikas vai izdevēja zīmējumu.',
    licence: 'Šī ir brīvā programmatūra ar MIT licenci.',
    borrowed: 'Pateicības',
    kind: { icons: 'Ikonas, kas pārzīmētas par kauliņu emblēmām', font: 'Burtveidols' },
    builtWith: (libraries) => `Izmantotās bibliotēkas: ${libraries}.`,
  },
);
