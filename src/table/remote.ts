import { makeAction } from '../engine/index.ts';
import type { Answer, Order, Snapshot } from '../host/messages.ts';
import { cleanName } from '../host/names.ts';
import { cleanCode, CODE_LENGTH, ID_SHAPE, type OnlineProblemCode } from '../host/terms.ts';
import { saveFinishedOnline } from '../storage/games.ts';
import type { KeyValueStorage } from '../storage/key-value.ts';
import { generateDraft, secureRandom } from './armies.ts';
import { changeBetween } from './change.ts';
import {
  dropOldSeats,
  freshSeat,
  loadSeat,
  randomHex,
  saveSeat,
  type KeptSeat,
  type UnsentOrder,
} from './online-seats.ts';
import type { OnlineState, RemoteRequest } from './online-state.ts';
import { Connection, type Asker } from './remote-connection.ts';
import { fetchSteps, missingSteps, recordOf } from './remote-history.ts';
import { isCarriedOut, isFleeting, waitingOf } from './remote-orders.ts';
import { seatAfter } from './remote-seat.ts';
import { roomOf, stateAfter, unheardState } from './remote-state.ts';
import type { Change, Table, TableCommand, TableListener, TableNotice, TableState } from './table.ts';

export interface RemoteServices {
  /** The address that the page was served from. */
  readonly page: string;
  readonly storage: KeyValueStorage;
}

