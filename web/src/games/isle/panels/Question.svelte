<!--
@component The frame of every prompt. Its buttons share the bottom row equally, so a label that
changes moves none of them. What declines or goes back is always first, and what commits is last.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    children?: Snippet;
    /** They rest on the buttons, so words that grow or shrink above them do not move them. */
    fields?: Snippet;
    actions: Snippet;
    /** Two buttons to a row, for labels that may be long. */
    paired?: boolean;
  }

  const { title, children, fields, actions, paired }: Props = $props();
</script>

<div class="body">
  {#if title}<h2>{title}</h2>{/if}
  {@render children?.()}
</div>
{@render fields?.()}
<div class={['buttons', { paired }]}>{@render actions()}</div>

<style>
  .body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.15rem;
  }

  h2 {
    font-size: 1.0625rem;
    line-height: 1.15;
  }

  .body :global(.hint) {
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  .body :global(.link) {
    color: var(--accent);
    text-decoration: underline;
  }

  .buttons {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.35rem;
    background: var(--card);
  }

  .paired {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-flow: row;
  }

  .buttons > :global(.button) {
    padding: 0.15rem 0.3rem;
    font-size: 0.9375rem;
    line-height: 1.1;
  }

  @media (height < 24rem) {
    h2 {
      font-size: 0.9375rem;
    }

    .body :global(.hint) {
      font-size: 0.75rem;
      line-height: 1.15;
    }

    .buttons > :global(.button) {
      min-height: 2.25rem;
      padding-block: 0;
      font-size: 0.8125rem;
    }
  }
</style>
