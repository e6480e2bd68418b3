import type { Words } from '../en/index.ts';
import { plan } from '../phrasing.ts';

export const armyPlans: Words['armyPlans'] = {
  'helms-deep': plan('Helma aiza', 'Karogs stāv stūrī aiz diviem mūriem, un starp tiem gaida sargi.'),
  rohirrim: plan(
    'Rohanas jājiens',
    'Visi astoņi jātnieki uzreiz dodas izlūkos, un karavadoņi uzbrūk atklātajiem.',
  ),
  fellowship: plan('Brālība', 'Gendalfs un Aragorns vienā flangā atbrīvo ceļu Frodo, kuram blakus iet Sems.'),
  lorien: plan('Lorienas loki', 'Priekšā stāv seši strēlnieki, un elfi šauj no aizliegto zonu aizsega.'),
  feint: plan(
    'Aragorna viltība',
    'Nocietinājumi sargā stūri, kurā karoga nav. Tas stāv neaizsegts otrā flangā.',
  ),
  'minas-tirith': plan(
    'Minastirita',
    'Abas malējās ejas ir aizmūrētas, tāpēc kauja notiek tur, kur stāv stiprākie.',
  ),
  'barad-dur': plan('Baraddūra', 'Dziļš cietoksnis stūrī, kur kareivjus gaida berzerkers un haradrims.'),
  'warg-hunt': plan(
    'Vargu medības',
    'Astoņi vargi izskrien pirmie, lai atrastu Frodo, pirms viņš devies ceļā.',
  ),
  'black-gate': plan('Melnie vārti', 'Abi nazguli paliek Nolemtības kalna vārtos. Gredzens garām netiks.'),
  isengard: plan('Izengardas dūre', 'Urukhaji un abi valdnieki triecas vienā flangā. Otrs ir aizmūrēts.'),
  'red-tide': plan(
    'Sarkanais vilnis',
    'Katrā ejā pirmie iet berzerkeri, un haradrimi šauj no aizliegto zonu aizsega.',
  ),
  shelob: plan(
    'Šelobas midzenis',
    'Karogs slēpjas pirmajā rindā, kur to neviens nemeklē. Aizmugure ir slazds.',
  ),
};
