<script lang="ts">
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { address } from '../app/address';
  import { router } from '../app/router.svelte';

  interface Props extends HTMLAnchorAttributes {
    to: string;
    /** Called when it is followed in this tab. */
    onfollow?: () => void;
  }

  const { to, onfollow, children, ...rest }: Props = $props();

  function follow(click: MouseEvent) {
    if (click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    router.go(to);
    onfollow?.();
  }
</script>

<a href={address(to)} onclick={follow} {...rest}>{@render children?.()}</a>
