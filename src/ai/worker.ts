import { expose } from 'comlink';
import { suggest, think } from './think.ts';

const mind = { think, suggest };
export type Mind = typeof mind;

expose(mind);
