// A command as it is being made on the table. Only a finished one is sent.

import { play } from '../../../ui/sound.svelte';
import type { Table } from '../../table';
import { same } from '../json';
import { commandKey } from '../parts/fields';
import type { Piece, Pressable } from '../parts/piece';
import { pressablesOf, type Part } from '../parts/read';
import { landingsOf, stepsAfter } from './landings';
import { sourcesOf, stepsLeft, typesOf, type Move, type Step } from './moves';
import { openingsOf } from './openings';
import { preview } from './preview';

/** What a press on a piece or a space would do. */
export interface Role {
  does: 'send' | 'place' | 'lift' | 'land' | 'tick';
  /** It is lifted, ticked, or waiting to be confirmed. */
  on: boolean;
}

interface Progress {
  /** The type of move whose button is down. */
  type?: string;
  made: Step[];
  lifted?: string;
  /** Until a tick is changed, they are the form's own. */
  ticked?: string[];
  /** What a finger has pressed that was too small for it. */
  doubted?: Pressable;
}

const isSameThing = (a: Pressable, b?: Pressable) => a.id === b?.id && a.choice === b?.choice;

export class Draft {
  readonly #table: Table;
  readonly #parts: Part[];
  /** The choice under the pointer or the focus, whose pieces all light up. */
  pointed: Pressable | undefined;

