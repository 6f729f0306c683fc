<!-- @component Asks for a name, unless the guest has one. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { words } from './text';
</script>

{#if !guest.player}
  <label class="field">
    <span class="label">{words.name}</span>
    <input bind:value={guest.name} required autocomplete="nickname" />
  </label>
{/if}
