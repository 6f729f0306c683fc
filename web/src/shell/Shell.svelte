<!-- @component What every game's table sits in. It fills its parent, and nothing in it scrolls the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ending, Exit as WhyOut, Table } from '../games/table';
  import { text } from '../text';
  import Dialog from '../ui/Dialog.svelte';
  import { getSurroundings } from './context';
  import Exit from './Exit.svelte';
  import { isDeparture, moveInWords } from './lines';
  import Log from './Log.svelte';
  import News from './News.svelte';
  import Players from './Players.svelte';

  interface Props {
    table: Table;
    /** The events that have been shown, if an animation lags behind the table. */
    events?: readonly unknown[];
    /** An animation has yet to show what the end, or going out, would give away. */
    suspense?: boolean;
    ending?: Ending;
    exit?: WhyOut;
    /** Makes each player's card a button. */
    onseat?: (seat: number) => void;
    /** It fills a size container, so `cqw` and `cqh` measure its room. */
    board: Snippet;
    hand?: Snippet;
    prompt: Snippet;
    /** A CSS length that the usual prompts fit in. A taller one takes room from the board. */
    promptHeight?: string;
    /** A board and a hand share the screen, so on a phone the news has a line less. */
    crowded?: boolean;
    /** One short figure under a player's name. */
    seatFacts?: Snippet<[seat: number]>;
    /** More of a player, for wide screens. */
    seatDetails?: Snippet<[seat: number]>;
    /** Beside the board on a wide screen, and else in the log's sheet. */
    details?: Snippet;
  }

  const { table, suspense = false, ...props }: Props = $props();
  const surroundings = getSurroundings();
  const { outcome, talk, notices, caption, handover, covered } = $derived(surroundings());

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let logOpen = $state(false);

  const layout = $derived.by(() => {
    if (width >= 1100 && height >= 520) return 'wide';
    return width >= 540 && width > height * 1.15 ? 'sideways' : 'upright';
  });
  const wide = $derived(layout === 'wide');
  const hasLog = $derived(wide || (layout === 'sideways' && height >= 560));
  const events = $derived(props.events ?? table.events);
  const over = $derived(table.result !== null && !suspense);
  /** In a replay the caption stands for both the news and the prompt. */
  const captioned = $derived(!!caption && !over);
  const onlog = $derived(wide || (hasLog && !props.details) ? undefined : () => (logOpen = true));
  const out = $derived(table.seat !== null && !!table.seats[table.seat]?.out && !suspense);

  /** A resignation that ended the match is the reason, whatever the game makes of the position. */
  const ending = $derived.by(() => {
    const last = table.moves.at(-1);
    const left = last && isDeparture(last) && last.to === table.events.length;
    return { ...props.ending, ...(left && { reason: moveInWords(table, last) }) };
  });
