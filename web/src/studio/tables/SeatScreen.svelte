<!-- @component One viewer's table in its frame, and who plays that seat. -->
<script lang="ts">
  import type { Played } from '../../generated/studio';
  import Token from '../../ui/Token.svelte';
  import { getBench } from '../context';
  import { messageFrom, type FromTable, type ToTable } from './messages';
  import { sightOf } from './sights';
  import type { Screen } from './sizes';

  interface Props {
    /** Null for the spectator. */
    seat: number | null;
    size: Screen;
    scale: number;
    /** It is brought into view when it becomes so, and when the `room`'s area changes. */
    isDue: boolean;
    room: number;
  }

  const { seat, size, scale, isDue, room }: Props = $props();
  const { match } = getBench();

  let whole = $state<HTMLElement>();
  let frame = $state<HTMLIFrameElement>();
  /** How often the frame's page has loaded. */
  let loads = $state(0);

  const name = $derived(match.nameOf(seat));
  const isAwaited = $derived(seat !== null && !!match.position?.waiting.includes(seat));

  const tell = (message: ToTable) => frame?.contentWindow?.postMessage(message, origin);

  $effect(() => {
    if (loads && match.rules) tell({ type: 'rules', rules: match.rules });
  });

  $effect(() => {
    const sight = loads ? sightOf(match, seat) : null;
    if (sight) tell({ type: 'sight', sight });
  });

  $effect(() => {
    // A table's buttons are at its foot.
    if (isDue && room) whole?.scrollIntoView({ block: 'end', inline: 'nearest' });
  });

  async function play(action: Played) {
    const outcome = await match.send({ type: 'play', at: match.at, action });
    const refusal = outcome?.refused ?? null;
    tell({ type: 'answered', accepted: !!outcome && !refusal, refusal });
  }

  function onmessage(event: MessageEvent) {
    const message = messageFrom<FromTable>(frame?.contentWindow, event);
    if (message?.type === 'ready') loads += 1;
    else if (message?.type === 'key') dispatchEvent(new KeyboardEvent('keydown', message.press));
    else if (message?.type === 'answer' || message?.type === 'resign') {
      if (seat !== null) void play({ ...message, seat });
    }
  }
</script>

<svelte:window {onmessage} />

<section
  aria-label={name}
  class={{ isAwaited }}
  style:width="{size.width * scale}px"
  bind:this={whole}
>
  <header class="row">
    {#if seat !== null}<Token {seat} />{/if}
    <b class="grow clip">{name}</b>
    {#if seat !== null}
      <select
        aria-label="Who plays {name}"
        value={match.branch?.bots[seat] ?? ''}
        onchange={(it) => match.send({ type: 'hand', seat, bot: it.currentTarget.value || null })}
      >
        <option value="">You</option>
        {#each match.rules?.info.bots ?? [] as bot (bot)}<option>{bot}</option>{/each}
      </select>
    {/if}
  </header>
  <div class="glass" style:height="{size.height * scale}px">
    <iframe
      title={name}
      src="table.html"
      width={size.width}
      height={size.height}
      style:transform="scale({scale})"
      bind:this={frame}
    ></iframe>
  </div>
</section>

<style>
  section {
    scroll-margin: 0 10px;
  }

  header {
    --token: 1.1rem;

    gap: 0.3rem;
    height: 30px;
  }

  select {
    width: auto;
    height: 1.5rem;
    padding: 0 0.2rem;
    border-radius: 0.35rem;
    font-size: 0.8125rem;
  }

  .glass {
    overflow: clip;
    border-radius: 0.6rem;
    outline: 1px solid var(--line);
  }

  .isAwaited .glass {
    outline: 3px solid var(--accent);
  }

  iframe {
    display: block;
    border: 0;
    transform-origin: 0 0;
  }
</style>