/** A game refereed by the server. This side keeps only what is the player's own: see `KeptSeat`. */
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
  private unanswered: readonly UnsentOrder[] = [];
  /** While older steps are being fetched. */
  private fetching: Promise<void> | null = null;
  private current: TableState;
  private online: OnlineState = {
    connected: false,
    cannotStore: false,
    waiting: null,
    failure: null,
    hasLeft: false,
    search: null,
    room: null,
    moveCode: null,
  };

  constructor(request: RemoteRequest, { page, storage }: RemoteServices, changed: () => void) {
    this.request = request;
    this.storage = storage;
    this.changed = changed;
    this.current = unheardState(request);
    this.connection = new Connection(page, {
      greet: (ask) => this.greet(ask),
      hear: (snapshot) => this.hear(snapshot),
      lost: (cannotStore) => this.lose(cannotStore),
      drained: () => this.online.cannotStore && this.show({ cannotStore: false }),
      failed: (reason) => this.fail(reason),
    });
    if (request.type === 'join')
      loadSeat(storage, request.game)?.unsent.forEach((sent) => this.dispatch(sent));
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
        return this.note({ draft: command.draft, handicap: command.handicap });
      case 'guess': {
        const guesses = { ...this.seat.guesses };
        if (command.guess === null) delete guesses[command.tile];
        else guesses[command.tile] = command.guess;
        return this.note({ guesses });
      }
      case 'chapter':
      case 'next-level':
      case 'accept-resignation':
      case 'play-on':
      case 'take-back':
        return this.tell({ code: 'online-problem', reason: 'not-now' });
      case 'army':
        return this.order({ type: 'army', army: command.army, handicap: command.handicap });
      case 'act':
        return this.order({ type: 'act', ply: command.ply, action: makeAction(command.action) });
      case 'pick-hand':
      case 'free-seat':
        return this.order(command);
      case 'offer-seat':
        this.sendNotes();
        return this.order({ type: 'offer-seat' });
      case 'rematch':
        // A rematch takes the last game off the server, so its record must be here first.
        if (!this.fetching) return this.order({ type: 'rematch' });
        return void this.fetching.then(() => this.order({ type: 'rematch' }));
      case 'rename':
        return this.order({ type: 'rename', name: cleanName(command.name) });
      default:
        return this.order({ type: command.type });
    }
  }

  private get isLeaving(): boolean {
    return this.unanswered.some(({ order }) => order.type === 'cancel');
  }

  private note(changes: Partial<KeptSeat>): void {
    this.keep(changes);
    if (this.heard?.moving) this.sendNotes();
    this.show();
  }

  private sendNotes(): void {
    const { draft, handicap, guesses } = this.seat;
    this.order({ type: 'notes', notes: { id: randomHex(8), draft, handicap, guesses } });
  }

  private order(order: Order): void {
    const sent = { id: randomHex(8), round: this.heard?.round ?? 0, order };
    if (!isFleeting(order)) this.keep(({ unsent }) => ({ unsent: [...unsent, sent] }));
    this.dispatch(sent);
    this.show();
  }

  private dispatch(sent: UnsentOrder): void {
    this.unanswered = [...this.unanswered, sent];
    void this.connection.ask({ type: 'order', ...sent }).then((answer) => {
      if (answer.ok && sent.order.type === 'cancel') return this.fail('cancelled');
      this.unanswered = this.unanswered.filter((each) => each !== sent);
      this.keep(({ unsent }) => ({ unsent: unsent.filter(({ id }) => id !== sent.id) }));
      const moveCode = (answer.ok && answer.moveCode) || this.online.moveCode;
      if (this.online.waiting || moveCode !== this.online.moveCode) this.show({ moveCode });
      if (answer.ok || isCarriedOut(sent, this.current, this.heard?.round ?? 0)) return;
      const { rebuff: problem } = answer;
      this.tell(
        problem.code === 'objection'
          ? { code: 'match-problem', problem: problem.objection }
          : { code: 'online-problem', reason: problem.code },
      );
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
  private keep(changes: Partial<KeptSeat> | ((seat: KeptSeat) => Partial<KeptSeat>)): void {
    if (this.request.type !== 'join') return;
    const { game } = this.request;
    const seat = loadSeat(this.storage, game) ?? this.seat;
    this.seat = { ...seat, ...(typeof changes === 'function' ? changes(seat) : changes) };
    saveSeat(this.storage, game, this.seat);
  }

  private hear(snapshot: Snapshot): void {
    const before = this.heard;
    this.heard = snapshot;
    const earlier = this.current;
    this.current = stateAfter(earlier, snapshot);
    const { you, stage, terms, moving } = snapshot;
    this.keepUpWith(snapshot);
    const room = roomOf(snapshot, performance.now());
    this.show(
      { connected: true, room, moveCode: you ? this.online.moveCode : null },
      changeBetween(earlier, this.current),
    );
    this.remark(before, snapshot);
    if (moving && !before) this.sendNotes();
    const isHandedIn = you?.army || this.unanswered.some(({ order }) => order.type === 'army');
    if (you?.side && stage === 'setup' && this.seat.autoSetup && !isHandedIn)
      this.order({ type: 'army', army: generateDraft(you.side, terms.mode, secureRandom, terms.rules) });
    this.fetchOlderSteps(snapshot.round);
  }

  private keepUpWith(snapshot: Snapshot): void {
    const { id, record, mine } = this.current;
    if (record && mine.length > 0) saveFinishedOnline(this.storage, id, record, mine[0]);
    const after = (seat: KeptSeat): KeptSeat => seatAfter(seat, snapshot, this.current);
    if (JSON.stringify(after(this.seat)) !== JSON.stringify(this.seat)) this.keep(after);
  }

  private fetchOlderSteps(round: number): void {
    const count = missingSteps(this.current);
    if (count === 0 || this.fetching) return;
    this.fetching = fetchSteps((ask) => this.connection.ask(ask), round, count).then(
      (older) => {
        this.fetching = null;
        const { heard, current } = this;
        if (!heard || (!older && heard.round === round)) return;
        // Meanwhile a rematch may have begun, or a lost connection may have left a new gap.
        if (!older || heard.round !== round || missingSteps(current) !== count)
          return this.fetchOlderSteps(heard.round);
        const whole = { ...current, history: older.concat(current.history) };
        this.current = { ...whole, record: recordOf(whole, heard) };
        this.keepUpWith(heard);
        this.show();
      },
      () => this.fail('outdated'),
    );
  }

  /** Says in words what a player might miss. */
  private remark(before: Snapshot | null, now: Snapshot): void {
    const side = now.you?.side;
    if (!now.you && before?.you && !this.isLeaving)
      this.tell({ code: before.moving ? 'seat-moved' : 'seat-lost' });
    if (!now.you && !before && this.request.type === 'join') this.tell({ code: 'seats-taken' });
    if (!side || before?.round !== now.round) return;
    const unmoved = before.view?.ply === now.view?.ply;
    if (before.drawOffer === side && !now.drawOffer && now.stage === 'play' && unmoved)
      this.tell({ code: 'draw-declined' });
    if (before.rematchOffer === side && !now.rematchOffer) this.tell({ code: 'rematch-declined' });
  }

  private lose(cannotStore: boolean): void {
    if (this.online.connected || cannotStore !== this.online.cannotStore || !this.current.online)
      this.show({ connected: false, cannotStore });
  }

  private fail(failure: OnlineProblemCode): void {
    this.connection.close();
    // The token stays, since a damaged game may be restored.
    if (failure === 'no-such-game' || failure === 'cancelled' || failure === 'damaged')
      this.keep({ listing: null, ended: null, unsent: [] });
    this.show({ connected: false, failure, hasLeft: this.isLeaving });
  }

  private show(changes: Partial<OnlineState> = {}, change: Change = 'detail'): void {
    const { request, heard, seat } = this;
    const search =
      request.type === 'join'
        ? `?game=${encodeURIComponent(request.game)}`
        : request.type === 'watch'
          ? `?watch=${encodeURIComponent(request.watch)}`
          : null;
    const open = this.unanswered.filter((sent) => !isCarriedOut(sent, this.current, heard?.round ?? 0));
    this.online = { ...this.online, search, waiting: waitingOf(open.map((sent) => sent.order)), ...changes };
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
