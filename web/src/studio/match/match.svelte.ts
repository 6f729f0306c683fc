import type * as wire from '../../generated/studio';
import { messageOf, type GameApi } from '../api';

/** More than any run of bots is meant to take. */
export const MANY_MOVES = 10_000;

/** Whether handed bots answer after an order of this type. Any other leaves that as it was. */
const WAKES_BOTS: Partial<Record<wire.Order['type'], boolean>> = {
  play: true,
  start: true,
  hand: true,
  go: false,
  choose: false,
  discard: false,
  enter: false,
};

const looksOf = ({ info, board }: wire.RulesInfo): string =>
  JSON.stringify([{ ...info, source_sha256: null }, board]);

/** The match in hand, as the studio last told of it. Orders go one at a time. */
export class StudioMatch {
  rules = $state.raw<wire.RulesInfo | null>(null);
  /** Rises when the rules change what a table is built from. Otherwise it is only redrawn, which is quicker. */
  edition = $state(0);
  branch = $state.raw<wire.BranchInHand | null>(null);
  position = $state.raw<wire.Position | null>(null);
  /** What keeps the files from loading. */
  mistake = $state.raw<wire.Mistake | null>(null);
  moves = $state.raw<readonly wire.MoveInWords[]>([]);
  /** The opening's, and then that of each move up to the position. */
  steps = $state.raw<readonly wire.Step[]>([]);
  /** What went wrong with the last order. */
  trouble = $state.raw<wire.Mistake | null>(null);
  isRunning = $state(false);
  /** The move that is being gone to. */
  wantedAt = $state<number | null>(null);

  readonly #api: GameApi;
  readonly #breakpoints: () => wire.Place[];
  #queue: Promise<unknown> = Promise.resolve();
  #areBotsAwake = false;
  /** Counts runs, so that one can tell that it has been stopped. */
  #runs = 0;
  /** What is left of a run that a breakpoint has stopped. */
  #pausedRun: wire.Run | undefined;

  constructor(api: GameApi, breakpoints: () => wire.Place[]) {
    this.#api = api;
    this.#breakpoints = breakpoints;
  }

  get at(): number {
    return this.position?.at ?? 0;
  }

  /** The number by which the author knows a seat. */
  numberOf(seat: number): number {
    return seat + (this.rules?.runs_lua ? 1 : 0);
  }

  nameOf(seat: number | null): string {
    return seat === null ? 'Spectator' : `Seat ${this.numberOf(seat)}`;
  }

  /** A bot is asked, or a timer runs that no person could beat. */
  get awaitsBots(): boolean {
    const { position, branch } = this;
    if (!position || !branch || branch.pause || branch.stop) return false;
    const asked = branch.bots.flatMap((bot, seat) => (position.sights[seat]?.ask ? [bot] : []));
    return asked.some(Boolean) || (position.timer_ms !== null && !asked.length);
  }

  /** Sends an order, and throws if it is refused. */
  async order(order: wire.Order): Promise<wire.Outcome> {
    this.#areBotsAwake = WAKES_BOTS[order.type] ?? this.#areBotsAwake;
    if (this.isRunning) this.#interrupt(order.type === 'look');
    if (order.type !== 'look') this.trouble = null;
    const outcome = await this.#exchange(order);
    if (this.branch?.pause || this.isRunning) return outcome;
    const isContinued = order.type === 'step' && order.stride === 'continue' && !this.branch?.stop;
    if (isContinued && this.#pausedRun) void this.runBots(this.#pausedRun);
    else if (this.#areBotsAwake && this.awaitsBots) void this.runBots();
    this.#pausedRun = undefined;
    return outcome;
  }

  /** The same, but a refusal is shown as the match's trouble. */
  async send(order: wire.Order): Promise<wire.Outcome | null> {
    return this.order(order).catch((error) => this.#blame(error));
  }

  /** Has the match catch up with the files. */
  async look(): Promise<void> {
    await this.send({ type: 'look' });
  }

  async lookAtOpened(): Promise<void> {
    this.stopBots();
    this.trouble = null;
    await this.look();
  }

  /** Of several places that are wanted while a reply is awaited, only the last is gone to. */
  async go(at: number): Promise<void> {
    const isUnderWay = this.wantedAt !== null;
    this.wantedAt = Math.max(0, Math.min(this.moves.length, at));
    if (isUnderWay) return;
    for (let sent: number | null = null; sent !== this.wantedAt;) {
      sent = this.wantedAt;
      await this.send({ type: 'go', at: sent });
    }
    this.wantedAt = null;
  }

  /** With no settings, the bots that were handed seats play until a person is waited for. */
  async runBots(run: wire.Run = { moves: MANY_MOVES, everyone: false, until: null }) {
    const mine = ++this.#runs;
    [this.isRunning, this.#areBotsAwake] = [true, !run.everyone];
    if (run.everyone) this.trouble = null;
    try {
      for (let { moves } = run; mine === this.#runs;) {
        const outcome = await this.#exchange({ type: 'run', ...run, moves });
        moves -= outcome.bot_moves;
        if (outcome.has_more && this.branch?.pause) this.#pausedRun = { ...run, moves };
        if (!outcome.has_more || this.branch?.pause) break;
      }
    } catch (error) {
      this.#blame(error);
    }
    if (mine === this.#runs) this.isRunning = false;
  }

  stopBots(): void {
    this.#areBotsAwake = false;
    if (this.isRunning) this.#interrupt(false);
  }

  /** Cuts a bot's thinking short. Unless the run `goesOn`, that ends it. */
  #interrupt(goesOn: boolean): void {
    if (!goesOn) [this.isRunning, this.#runs] = [false, this.#runs + 1];
    // If it fails, so does the order that follows it.
    this.#api.interrupt().catch(() => null);
  }

  #blame(error: unknown): null {
    this.trouble = { message: messageOf(error), place: null, traceback: [] };
    return null;
  }

  #exchange(order: wire.Order): Promise<wire.Outcome> {
    const exchanged = this.#queue.then(async () => {
      const known = {
        rules: this.rules?.key ?? '',
        epoch: this.branch?.epoch ?? 0,
        moves: this.moves.length,
        steps: this.steps.length,
      };
      const snapshot = await this.#api.order({ order, known, breakpoints: this.#breakpoints() });
      this.#take(snapshot);
      return snapshot.outcome;
    });
    this.#queue = exchanged.catch(() => null);
    return exchanged;
  }

  #take({ rules, branch, position, mistake, outcome }: wire.Snapshot): void {
    if (rules && rules.key !== this.rules?.key) this.trouble = null;
    if (rules && looksOf(rules) !== (this.rules && looksOf(this.rules))) this.edition += 1;
    this.rules = rules ?? this.rules;
    this.trouble = outcome.trouble ?? this.trouble;
    [this.branch, this.position, this.mistake] = [branch, position, mistake];
    this.moves = [...this.moves.slice(0, branch?.moves_from ?? 0), ...(branch?.moves ?? [])];
    this.steps = [...this.steps.slice(0, branch?.steps_from ?? 0), ...(branch?.steps ?? [])];
  }
}
