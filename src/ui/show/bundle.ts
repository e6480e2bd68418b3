// One lazy chunk, so that a screen which has loaded the show needs no network for any part of it.
export { takeCare } from './caretaker.ts';
export { IdleWatch } from './IdleWatch.tsx';
export { ShowScreen } from './ShowScreen.tsx';
