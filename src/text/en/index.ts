import { access } from './access.ts';
import { setupFile } from './armies.ts';
import { armyLibrary } from './army-library.ts';
import { armyPlans } from './army-plans.ts';
import { board } from './board.ts';
import { campaign } from './campaign.ts';
import { cards } from './cards.ts';
import { coach } from './coach.ts';
import { common } from './common.ts';
import { computer } from './computer.ts';
import { credits } from './credits.ts';
import { ending } from './ending.ts';
import { files, fileProblems } from './files.ts';
import { games } from './games.ts';
import { learn } from './learn.ts';
import { lessons } from './lessons.ts';
import { menu } from './menu.ts';
import { names } from './names.ts';
import { narration } from './narration.ts';
import { online } from './online.ts';
import { play } from './play.ts';
import { powers } from './powers/index.ts';
import { problems } from './problems.ts';
import { refusals } from './refusals.ts';
import { replay } from './replay.ts';
import { rulebook } from './rulebook.ts';
import { settings } from './settings.ts';
import { setup } from './setup.ts';
import { showCards } from './show-cards.ts';
import { showDeeds } from './show-deeds.ts';
import { show } from './show.ts';

export const words = {
  access,
  setupFile,
  armyLibrary,
  armyPlans,
  board,
  campaign,
  cards,
  coach,
  common,
  computer,
  credits,
  ending,
  files,
  fileProblems,
  games,
  learn,
  lessons,
  menu,
  names,
  narration,
  online,
  play,
  powers,
  problems,
  refusals,
  replay,
  rulebook,
  settings,
  setup,
  showCards,
  showDeeds,
  show,
};

/** English gives the shape, so a word that is missing from another language fails the type check. */
export type Words = typeof words;
