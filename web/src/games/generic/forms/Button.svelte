<!-- @component A button of the prompt, small enough for three to share a line of a phone. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Face } from '../art/face';
  import Icon from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icons?: Face[];
    /** It is the table's one main action. */
    main?: boolean;
    /** It only keeps its place. */
    idle?: boolean;
    /** It has room to spare. */
    large?: boolean;
  }

  const { icons = [], main, idle, large, children, ...attributes }: Props = $props();
</script>

<button
  type="button"
  class={['button', { main, idle, compact: !large }]}
  data-main-action={main ? '' : undefined}
  {...attributes}
>
  {#each icons as face, nth (nth)}<Icon {face} />{/each}
  {@render children?.()}
</button>

<style>
  .compact {
    flex: 1 1 auto;
    gap: 0.25rem;
    min-width: 2.75rem;
    min-height: 2.5rem;
    padding: 0.2rem 0.45rem;
    font-size: 0.875rem;
  }

  .button.idle {
    opacity: 0.5;
    cursor: default;
  }
</style>
