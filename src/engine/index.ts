export * from './action.ts';
export * from './event.ts';
export * from './random.ts';
export * from './result.ts';
export * from './roster.ts';
export * from './rules.ts';
export * from './square.ts';
export * from './view.ts';
