import { expose } from 'comlink';
import { judge } from './review/judge.ts';
import { suggest, think } from './think.ts';

const api = { think, suggest, judge };
export type WorkerApi = typeof api;

expose(api);
