// What the page needs from the table layer, which it does not import itself.
export { secureRandom } from '../table/armies.ts';
export { plyOf } from '../table/change.ts';
export { localServices, openTable } from '../table/open.ts';
export type { GameOptions, LocalServices, TableRequest } from '../table/open.ts';
export { isQuick, withArmies } from '../table/quick.ts';
export { resultOf } from '../table/result.ts';
export type { Table, TableCommand, TableState } from '../table/table.ts';
