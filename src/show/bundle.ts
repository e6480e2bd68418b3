// One lazy chunk, so that a screen which has loaded the show needs no network for any part of it.
export { IdleWarning } from './panels/IdleWarning.tsx';
export { ShowScreen } from './panels/ShowScreen.tsx';
export { takeCare } from './unattended/take-care.ts';