  constructor(table: () => Table, parts: () => Part[]) {
    this.#table = $derived(table());
    this.#parts = $derived(parts());
    // It goes out with its ask, since a button that is removed is never left.
    this.pointed = $derived.by(() => void this.#question);
  }

  readonly #question = $derived.by(() => {
    const { seat, ask } = this.#table;
    return `${seat} ${ask?.id} ${ask?.kind}`;
  });
  /** It starts afresh with each ask, and outlasts the moves of other seats. */
  #progress: Progress = $derived.by(() => (void this.#question, { made: [] }));

  readonly openings = $derived.by(() => openingsOf(this.#table, this.#parts.flatMap(pressablesOf)));
  readonly offer = $derived(this.openings.offer);
  readonly ticking = $derived(this.openings.ticking);
  readonly #allMoves = $derived(this.openings.moves);

  readonly types = $derived(typesOf(this.#allMoves));
  readonly type = $derived.by(() => {
    const chosen = this.types.find((it) => it === this.#progress.type);
    const [only] = this.#allMoves.every((it) => it.type === this.types[0]) ? this.types : [];
    return chosen ?? only ?? null;
  });
  readonly #moves = $derived(this.#allMoves.filter((it) => it.type === this.type));
  readonly #anyOrder = $derived.by(() =>
    this.#parts.some((it) => it.kind === 'board' && it.anyOrder),
  );
  /** The moves that the steps so far are part of, each with how many more it needs. */
  readonly #fitting = $derived(
    this.#moves.flatMap((move) => {
      const left = stepsLeft(move, this.#progress.made, this.#anyOrder);
      return left ? { move, left: left.length } : [];
    }),
  );
  /** Another seat's move can take away the choice that they led to. */
  readonly made = $derived(this.#fitting.length ? this.#progress.made : []);
  readonly finished = $derived(this.#fitting.filter((it) => !it.left).map((it) => it.move));
  /** The game is played on the table, so a default such as Pass is not the obvious thing to do. */
  readonly hasPlainMoves = $derived(this.#allMoves.some((it) => it.type === null));
  readonly hasTurns = $derived(this.#moves.some((it) => it.isTurn));

  /** What an `at` would put down. */
  readonly ghost: Piece | undefined = $derived.by(() => {
    const icons = this.#parts.find((it) => it.kind === 'icons')?.icons;
    return icons?.get(this.type ?? this.#table.ask?.kind ?? '');
  });
  /** The parts, with the steps so far made. */
  readonly shown = $derived.by(() => preview(this.#parts, this.made, this.ghost));
  readonly #next = $derived(stepsAfter(this.#moves, this.made, this.shown));
  readonly #sources = $derived(sourcesOf(this.#next));
  readonly lifted = $derived.by(() => {
    const { lifted } = this.#progress;
    return this.#sources.has(lifted) ? lifted : undefined;
  });
  readonly #landings = $derived.by(() =>
    landingsOf(this.#moves, this.made, this.shown, this.lifted),
  );
  readonly ticked = $derived(
    (this.#progress.ticked ?? this.ticking?.start ?? []).filter((it) => this.ticking?.has(it)),
  );
  readonly doubted = $derived.by(() => {
    const { doubted } = this.#progress;
    return doubted && this.#doing(doubted) ? doubted : undefined;
  });

  /** It needs an answer before anything else is done. */
  readonly isInterrupted = $derived.by(() => {
    const [move, another] = this.finished;
    // A lone move is sent at once, unless it has only been left alone by another seat's move.
    return !!this.doubted || !!another || (!!move && !move.isTurn && !this.#table.busy);
  });
  readonly canUndo = $derived(!!this.made.length || !!this.lifted || !!this.doubted);
  readonly canConfirm = $derived.by(() => {
    if (this.doubted || this.finished.length) return this.finished.length < 2;
    return !this.made.length && !!this.ticking?.allows(this.ticked);
  });
  /** Where the keyboard is led: to the way to the default, if that is on the table. */
  readonly main = $derived.by(() => {
    const { ask } = this.#table;
    if (!ask || ask.optional || this.finished.length || this.doubted) return undefined;
    const usual = commandKey(ask.default);
    const carrier = this.offer.get(usual)?.first;
    if (carrier) return carrier;
    if (this.ticking?.ticksIn(ask.default)) {
      const unticked = [...this.ticking.ticks].find(([, tick]) => !this.ticked.includes(tick));
      return this.canConfirm ? undefined : unticked?.[0];
    }
    const isOnTable =
      this.canUndo ||
      this.hasPlainMoves ||
      this.#allMoves.some((it) => same(it.command, ask.default));
    const [[step], [landing]] = [this.#next, this.#landings.keys()];
    const place = this.lifted ? landing : (step?.from ?? step?.to);
    return isOnTable && place !== undefined ? { id: place } : undefined;
  });

  /** Whether something on the table can be pressed, or can be once a type is chosen. */
  get isOpen(): boolean {
    return !!(this.offer.size || this.#allMoves.length || this.ticking);
  }

  #doing({ id, choice }: Pressable): Role['does'] | undefined {
    if (id !== undefined && this.#landings.has(id)) return this.lifted ? 'land' : 'place';
    if (id !== undefined && this.#sources.has(id)) return 'lift';
    return this.offer.has(choice) && !this.made.length ? 'send' : undefined;
  }

  roleOf(thing: Pressable): Role | undefined {
    const tick = this.ticking?.ticks.get(thing);
    if (tick) return { does: 'tick', on: this.ticked.includes(tick) };
    const does = this.#doing(thing);
    const on = does === 'lift' ? thing.id === this.lifted : isSameThing(thing, this.doubted);
    return does && { does, on };
  }

  isMain(thing: Pressable): boolean {
    const { main } = this;
    return !!main && (main === thing || (main.id !== undefined && main.id === thing.id));
  }

  /** `isSure` is false for a finger on a place too small for it, which then has to be confirmed. */
  press(thing: Pressable, isSure = true): void {
    const role = this.roleOf(thing);
    if (!role || this.#table.busy) return;
    if (role.does === 'tick') return this.#tick(this.ticking?.ticks.get(thing) ?? '');
    if (role.does === 'lift') return this.lift(role.on ? undefined : thing.id);
    const steps = this.#landings.get(thing.id ?? '');
    const willSend = role.does === 'send' || !this.hasTurns;
    if (willSend && !isSure && !role.on) return this.#change({ doubted: thing });
    if (role.does === 'send' || !steps) return this.send(this.offer.get(thing.choice)?.command);

    this.#change({ made: [...this.made, ...steps], lifted: undefined, doubted: undefined });
    const [move, another] = this.#fitting;
    if (move && !another && !move.move.isTurn) this.send(move.move.command);
    else play('step');
  }

  lift(place: string | undefined): void {
    this.#change({ lifted: place, doubted: undefined });
  }

  chooseType(type: string): void {
    this.#progress = { made: [], type: type === this.type ? undefined : type };
  }

  undo(): void {
    if (this.#table.busy) return;
    if (this.doubted) this.#change({ doubted: undefined });
    else this.#change(this.lifted ? { lifted: undefined } : { made: this.made.slice(0, -1) });
  }

  confirm(): void {
    if (!this.canConfirm) return;
    const [move]: (Move | undefined)[] = this.finished;
    if (this.doubted) this.press(this.doubted);
    else this.send(move ? move.command : this.ticking?.commandFor(this.ticked));
  }

  /** The steps stay on show until the next ask takes their place, or the command is refused. */
  send(command: unknown): void {
    if (this.#table.busy) return;
    const question = this.#question;
    void this.#table.act(command).then((isAccepted) => {
      if (!isAccepted && question === this.#question)
        this.#change({ made: [], doubted: undefined });
    });
  }

  /** One tick too many takes the place of the oldest. */
  #tick(tick: string): void {
    const others = this.ticked.filter((it) => it !== tick);
    const all = others.length < this.ticked.length ? others : [...others, tick];
    this.#change({ ticked: all.slice(Math.max(0, all.length - (this.ticking?.most ?? 0))) });
  }

  #change(change: Partial<Progress>): void {
    this.#progress = { ...this.#progress, made: this.made, ...change };
  }
}
