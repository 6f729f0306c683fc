<!-- @component For a player who is out of a match that goes on: why, their place, and what next. -->
<script lang="ts">
  import type { Exit, Table } from '../games/table';
  import { text } from '../text';
  import Link from '../ui/Link.svelte';
  import { isDeparture, moveInWords } from './lines';
  import { useOnward } from './onward';

  const { table, exit }: { table: Table; exit?: Exit } = $props();
  const words = text.exit;
  const provided = useOnward();
  const onward = $derived(provided?.());

  const departures = $derived(table.moves.filter(isDeparture));
  const own = $derived(departures.find(({ seat }) => seat === table.seat));
  const reason = $derived((own && moveInWords(table, own)) ?? exit?.reason);
  /** Without the game's word, the place is known only if all who are out have resigned. */
  const place = $derived.by(() => {
    const known = own && departures.length === table.seats.filter(({ out }) => out).length;
    return exit?.place ?? (known ? table.seats.length - departures.indexOf(own) : undefined);
  });
</script>

<section class="field" aria-label={words.title}>
  <h2>{place ? words.placed(place, table.seats.length) : words.title}</h2>
  <p>{reason}</p>
  <p class="hint">{words.watch}</p>
  {#if onward}{@render onward()}{:else}<Link to="" class="button">{text.result.again}</Link>{/if}
</section>

<style>
  section {
    text-align: center;
  }
</style>
