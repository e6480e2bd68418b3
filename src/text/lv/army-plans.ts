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
  'ring-goes-south': plan(
    'Gredzens dodas uz dienvidiem',
    'Medībām. Frodo un Sems pa vidējo eju seko četriem stiprākajiem, un Ēovina gaida Raganu karali.',
  ),
  'cirith-ungol': plan(
    'Kiritungola',
    'Medībām. Frodo gaida malā aiz trim, kas spēj stāties pretī nazgulam, tālu no Gendalfa un karoga.',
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
  'black-riders': plan(
    'Melnie jātnieki',
    'Medībām. Katru eju pārmeklē viens nazguls, bet vārtus sargā urukhaji.',
  ),
  'minas-morgul': plan(
    'Minasmorgula',
    'Medībām. Abi nazguli jāj pa vidu, un vārtus sargā divas sargu rindas.',
  ),
};
