import { makeAction, opposite } from '../engine/index.ts';
import type { Answer, Order, Snapshot } from '../host/messages.ts';
import { cleanName } from '../host/names.ts';
import { cleanCode, CODE_LENGTH, ID_SHAPE, type OnlineProblemCode } from '../host/terms.ts';
import { saveFinishedOnline } from '../storage/games.ts';
import type { KeyValueStorage } from '../storage/key-value.ts';
import { generateDraft, secureRandom } from './armies.ts';
import { changeBetween } from './change.ts';
import { dropOldSeats, freshSeat, loadSeat, randomHex, saveSeat, type KeptSeat } from './online-seats.ts';
import type { OnlineState, RemoteRequest } from './online-state.ts';
import { Connection, type Asker } from './remote-connection.ts';
import { roomOf, stateAfter, stopped, unheardState } from './remote-state.ts';
import type { Change, Table, TableCommand, TableListener, TableNotice, TableState } from './table.ts';

export interface RemoteServices {
  /** The address that the page was served from. */
  readonly page: string;
  readonly storage: KeyValueStorage;
}

/** A game refereed by the server. This side keeps only what is the player's own: token, draft and guesses. */
class RemoteTable implements Table {
  private readonly listeners = new Set<TableListener>();
  /** Notices from before anybody listened. */
  private readonly early: TableNotice[] = [];
  private readonly storage: KeyValueStorage;
  private readonly connection: Connection;
  private readonly changed: () => void;
  /** Ends up as `join` or `watch`, once the server has named the game. */
  private request: RemoteRequest;
  private moveCode: string | undefined;
  private seat = freshSeat();
  private heard: Snapshot | null = null;
  private handedIn = -1;
  private current: TableState;
  private online: OnlineState = { connected: false, failure: null, search: null, room: null, moveCode: null };

  constructor(request: RemoteRequest, { page, storage }: RemoteServices, changed: () => void) {
    this.request = request;
    this.storage = storage;
    this.changed = changed;
    this.current = unheardState(request);
    this.connection = new Connection(page, {
      greet: (ask) => this.greet(ask),
      hear: (snapshot) => this.hear(snapshot),
      lost: () => this.lose(null),
      failed: (reason) => this.lose(reason),
    });
  }

  state(): TableState {
    return this.current;
  }

  subscribe(listener: TableListener): () => void {
    this.listeners.add(listener);
    for (const notice of this.early.splice(0)) listener.notice(notice);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.connection.close();
    this.listeners.clear();
  }

  send(command: TableCommand): void {
    switch (command.type) {
      case 'draft':
        this.keep({ draft: command.draft, handicap: command.handicap });
        return this.show();
      case 'guess': {
        const guesses = { ...this.seat.guesses };
        if (command.guess === null) delete guesses[command.tile];
        else guesses[command.tile] = command.guess;
        this.keep({ guesses });
        return this.show();
      }
      case 'chapter':
      case 'take-back':
        return this.tell({ code: 'online-problem', reason: 'not-now' });
      case 'army':
        return this.order({ type: 'army', army: command.army, handicap: command.handicap });
      case 'act':
        return this.order({ type: 'act', ply: command.ply, action: makeAction(command.action) });
      case 'pick-hand':
        return this.order(command);
      case 'rename':
        return this.order({ type: 'rename', name: cleanName(command.name) });
      default:
        return this.order({ type: command.type });
    }
  }

  private order(order: Order): void {
    const ask = { type: 'order', id: randomHex(8), round: this.heard?.round ?? 0, order } as const;
    void this.connection.ask(ask).then((answer) => {
      if (answer.ok) return answer.moveCode && this.show({ moveCode: answer.moveCode });
      const { rebuff } = answer;
      this.tell(rebuff.code === 'objection' ? rebuff : { code: 'online-problem', reason: rebuff.code });
    });
  }

  private async greet(ask: Asker): Promise<Answer> {
    const { request } = this;
    if (request.type === 'watch')
      return ID_SHAPE.test(request.watch) ? ask(request) : { ok: false, rebuff: { code: 'no-such-game' } };
    const { autoSetup } = request;
    const name = cleanName(request.name);
    if (request.type === 'join') {
      const { game, side } = request;
      if (!ID_SHAPE.test(game)) return { ok: false, rebuff: { code: 'no-such-game' } };
      // The token is stored before it is sent, so that no seat is ever taken and then forgotten.
      this.keep(autoSetup ? { autoSetup } : {});
      const answer = await ask({
        type: 'join',
        game,
        token: this.seat.token,
        name,
        side,
        moveCode: this.moveCode,
      });
      this.moveCode = undefined;
      if (!answer.ok && answer.rebuff.code === 'no-such-game') this.keep({ listing: null });
      return answer;
    }
    const code = request.type === 'code' ? cleanCode(request.code) : '';
    if (code.length > 2 * CODE_LENGTH) return { ok: false, rebuff: { code: 'bad-code' } };
    const answer = await ask(
      request.type === 'create'
        ? { type: 'create', terms: request.terms }
        : { type: 'find', code: code.slice(0, CODE_LENGTH) },
    );
    if (!answer.ok) return answer;
    const { game = '', watch = '' } = answer;
    const watches = request.type === 'create' && request.terms.bigTable;
    this.request = watches ? { type: 'watch', watch } : { type: 'join', game, name, autoSetup };
    if (code.length > CODE_LENGTH) this.moveCode = code;
    return this.greet(ask);
  }

