<!-- @component After a tournament's match: what is next for its player, with a chime for a new table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { play } from '../ui/sound.svelte';
  import { Feed } from './feed.svelte';
  import { fieldOf } from './field';
  import OwnPart from './OwnPart.svelte';
  import { matchOf } from './situation';

  interface Props {
    id: string;
    /** The match that is over, at least for this player. */
    after: string;
    /** It shows nothing until there is a table to go to. */
    whenReady: boolean;
  }

  const { id, after, whenReady }: Props = $props();
  const feed = new Feed(untrack(() => id));

  const tournament = $derived(
    feed.value && {
      ...feed.value,
      tables: feed.value.tables.filter((it) => it.result || it.match !== after),
    },
  );
  const next = $derived(tournament && matchOf(tournament, guest.player?.id));

  $effect(() => {
    if (next) untrack(() => play('turn'));
  });
</script>

{#if tournament && (next || !whenReady)}
  <OwnPart {feed} {tournament} field={fieldOf(tournament)} brief />
{/if}
