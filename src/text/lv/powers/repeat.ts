import type { PowerWords } from '../../power-words.ts';

export const repeat: PowerWords<'repeat'> = {
  name: 'Atkārtotais uzbrukums',
  how: 'Pēc uzvarēta uzbrukuma uzbrūc vēl vienam blakus esošam ienaidniekam vai apstājies.',
  risk: () => 'Katrs uzbrukums ir parasts, un tajā var zaudēt.',
  summary: 'Urukhajs pēc uzvaras drīkst tūlīt uzbrukt vēlreiz.',
  rule: 'Ja pēc sekmīga uzbrukuma Urukhajam blakus ir vēl kāds ienaidnieks, viņš drīkst uzbrukt atkal vai apstāties. Visa virkne ir viens gājiens.',
  diagram: 'Pēc uzvaras Urukhajs var uzbrukt jebkuram no apvilktajiem kauliņiem.',
  lesson: [
    'Pēc sekmīga uzbrukuma Urukhajs tajā pašā gājienā drīkst uzbrukt vēlreiz. Sāc ar Kareivi.',
    'Viņš ir uzvarējis, un blakus stāv Elfs. Joprojām ir tavs gājiens.',
    'Nākamais būtu Gendalfs ar 10. rangu. Jāprot arī apstāties.',
    'Divi kauliņi vienā gājienā. Nu visas spējas ir izmēģinātas.',
  ],
};
