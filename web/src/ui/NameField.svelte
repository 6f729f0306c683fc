<!-- @component Offers a name to change, until the visitor is a guest. -->
<script lang="ts">
  import { guest, LONGEST_NAME } from '../app/guest.svelte';
  import { words } from './text';
</script>

{#if !guest.player}
  <label class="field">
    <span class="label">{words.name}</span>
    <input bind:value={guest.name} maxlength={LONGEST_NAME} autocomplete="nickname" />
  </label>
{/if}
