// What a page keeps in sight while a dialog covers it.

import type { Snippet } from 'svelte';

interface Banner {
  top: Snippet;
  /** The page's last refusal. */
  problem: string | null;
}

let source = $state.raw<() => Banner | undefined>();

export const currentBanner = (): Banner | undefined => source?.();

/** Call it as a page's component starts. It lasts as long as that does. */
export function provideBanner(provide: () => Banner | undefined): void {
  $effect(() => {
    source = provide;
    return () => (source = undefined);
  });
}
