import { NONE, type Team } from '../../../src/engine/core/index.ts';
import { Chase } from '../../../src/ai/policy/chase.ts';
import type { Reckoning } from '../../../src/ai/policy/reckoning.ts';
import type { Routes } from '../../../src/ai/policy/routes.ts';
import { IDS } from '../../../src/ai/policy/terms.ts';
import { rankMoves } from '../../../src/ai/tables.ts';
import { ADJACENT, SAPPER_RANK, STRONGHOLD_RANK, type TileId } from '../../../src/engine/index.ts';

/** A position with both armies in sight. Only the critic gets it. */
export class Truth {
  readonly reckoning: Reckoning;
  /** By tile. */
  readonly ranks: Int32Array;
  readonly chase: Chase;
  /** By team, as are those that follow. */
  readonly routes: readonly Routes[];
  readonly isWalled: readonly boolean[];
  readonly inPlay: readonly (readonly TileId[])[];
  /** The steps of its nearest tile that could take the other Flag. */
  readonly raids: readonly number[];

  constructor(reckoning: Reckoning, routes: readonly Routes[], ranks: Int32Array) {
    const { ledger } = reckoning;
    [this.reckoning, this.routes, this.ranks] = [reckoning, routes, ranks];
    for (const each of routes) each.update();
    this.chase = new Chase(ledger, ranks);
    this.isWalled = routes.map(({ flag }) =>
      ADJACENT[flag].every((next) => ranks[ledger.board[next]] === STRONGHOLD_RANK),
    );
    const isInPlay = (id: TileId, team: Team): boolean =>
      ledger.roves(id) ||
      ADJACENT[id].some(
        (next) => ledger.tileOf(1 - team, next) !== NONE || (ranks[id] >= 8 && ledger.isFree(next)),
      );
    this.inPlay = IDS.map((ids, team) =>
      ids.filter((id) => ledger.at[id] !== NONE && rankMoves(ranks[id]) && isInPlay(id, team)),
    );
    this.raids = this.inPlay.map((ids, team) =>
      Math.min(
        40,
        ...ids.filter((id) => this.canRaid(team, id)).map((id) => routes[1 - team].raid[ledger.at[id]]),
      ),
    );
  }

  canRaid(team: Team, id: TileId): boolean {
    return this.ranks[id] === SAPPER_RANK || !this.isWalled[1 - team];
  }
}
