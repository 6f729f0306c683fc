<!-- @component The ways into an account that this server has. -->
<script lang="ts">
  import { door, type Way } from '../app/door.svelte';
  import { words } from './text';

  const { onopen }: { onopen?: () => void } = $props();

  const ways: Way[] = $derived(door.closed ? ['signIn'] : ['signUp', 'signIn']);

  function open(way: Way) {
    onopen?.();
    door.way = way;
  }
</script>

<div class="actions">
  {#each ways as way (way)}
    <button type="button" class="button" onclick={() => open(way)}>
      {words[way]}
    </button>
  {/each}
</div>
