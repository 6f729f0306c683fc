<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Glyph from './Glyph.svelte';

  interface Props extends ComponentProps<typeof Glyph> {
    label: string;
    disabled?: boolean;
    onclick: () => void;
  }

  const { name, label, ...rest }: Props = $props();
</script>

<!-- Arrows are meant to be pressed quickly. -->
<button
  class="button"
  data-repeat={name === 'remove' || name === 'more' ? undefined : ''}
  aria-label={label}
  title={label}
  {...rest}
>
  <Glyph {name} />
</button>

<style>
  .button {
    flex: none;
    width: 2.5rem;
    min-height: 2.5rem;
    padding: 0;
  }
</style>
