import type { GameView, Table } from '../../games/table';
import type { ApiError } from '../../generated/protocol';
import type { RulesInfo } from '../../generated/studio';
import { Refusal } from '../../net/refusal';
import { explain } from '../../text';
import { pictureOf, translate } from '../../text/game';
import type { FromTable, Sight } from '../tables/messages';

export const tellStudio = (message: FromTable): void => parent.postMessage(message, origin);

/** A table that the studio round its frame feeds. */
export class FramedTable implements Table {
  sight: Sight;
  problem = $state<string | null>(null);
  sealed = $state.raw<unknown>();
  /** Takes the studio's reply to the command that is on its way. */
  #settle = $state.raw<((accepted: boolean) => void) | null>(null);

  constructor(
    readonly rules: RulesInfo,
    readonly game: GameView,
    sight: Sight,
  ) {
    this.sight = $state.raw(sight);
  }

  take(sight: Sight): void {
    const isAskedAnew = sight.ask?.optional === false || sight.ranks;
    if (isAskedAnew && !this.#settle) this.sealed = undefined;
    if (sight.ask?.id !== this.sight.ask?.id) this.problem = null;
    this.sight = sight;
  }

  answered(accepted: boolean, refusal: ApiError | null): void {
    this.problem = refusal && (this.game.explain?.(refusal, this) || explain(new Refusal(refusal)));
    if (!accepted || this.sight.ask?.optional === false) this.sealed = undefined;
    this.#settle?.(accepted);
    this.#settle = null;
  }

  get board() {
    return this.rules.board;
  }

  get view() {
    return this.sight.view;
  }

  get viewFailed() {
    return this.sight.view === null;
  }

  get events() {
    return this.sight.events;
  }

  get moves() {
    return this.sight.moves;
  }

  get seats() {
    return this.sight.seats;
  }

  get seat() {
    return this.sight.seat;
  }

  get ask() {
    return this.sight.ask;
  }

  get waiting() {
    return this.sight.waiting;
  }

  get result() {
    return this.sight.ranks && { ranks: this.sight.ranks };
  }

  get busy() {
    return this.sight.isPaused || !!this.#settle;
  }

  name(seat: number): string {
    return this.seats[seat]?.name ?? '';
  }

  translate(key: string): string | undefined {
    return translate(this.rules.info, key);
  }

  picture(name: string): string | undefined {
    return pictureOf(this.rules.info, name);
  }

  connected(): null {
    return null;
  }

  deadline(): null {
    return null;
  }

  async act(command: unknown): Promise<boolean> {
    if (!this.ask || this.busy) return false;
    if (!this.ask.optional) this.sealed = this.waiting.length > 1 ? command : undefined;
    // A draft of a form is a proxy, which cannot be posted.
    tellStudio({ type: 'answer', command: JSON.parse(JSON.stringify(command)) as unknown });
    return new Promise((settle) => (this.#settle = settle));
  }

  dismissProblem(): void {
    this.problem = null;
  }
}
