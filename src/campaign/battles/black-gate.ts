import type { Battle } from '../battle.ts';

export const blackGate: Battle = {
  marker: { character: 'frodo', square: 'd9' },
  side: 'good',
  level: 3,
  mode: 'ring',
  ring: { wears: 2 },
  own: {
    e4: 'aragorn*',
    f4: 'gandalf*',
    d4: 'legolas',
    g4: 'gimli',
    f3: 'eomer',
    i4: 'frodo',
    j4: 'sam',
  },
  enemy: [
    { tiles: 'uruk-hai uruk-hai berserker berserker', squares: 'd10 e10 f10 g10' },
    {
      tiles: 'ringwraith~ ringwraith~ grima~ uruk-hai~ haradrim~ orc~ orc~ orc~',
      squares: 'b8 c8 d8 e8 f8 g8 h8 i8 e9 f9',
    },
    { tiles: 'stronghold stronghold', squares: 'b7 e7 f7 i7' },
  ],
  feats: [
    { type: 'end-by', reason: 'ring-destroyed' },
    { type: 'keep', tiles: ['aragorn', 'sam'] },
  ],
  words: {
    en: {
      name: 'The Black Gate',
      story:
        'The last army of the West stands before Mordor, too small to win. It has only to be looked at, while two hobbits go round.',
      goal: 'Climb Mount Doom from a gate, or remove every enemy that moves.',
      idea: 'Every gate has a guard who outranks Frodo. Keep him away from the Nazgûl until the captains have opened one, and save the Ring for the last steps. A Spy lies in wait for Gandalf.',
      feats: ['Destroy the Ring', 'Aragorn and Sam survive'],
    },
    lv: {
      name: 'Melnie vārti',
      story:
        'Rietumu pēdējais karaspēks stāv Mordoras priekšā, par mazu, lai uzvarētu. Tam tikai jāpiesaista skatiens, kamēr divi hobiti iet apkārt.',
      goal: 'No vārtiem uzkāp Nolemtības kalnā vai nokauj visus ienaidniekus, kas spēj kustēties.',
      idea: 'Visos vārtos stāv sargs, kas stiprāks par Frodo. Turi viņu tālāk no nazguliem, līdz karavadoņi kādus atbrīvo, un Gredzenu pietaupi pēdējiem soļiem. Uz Gendalfu glūn spiegs.',
      feats: ['Iznīcini Gredzenu', 'Aragorns un Sems izdzīvo'],
    },
  },
};
