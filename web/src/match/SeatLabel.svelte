<!-- @component A seat's token, name, standing and clock. Children go under the name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../games/table';
  import { text } from '../text';
  import Token from '../ui/Token.svelte';
  import Clock from './Clock.svelte';

  const { table, seat, children }: { table: Table; seat: number; children?: Snippet } = $props();

  /** The number that tells "Steady 1" from "Steady 2" stays when the name is cut. */
  const [stem, ordinal] = $derived(table.name(seat).split(/(?= \d$)/));
  const deadline = $derived(table.deadline(seat));
  const connected = $derived(table.connected(seat));
  const tag = $derived.by(() => {
    const info = table.seats[seat];
    if (info?.out) return text.seat.out;
    if (info?.stand_in) return text.seat.standIn;
    if (info?.bot) return text.seat.bot;
    if (connected === false) return text.seat.away;
    if (info?.outside_bot) return text.seat.bot;
    return seat === table.seat ? text.seat.you : null;
  });
  const usual = $derived(tag !== text.seat.out && tag !== text.seat.standIn);
</script>

<span class="row label-of-seat">
  <span class="token">
    <Token {seat} />
    {#if connected}
      <span class="light on" role="img" aria-label={text.seat.connected} title={text.seat.connected}
      ></span>
    {:else if connected === false}
      <span class="light"></span>
    {/if}
  </span>
  <span class="grow">
    <span class={['row name', { aboveFacts: children }]}>
      <b><bdi class="clip">{stem}</bdi>{ordinal}</b>
      {#if tag}<span class={['tag', { usual }]}>{tag}</span>{/if}
      {#if deadline}<span class="clock"><Clock {deadline} /></span>{/if}
    </span>
    {@render children?.()}
  </span>
</span>

<style>
  .token {
    position: relative;
    flex: none;
  }

  /* Beside a figure, a hollow light would read as a nought. */
  .light {
    position: absolute;
    bottom: -0.15rem;
    left: 0;
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid var(--soft);
    border-radius: 50%;
    background: var(--card);
    box-shadow: 0 0 0 2px var(--card);
  }

  .on {
    border: 0;
    background: #23a25a;
  }

  .name {
    gap: 0.3rem;
  }

  b {
    display: flex;
    min-width: 0;
    white-space: pre;
  }

  .tag {
    flex: none;
    color: var(--soft);
    font-size: 0.75rem;
  }

  .clock {
    display: flex;
    flex: none;
    margin: -0.2em 0 -0.2em auto;
  }

  /* In a strip of players, a narrow card keeps only what the rest of the screen does not show. */
  @container seat (width < 10rem) {
    .label-of-seat {
      gap: 0.25rem;
    }

    .clock {
      display: none;
    }
  }

  @container seat (width < 8rem) {
    .usual {
      display: none;
    }
  }

  @container seat (width < 6rem) {
    .tag {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @container seat (width < 4.25rem) {
    .label-of-seat {
      flex-direction: column;
      gap: 0.1rem;
    }

    .grow {
      max-width: 100%;
    }

    /* The token alone says who this is, so the light must not cover it. */
    .light {
      inset: 0.1rem auto auto calc(100% + 0.05rem);
      width: 0.45rem;
      height: 0.45rem;
      box-shadow: none;
    }

    .aboveFacts {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
