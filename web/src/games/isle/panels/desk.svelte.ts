import type { Card, Square, Tool } from '../../../generated/isle';
import type { Stage } from '../motion/stage.svelte';
import type { IsleTable } from '../shapes';
import { type Option, placesOf, usesOf } from './options';

/** For a derived value that can be assigned, and goes back to `value` when `key` changes. */
const until = <Value>(key: unknown, value: Value): Value => (void key, value);

/** What the viewer is in the middle of deciding. The hand, the prompt and the map share it. */
export class Desk {
  /** Changes with each ask, and when the screen is handed over. */
  readonly moment: string;
  /** The card or tool that is being read or aimed. */
  held: Card | Tool | null;
  /** The broker is open. It stays so from one trade to the next, until the mover walks. */
  trading: boolean;
  readonly options: Option[];
  readonly chosen: Option | undefined;
  readonly picks: { square: Square; label: string }[];
  readonly highlights: Square[];

  readonly #table: () => IsleTable;
  /** By its place, which outlives a frame that repeats the ask. */
  #place: number | undefined;

  constructor(table: () => IsleTable, stage: Stage) {
    this.#table = table;
    this.moment = $derived(`${table().seat} ${table().ask?.id}`);
    this.held = $derived(until(this.moment, null));
    const turn = $derived(`${table().seat} ${table().view.round} ${table().ask?.kind}`);
    this.trading = $derived(until(turn, false));
    this.options = $derived.by(() => {
      if (stage.suspense) return [];
      return this.held ? usesOf(table(), this.held) : placesOf(table());
    });
    this.#place = $derived(until([this.moment, this.held], undefined));
    // An attack or a placing is never aimed by default, unless there is only one way.
    const first = $derived(!this.held || this.options.length === 1 ? 0 : -1);
    this.chosen = $derived(this.options[this.#place ?? first]);
    this.picks = $derived(
      this.options.flatMap(({ squares = [], label }) =>
        squares.map((square) => ({ square, label })),
      ),
    );
    this.highlights = $derived(
      this.chosen?.command.type === 'go'
        ? this.options.flatMap(({ shows }) => shows ?? [])
        : (this.chosen?.shows ?? this.chosen?.squares ?? []),
    );
  }

  choose(place: number): void {
    this.#place = place;
  }

  /** A road is taken at once. Anything else is only chosen, and waits for its button. */
  pick(square: Square): void {
    const place = this.options.findIndex(({ squares }) => squares?.includes(square));
    const command = this.options[place]?.command;
    if (command?.type === 'go') this.#table().act(command);
    else if (command) this.choose(place);
  }
}
