// All that `main.tsx` needs of the replay. Its panels load when they are wanted.
import { screenOnDemand } from '../ui/on-demand.tsx';

export { followReplayLinks } from './links.ts';
export { replayMachine } from './machine.ts';
export const ReplayScreen = screenOnDemand(() => import('./panels/ReplayScreen.tsx'));
