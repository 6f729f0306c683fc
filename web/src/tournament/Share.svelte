<!-- @component A tournament's link and QR code, and the line with which a bot joins it. -->
<script lang="ts">
  import { root } from '../app/address';
  import type { Tournament } from '../generated/protocol';
  import QrCode from '../room/QrCode.svelte';
  import { words as room } from '../room/text';
  import CopyField from '../ui/CopyField.svelte';
  import { TournamentLink } from './link.svelte';
  import { takesEntries } from './situation';
  import { words as all } from './text';

  const { tournament }: { tournament: Tournament } = $props();
  const id = $props.id();
  const words = all.share;
  const link = new TournamentLink();

  const target = $derived(link.to(tournament.id));
  const url = $derived(target?.url);
  const open = $derived(takesEntries(tournament));
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{open ? words.title : words.watch}</h2>
  {#if url}<CopyField label={words.link} value={url} />{/if}
  {#if url && open}
    <div class="row scan">
      <QrCode content={url} label={room.qr} />
      <p class="grow hint">
        {#if target?.shared}
          {tournament.rated || tournament.roster_only ? words.scanAccounts : words.scan}
        {:else}
          {room.onlyHere} <code>--listen 0.0.0.0:{root.port || 8080}</code>
        {/if}
      </p>
    </div>
    <details>
      <summary class="label">{words.bots}</summary>
      <div class="stack">
        <CopyField label="Python" value={`bot.play_tournament("${url}")`} />
        <CopyField label="Rust" value={`bot.play_tournament("${url}").await?;`} />
      </div>
    </details>
  {/if}
</section>

<style>
  .scan {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 1rem;
  }

  .scan > .grow {
    flex-basis: 7rem;
  }

  code {
    display: block;
  }

  summary {
    padding: 0.4rem 0;
    color: var(--accent);
    cursor: pointer;
  }
</style>
