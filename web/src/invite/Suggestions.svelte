<!-- @component The people whom the player has played with, narrowed by what has been typed. -->
<script lang="ts">
  import { readPlayedWith } from './api';
  import { words } from './text';

  interface Props {
    typed: string;
    /** The names of those who have a seat or an invitation already. */
    taken: readonly (string | null)[];
    onpick: (name: string) => void;
  }

  const { typed, taken, onpick }: Props = $props();

  const MOST = 8;

  const playedWith = readPlayedWith();
  const fold = (name: string | null) => name?.trim().toLowerCase() ?? '';
  const names = $derived(
    (playedWith.value?.people ?? [])
      .map(({ player }) => player.name)
      .filter((name) => fold(name).includes(fold(typed)) && !taken.map(fold).includes(fold(name)))
      .slice(0, MOST),
  );
</script>

{#if names.length}
  <div role="group" aria-label={words.playedWith}>
    {#each names as name (name)}
      <button type="button" class="button small" onclick={() => onpick(name)}>
        <bdi class="clip">{name}</bdi>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  button {
    max-width: 100%;
  }
</style>
