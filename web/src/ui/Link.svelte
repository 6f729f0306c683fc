<script lang="ts">
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { address } from '../app/address';
  import { router } from '../app/router.svelte';

  const { to, children, ...rest }: { to: string } & HTMLAnchorAttributes = $props();

  function follow(click: MouseEvent) {
    if (click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    router.go(to);
  }
</script>

<a href={address(to)} onclick={follow} {...rest}>{@render children?.()}</a>
