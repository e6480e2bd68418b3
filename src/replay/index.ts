// All that `main.tsx` needs of the replay. Its panels load when they are wanted.
import { lazy } from 'react';

export { followReplayLinks } from './links.ts';
export { replayMachine } from './machine.ts';
export const ReplayScreen = lazy(() => import('./panels/ReplayScreen.tsx'));
