<!-- @component What it means to have no account on this server, and the ways to one. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import Doors from './Doors.svelte';
  import { words } from './text';

  const { onopen }: { onopen?: () => void } = $props();
</script>

{#if door.barred}
  <p class="callout">{words.barred}</p>
{:else}
  <p class="hint">{door.closed ? words.closed : words.aboutGuests}</p>
{/if}
<Doors {onopen} />
