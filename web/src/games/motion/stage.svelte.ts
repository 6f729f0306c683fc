import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { prefersReducedMotion } from 'svelte/motion';
import { play } from '../../ui/sound.svelte';
import type { Table } from '../table';
import type { Acting, Beat, Staged } from './beats';
import { type Latest, Queue } from './queue';

/** The match as it is being shown, a little behind the table. Make it as a component starts. */
export class Stage<Game extends Staged> {
  beat: Beat<Game>;
  suspense = $state(false);
  readonly view: Game['view'];
  readonly events: readonly Game['event'][];

  readonly #queue: Queue<Game>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: () => Table<Game>, acting: Acting<Game>) {
    const latest = (): Latest<Game> => {
      const { view, events, ask } = table();
      return { view, events, asked: ask?.optional === false };
    };
    this.#queue = new Queue(latest(), acting);
    this.beat = $state.raw(this.#queue.beat);
    this.view = $derived(this.beat.view);
    const told = $derived(this.beat.told);
    this.events = $derived(table().events.slice(0, told));

    let wasSeated = table().seat !== null;
    $effect.pre(() => {
      const news = latest();
      // When a shared screen is covered or shown, no beat of the other viewer's may play on.
      const isSeated = table().seat !== null;
      if (isSeated !== wasSeated) this.#queue.restart(news);
      wasSeated = isSeated;
      untrack(() => this.#take(news));
    });
    $effect(() =>
      on(document, 'visibilitychange', () => {
        this.#queue.skip();
        this.#show();
      }),
    );
    $effect(() => () => clearTimeout(this.#timer));
  }

  #take(news: Latest<Game>): void {
    this.#queue.take(news, performance.now());
    if (document.hidden || prefersReducedMotion.current) {
      // Stillness need not be silence: the news keeps its first sound.
      const { cue } = this.#queue.beat;
      if (cue && !document.hidden) play(cue);
      this.#queue.skip();
    }
    this.#show();
  }

  #show(): void {
    const { beat, until, suspense } = this.#queue;
    if (beat !== this.beat && beat.cue) play(beat.cue);
    this.beat = beat;
    this.suspense = suspense;
    clearTimeout(this.#timer);
    if (until === null) return;
    this.#timer = setTimeout(() => {
      this.#queue.advance(performance.now());
      this.#show();
    }, until - performance.now());
  }
}
