import type { Words } from '../en/index.ts';

export const credits: Words['credits'] = {
  fanWork:
    'Šis ir neoficiāls fanu darbs. To nav veidojuši vai apstiprinājuši “Gredzenu pavēlnieka” vai “Stratego” tiesību īpašnieki; nosaukumi un preču zīmes pieder viņiem.',
  own: 'Galds, karte, emblēmas, modeļi un skaņas ir radīti šai spēlei. Tajā nav filmu kadru, filmu mūzikas vai izdevēja zīmējumu.',
  licence: 'Šī ir brīvā programmatūra ar MIT licenci.',
  borrowed: 'Pateicības',
  kind: { icons: 'Ikonas divām spēju nozīmītēm', font: 'Burtveidols' },
  builtWith: (libraries) => `Izmantotās bibliotēkas: ${libraries}.`,
};