  /** Reads afresh first, since another tab may hold the same seat. */
  private keep(changes: Partial<KeptSeat>): void {
    if (this.request.type !== 'join') return;
    const { game } = this.request;
    this.seat = { ...(loadSeat(this.storage, game) ?? this.seat), ...changes };
    saveSeat(this.storage, game, this.seat);
  }

  private hear(snapshot: Snapshot): void {
    const before = this.heard;
    this.heard = snapshot;
    const earlier = this.current;
    this.current = stateAfter(earlier, snapshot);
    const room = roomOf(snapshot, performance.now());
    const { you, stage, round, terms, record } = snapshot;
    const side = you?.side;

    if (this.seat.round !== round) this.keep({ round, draft: null, handicap: 0, guesses: {} });
    const opponent = room.place && this.current.players[opposite(room.place)];
    const listing = opponent !== null && stage !== 'over' ? { mode: terms.mode, opponent } : null;
    if (JSON.stringify(listing) !== JSON.stringify(this.seat.listing)) this.keep({ listing });
    if (side && stage === 'setup' && !this.seat.draft)
      this.keep({ draft: generateDraft(side, terms.mode, secureRandom, terms.rules) });
    if (side && record) saveFinishedOnline(this.storage, this.current.id, record, side);

    this.show(
      { connected: true, room, moveCode: you ? this.online.moveCode : null },
      changeBetween(earlier, this.current),
    );
    this.remark(before, snapshot);
    if (side && stage === 'setup' && this.seat.autoSetup && !you.army && this.handedIn !== round) {
      this.handedIn = round;
      this.order({ type: 'army', army: generateDraft(side, terms.mode, secureRandom, terms.rules) });
    }
  }

  /** Says in words what a player might miss. */
  private remark(before: Snapshot | null, now: Snapshot): void {
    const side = now.you?.side;
    if (!now.you && before?.you) this.tell({ code: 'seat-moved' });
    if (!now.you && !before && this.request.type === 'join') this.tell({ code: 'seats-taken' });
    if (!side || before?.round !== now.round) return;
    const unmoved = before.view?.ply === now.view?.ply;
    if (before.drawOffer === side && !now.drawOffer && now.stage === 'play' && unmoved)
      this.tell({ code: 'draw-declined' });
    if (before.rematchOffer === side && !now.rematchOffer) this.tell({ code: 'rematch-declined' });
  }

  private lose(failure: OnlineProblemCode | null): void {
    const { connected, room } = this.online;
    if (connected || failure || !this.current.online)
      this.show({ connected: false, failure, room: room && stopped(room, performance.now()) });
  }

  private show(changes: Partial<OnlineState> = {}, change: Change = 'detail'): void {
    const { request, heard, seat } = this;
    const search =
      request.type === 'join'
        ? `?game=${encodeURIComponent(request.game)}`
        : request.type === 'watch'
          ? `?watch=${encodeURIComponent(request.watch)}`
          : null;
    this.online = { ...this.online, search, ...changes };
    const side = heard?.you?.side;
    const draft = heard?.stage === 'setup' && (heard.you?.army ?? seat.draft);
    const state = (this.current = {
      ...this.current,
      drafts: side && draft ? { [side]: draft } : {},
      handicaps: side ? { [side]: seat.handicap } : {},
      guesses: side ? { [side]: seat.guesses } : {},
      online: this.online,
    });
    for (const listener of this.listeners) listener.state(state, change);
    this.changed();
  }

  private tell(notice: TableNotice): void {
    if (this.listeners.size === 0) this.early.push(notice);
    for (const listener of this.listeners) listener.notice(notice);
  }
}

/**
 * Resolves as soon as there is something to show: the game, or that the server cannot be reached (the table
 * then keeps trying), or `online.failure`.
 */
export function openRemoteTable(request: RemoteRequest, services: RemoteServices): Promise<Table> {
  dropOldSeats(services.storage);
  return new Promise((resolve) => {
    const table: Table = new RemoteTable(request, services, () => resolve(table));
  });
}
