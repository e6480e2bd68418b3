import type { Level } from '../../ai/levels.ts';
import type { Hint, HintReason } from '../../ai/request.ts';
import { makeSquare } from '../../engine/index.ts';
import { names } from './names.ts';

interface ComputerWords {
  level: Record<Level, string>;
  hint: (hint: Pick<Hint, 'reason'>) => string;
}

const en = names.character;

function hintText(reason: HintReason): string {
  switch (reason.code) {
    case 'only':
      return 'This is your only action.';
    case 'stop':
      return 'Another attack is not worth the risk.';
    case 'climb':
      return 'Climb, and the Ring is destroyed.';
    case 'deliver':
      return 'Deliver the Ring, and the game is won.';
    case 'develop':
      return 'A safe move that gives little away.';
    case 'make-way':
      return 'This makes way for the tile behind it.';
    case 'capture':
      return `${en(reason.tile)} beats ${en(reason.target)}.`;
    case 'trade':
      return `Giving ${en(reason.tile)} for ${en(reason.target)} is worth it here.`;
    case 'hunt':
      return `${en(reason.tile)} closes in on ${en(reason.target)}.`;
    case 'odds':
      if (reason.percent === 100) return `${en(reason.tile)} can hardly lose this battle.`;
      return `${en(reason.tile)} wins this battle about ${reason.percent}% of the time.`;
    case 'flag':
      return `This may be the Flag: the chance is about ${reason.percent}%.`;
    case 'probe':
      return `Learning what stands on ${makeSquare(reason.square)} is worth the risk to ${en(reason.tile)}.`;
    case 'detect':
      return `${en(reason.tile)} can unmask ${makeSquare(reason.square)} without a fight.`;
    case 'advance':
      return `${en(reason.tile)} heads for the hidden tile on ${makeSquare(reason.square)}.`;
    case 'strike':
      return `A strike by ${en(reason.tile)} is worth its risk here.`;
    case 'escape':
      return `${en(reason.tile)} is in danger where it stands.`;
    case 'guard':
      return `${en(reason.tile)} covers the way to your Flag.`;
    case 'quest':
      return 'This brings the Ring closer to Mount Doom.';
    case 'gates':
      return `${en(reason.tile)} bars the Ringbearer’s way to the gates.`;
    case 'fetch':
      return `${en(reason.tile)} goes for the fallen Ring.`;
    case 'stand-guard':
      return `${en(reason.tile)} helps to keep the fallen Ring from the enemy.`;
    case 'carry':
      return 'This brings the Ring closer to the Dark Tower.';
    case 'intercept':
      return `${en(reason.tile)} bars the way of the Nazgûl with the Ring.`;
    case 'shelter':
      return `${en(reason.tile)} and the Ring are safer there.`;
    case 'escort':
      return `${en(reason.tile)} keeps close to the Ringbearer.`;
    case 'sweep':
      return `${en(reason.tile)} rides to where the Ring may be felt.`;
  }
}

export const computer: ComputerWords = {
  level: { 1: 'Hobbit', 2: 'Squire', 3: 'Ranger', 4: 'Captain', 5: 'Wizard' },
  hint: ({ reason }) => hintText(reason),
};
