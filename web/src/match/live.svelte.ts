import { SvelteMap } from 'svelte/reactivity';
import type { GameView, Table } from '../games/table';
import type {
  ApiError,
  Frame,
  GameInfo,
  Room,
  SeatInfo,
  Status,
  Summary,
} from '../generated/protocol';
import type { Connection, Request } from '../net/connection';
import { isRefusal } from '../net/refusal';
import { Chat } from '../talk/chat.svelte';
import { explain } from '../text';
import { pictureOf, translate } from '../text/game';
import { Feed } from './feed.svelte';
import { seatNames } from './names';

/** What is fetched once for a match. */
interface Fixtures {
  summary: Summary;
  board: unknown;
  /** The game as the match pinned it. */
  info: GameInfo;
  game: GameView;
}

/** A match as it happens, from every seat that this screen holds. */
export class LiveMatch implements Table {
  seats = $state.raw<readonly SeatInfo[]>([]);
  problem = $state<string | null>(null);
  /** Why the server will not show the match. */
  refusal = $state.raw<ApiError | null>(null);
  /** As last heard from any seat, so it is known even while a new watch has no frame. */
  status = $state<Status>('waiting');
  /** Null until the server has told. */
  room = $state.raw<Room | null>(null);
  /** Hears of events as they happen: once each, and not of those from before the page opened. */
  onNews?: (frame: Frame) => void;

  readonly chat: Chat;
  readonly summary: Summary;
  readonly board: unknown;
  readonly info: GameInfo;
  readonly game: GameView;
  readonly #connection: Connection;
  readonly #feeds = new SvelteMap<number | null, Feed>();
  #holder = $state<number | null>(null);
  #covered = $state(false);
  /** Several seats share this screen, and the game has something to hide from them. */
  #hides = $state(false);
  readonly #feed = $derived(this.#feeds.get(this.seat));
  readonly #names = $derived(seatNames(this.seats));
  #sending = $state(0);
  /** An ack can overtake its frame, and until that comes the ask on show is already answered. */
  #acknowledged = $state(0);
  #lastDue = '';
  #toldUpTo: number;

  constructor(connection: Connection, { summary, board, info, game }: Fixtures) {
    this.#connection = connection;
    this.summary = summary;
    this.board = board;
    this.info = info;
    this.game = game;
    this.seats = summary.seats;
    this.status = summary.status;
    this.chat = new Chat(summary.id);
    this.#toldUpTo = summary.seq;
  }

  /** The seats of `player`, in order. */
  seatsOf(player: string | undefined): number[] {
    return this.seats.flatMap((info, seat) => (info.player === player ? [seat] : []));
  }

