<!-- @component Offers a visitor a name to change. It stays if a refused try has made them a guest. -->
<script lang="ts">
  import { guest, LONGEST_NAME } from '../app/guest.svelte';
  import { words } from './text';

  /** It is offered to a guest too, who may have become one without being asked for a name. */
  const { always = false }: { always?: boolean } = $props();

  let wasVisitor = $state(false);

  $effect.pre(() => {
    if (!guest.player) wasVisitor = true;
  });

  $effect(() => () => (guest.typedName = undefined));
</script>

{#if (always || wasVisitor) && !guest.hasAccount}
  <label class="field">
    <span class="label">{words.name}</span>
    <input
      bind:value={() => guest.typedName ?? guest.name, (name) => guest.typeName(name)}
      maxlength={LONGEST_NAME}
      autocomplete="nickname"
    />
  </label>
{/if}
