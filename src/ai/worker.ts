import { expose } from 'comlink';
import { suggest, think } from './think.ts';

const api = { think, suggest };
export type WorkerApi = typeof api;

expose(api);