  /** Hears who is there and what they say. Returns the function that stops. */
  enter(): () => void {
    return this.#connection.enter({
      match: this.summary.id,
      onRoom: (room) => (this.room = room),
      onChat: (lines, removed) => this.chat.take(lines, removed),
    });
  }

  /** Watches from these seats, or with none as a spectator. Returns the function that stops. */
  follow(seats: number[]): () => void {
    this.#hides = seats.length > 1 && this.info.has_secrets && !this.game.showsAllAlike;
    // The spectator's frame comes last, so that its events play on the table once that is covered.
    const viewers = seats.length && !this.#hides ? seats : [...seats, null];
    this.passTo(seats[0] ?? null);
    this.refusal = null;
    this.#lastDue = '';
    this.#feeds.clear();
    const stops = viewers.map((seat) => {
      const feed = new Feed();
      this.#feeds.set(seat, feed);
      return this.#connection.watch({
        match: this.summary.id,
        seat,
        since: () => feed.since,
        onRefusal: (reason) => (this.refusal = reason),
        onFrame: (frame) => {
          const before = feed.frame;
          feed.take(frame);
          // A match that has been mended is no longer broken.
          if (this.status === 'failed' && frame.status !== 'failed') this.problem = null;
          this.status = frame.status;
          if (frame.seats) this.seats = frame.seats;
          // A waiting room's game may have been changed, so the match is loaded afresh at its start.
          if (this.summary.status === 'waiting') return;
          const wasShown = seat === this.seat;
          if (seat !== null && seat === this.#holder) {
            const isDone = frame.seq !== before?.seq && !frame.waiting.includes(seat);
            if (isDone) this.cover();
            this.#passScreen(frame);
          }
          if (!wasShown || (seat !== null && this.#covered)) return;
          if (before && frame.seq > this.#toldUpTo) this.onNews?.(frame);
          this.#toldUpTo = Math.max(this.#toldUpTo, frame.seq);
        },
      });
    });
    return () => stops.forEach((stop) => stop());
  }

  /** Turns to a seat that is newly waited for. A seat chosen by hand stays until then. */
  #passScreen({ waiting }: Frame): void {
    const due = waiting.filter((seat) => this.#feeds.has(seat));
    if (due.join() === this.#lastDue) return;
    this.#lastDue = due.join();
    if (due[0] !== undefined && !due.some((seat) => seat === this.#holder)) this.passTo(due[0]);
  }

  /** Hands the screen to one of its seats, covered if there is anything to hide. */
  passTo(seat: number | null): void {
    this.#holder = seat;
    this.problem = null;
    this.cover();
  }

  cover(): void {
    this.#covered = this.#hides;
    if (this.#hides) this.problem = null;
  }

  uncover(): void {
    this.#covered = false;
  }

  /** The seat whose player has the screen; null for a spectator. */
  get holder(): number | null {
    return this.#holder;
  }

  get hides(): boolean {
    return this.#hides;
  }

  /** The table is then a spectator's, so nothing private can be drawn. */
  get covered(): boolean {
    return this.#covered;
  }

  get seat(): number | null {
    return this.#covered ? null : this.#holder;
  }

  get frame(): Frame | null {
    return this.#feed?.frame ?? null;
  }

  get view() {
    return this.frame?.view;
  }

  get viewFailed() {
    return !!this.frame?.view_failed;
  }

  get events() {
    return this.#feed?.events ?? [];
  }

  get moves() {
    return this.#feed?.moves ?? [];
  }

  get sealed() {
    return this.ask?.optional === false ? undefined : this.#feed?.sealed;
  }

  get ask() {
    return this.frame?.ask ?? null;
  }

  get waiting() {
    return this.frame?.waiting ?? [];
  }

  get result() {
    return this.frame?.result ?? null;
  }

  get paused(): boolean {
    return this.status === 'playing' && !!this.frame?.paused;
  }

  get host(): string {
    return this.room?.host ?? this.summary.host;
  }

  get over(): boolean {
    return this.status === 'finished' || this.status === 'abandoned';
  }

  get busy() {
    return this.paused || this.#sending > 0 || (this.frame?.seq ?? 0) < this.#acknowledged;
  }

  name(seat: number): string {
    return this.#names[seat] ?? '';
  }

  translate(key: string): string | undefined {
    return translate(this.info, key);
  }

  picture(name: string): string | undefined {
    return pictureOf(this.info, name);
  }

  connected(seat: number): boolean | null {
    return this.room && this.seats[seat]?.player ? this.room.connected.includes(seat) : null;
  }

  /** The latest frame of one of this screen's seats, on show or not. */
  frameOf(seat: number): Frame | null {
    return this.#feeds.get(seat)?.frame ?? null;
  }

  deadline(seat: number) {
    const clock = this.frame?.clocks?.find((it) => it.seat === seat);
    if (!clock || !this.#feed || this.paused) return null;
    const ask = this.#feed.receivedAt + clock.remaining_ms;
    return { ask, bank: ask + clock.bank_ms };
  }

  async act(command: unknown): Promise<boolean> {
    const { seat, ask } = this;
    if (seat === null || !ask || this.busy) return false;
    const feed = this.#feed;
    if (feed && !ask.optional) feed.sealed = this.waiting.length > 1 ? command : undefined;
    const match = this.summary.id;
    const accepted = await this.#request({ type: 'act', match, seat, ask: ask.id, command });
    if (feed && !accepted) feed.sealed = undefined;
    return accepted;
  }

  get orders() {
    return this.frame?.orders;
  }

  async leaveOrders(orders: unknown): Promise<boolean> {
    const { seat } = this;
    return seat !== null && this.#request({ type: 'orders', match: this.summary.id, seat, orders });
  }

  resign(seat: number): Promise<boolean> {
    return this.#request({ type: 'resign', match: this.summary.id, seat });
  }

  comeBack(seat: number): Promise<boolean> {
    return this.#request({ type: 'return', match: this.summary.id, seat });
  }

  dismissProblem(): void {
    this.problem = null;
  }

  async #request(request: Request): Promise<boolean> {
    this.problem = null;
    this.#sending += 1;
    try {
      this.#acknowledged = await this.#connection.request(request);
      return true;
    } catch (error) {
      const byRules =
        isRefusal(error, 'illegal_command') && this.game.explain?.(error.reason, this);
      this.problem = byRules || explain(error);
      return false;
    } finally {
      this.#sending -= 1;
    }
  }
}
