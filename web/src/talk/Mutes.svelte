<!-- @component Whom to mute, among those who have spoken. -->
<script lang="ts">
  import { type Chat, isMine } from './chat.svelte';
  import { muting } from './muting.svelte';
  import { text } from './text';

  const { chat }: { chat: Chat } = $props();

  const speakers = $derived(
    new Map(chat.lines.filter((it) => !isMine(it)).map(({ player, name }) => [player, name])),
  );
</script>

<div class="field">
  <label class="row">
    <input type="checkbox" bind:checked={muting.everyone} />{text.muteEveryone}
  </label>
  {#each speakers as [player, name] (player)}
    <label class="row">
      <input
        type="checkbox"
        disabled={muting.everyone}
        bind:checked={() => muting.hides(player), (muted) => muting.set(player, muted)}
      />
      <bdi>{text.mutePerson(name)}</bdi>
    </label>
  {/each}
  <p class="hint">{text.muteHint}</p>
</div>

<style>
  div {
    padding: 0.5rem 0.7rem;
    border-radius: 0.6rem;
    background: var(--well);
    font-size: 0.875rem;
  }

  label {
    min-height: 1.75rem;
  }
</style>