</script>

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class={['shell', { hasLog, captioned, ended: over, crowded: props.crowded }]}
    data-layout={layout}
    style:--prompt-height={props.promptHeight}
  >
    <div class="people">
      <Players
        {table}
        column={wide}
        facts={props.seatFacts}
        details={props.seatDetails}
        onseat={props.onseat}
      />
      {#if wide}
        {@render props.details?.()}
        <div class="talk">{@render talk?.()}</div>
      {/if}
    </div>
    <div class="notices">{@render notices?.()}</div>
    <div class="play">
      <div class="board" data-part="board">{@render props.board()}</div>
      <div class="hand" data-part="hand">{@render props.hand?.()}</div>
    </div>
    <div class="news">
      {#if !captioned}<News {table} {events} most={over ? 0 : height / 4.5} {onlog} />{/if}
      {#if table.problem}
        <p class="refusal card row" role="alert">
          <span class="grow problem">{table.problem}</span>
          <button
            class="button small"
            aria-label={text.close}
            onclick={() => table.dismissProblem()}
          >
            ✕
          </button>
        </p>
      {/if}
    </div>
    <div class={['prompt card', { over }]} data-part="prompt">
      {#if over}
        {@render outcome(ending)}
      {:else if captioned}
        {@render caption?.(onlog)}
      {:else}
        {@render handover?.()}
        {#if out}<Exit {table} exit={props.exit} />{:else if !covered}{@render props.prompt()}{/if}
      {/if}
    </div>
    {#if hasLog}<div class="log"><Log {table} {events} /></div>{/if}
  </div>
</div>

{#if logOpen && !wide}
  <Dialog title={text.news.sheet} onclose={() => (logOpen = false)}>
    <Log {table} {events} />
    {@render props.details?.()}
  </Dialog>
{/if}

<style>
  .frame {
    container-type: size;
    flex: 1;
    height: 100%;
    min-height: 0;
  }

  .shell {
    --gap: 0.3rem;
    --news-height: 3.6rem;
    display: grid;
    grid-template:
      'people' auto
      'play' minmax(min-content, 1fr)
      'news' auto
      'prompt' minmax(0, auto) / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap) max(var(--gap), env(safe-area-inset-bottom));
  }

  @container (height >= 40rem) {
    .shell {
      --news-height: 5.2rem;
      --news-size: 0.875rem;
    }
  }

  .crowded[data-layout='upright'] {
    --news-height: clamp(2.6rem, 8cqh, 5.2rem);
  }

  .people {
    grid-area: people;
    margin-bottom: var(--gap);
  }

  /* A request lies over the players, and a refusal over the news, so that nothing moves for them. */
  .notices {
    z-index: 4;
    grid-area: people;
    height: 0;
  }

  .play {
    display: grid;
    grid-area: play;
    grid-template: minmax(5rem, 1fr) auto / minmax(0, 1fr);
  }

  .board {
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }

  .hand:has(:global(*)) {
    margin-top: var(--gap);
  }

  .news {
    position: relative;
    display: grid;
    grid-area: news;
    margin-block: var(--gap);
  }

  .refusal {
    position: absolute;
    z-index: 3;
    inset: auto 0 0;
    padding: 0.3rem 0.3rem 0.3rem 0.6rem;
    border-color: var(--danger);
    font-size: 0.875rem;
    line-height: 1.2;
  }

  /* A dialog shows both itself. */
  :global(body:has(dialog[open])) :is(.notices, .refusal) {
    display: none;
  }

  .prompt {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: prompt;
    min-height: var(--prompt-height, 9rem);
    max-height: 55cqh;
    padding: 0.5rem 0.6rem;
    overflow: hidden auto;
  }

  .prompt.over {
    max-height: 66cqh;
  }

  .log {
    --log-height: none;
    display: grid;
    grid-area: log;
    grid-template-rows: minmax(0, 1fr);
    overflow: hidden;
    contain: size;
  }

  /* The standings list the players, and need their room. */
  .ended:not([data-layout='wide']) .people {
    display: none;
  }

  .captioned[data-layout='upright'] {
    .news {
      margin-top: 0;
    }

    .prompt {
      min-height: 6.2rem;
    }
  }

  [data-layout='sideways'] {
    grid-template:
      'play people' auto
      'play news' minmax(min-content, 1fr)
      'play prompt' minmax(0, auto) / minmax(0, 1fr) clamp(17rem, 44%, 25rem);
    column-gap: 0.5rem;
    padding-inline: max(var(--gap), env(safe-area-inset-left), env(safe-area-inset-right));

    /* Else the height of a hand would be taken from the prompt beside it. */
    .play {
      contain: size;
    }

    .news {
      margin-top: 0;
    }

    .prompt {
      max-height: calc(100cqh - 7.1rem);
    }

    &.captioned:not(.hasLog) .prompt {
      grid-row: news / prompt;
      min-height: 0;
      max-height: none;
      contain: size;
    }

    &.ended .prompt {
      min-height: 0;
      max-height: calc(100cqh - 4.3rem);
    }

    &.hasLog {
      --news-height: 7rem;
      grid-template-areas: 'play people' 'play log' 'play news' 'play prompt';
      grid-template-rows: auto minmax(0, 1fr) auto minmax(0, auto);

      .news {
        margin-top: var(--gap);
      }

      .prompt {
        max-height: calc(100cqh - 13rem);
      }
    }
  }

  [data-layout='wide'] {
    --gap: 0.5rem;
    --news-height: 6.2rem;
    grid-template:
      'people play prompt' minmax(0, auto)
      'people play news' auto
      'people play log' minmax(0, 1fr) / clamp(14rem, 18vw, 19rem) minmax(0, 1fr) clamp(
        20rem,
        25vw,
        25rem
      );
    column-gap: 0.75rem;
    padding: 0 0.75rem 0.75rem;

    .people {
      display: flex;
      flex-direction: column;
      gap: 0.5rem;
      margin: 0;
      overflow-y: auto;
      contain: size;
    }

    .talk {
      margin-top: auto;
    }

    .notices {
      grid-area: log;
    }

    .prompt {
      min-height: max(var(--prompt-height, 12rem), 8rem);
      max-height: 70cqh;
      padding: 0.9rem 1rem;
    }
  }
</style>
