// The mutable core, for search and benchmarks. Everything else uses the immutable interface one folder up.
export * from './apply.ts';
export * from './battle.ts';
export * from './bearing.ts';
export * from './cell.ts';
export * from './convert.ts';
export * from './core.ts';
export * from './geometry.ts';
export * from './list.ts';
export * from './move.ts';
export * from './packing.ts';
export * from './powers/index.ts';
export * from './powers/repeat.ts';
export * from './repetition.ts';
