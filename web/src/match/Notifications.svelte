<script lang="ts">
  import { text } from '../text';
  import { notifier } from './notifier.svelte';

  const words = text.notify;
  const standing = $derived(notifier.on ? 'on' : notifier.permission);
</script>

<h3>{words.title}</h3>
<p class="hint" role="status">{words.states[standing === 'granted' ? 'default' : standing]}</p>
{#if standing !== 'unsupported'}
  <button class="button" onclick={() => notifier.turn(!notifier.on)}>
    {notifier.on ? words.turnOff : words.turnOn}
  </button>
{/if}
