<!-- @component The viewer's own dice. While they are covered, their faces are not in the page. -->
<script lang="ts">
  import { ignoreHeld, isEcho } from '../press';
  import Die from './Die.svelte';
  import { text } from './text';

  interface Props {
    title: string;
    dice: number[];
    covered: boolean;
    isMainAction: boolean;
    /** Only a shared screen has a cover to lift. */
    toggle?: () => void;
  }

  const { title, dice, covered, isMainAction, toggle }: Props = $props();
  const sorted = $derived(dice.toSorted());
</script>

<section aria-label={title}>
  <h3 class="clip">{title}</h3>
  <p role="img" aria-label={covered ? text.covered : text.showing(sorted)}>
    {#each sorted as face, nth (nth)}<Die face={covered ? undefined : face} />{/each}
  </p>
  {#if toggle}
    <button
      class={['button small', { main: isMainAction }]}
      data-main-action={isMainAction ? '' : undefined}
      onclick={(click) => isEcho(click) || toggle()}
      onkeydown={ignoreHeld}
    >
      {covered ? text.show : text.cover}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: 0.5rem;
  }

  h3 {
    max-width: 100%;
  }

  p {
    --die: min(2.75rem, 11.5vw);
    display: flex;
    gap: 0.4rem;
  }
</style>
