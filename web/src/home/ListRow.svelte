<!-- @component A line of a front-page list that leads somewhere: a game's emblem, and lines of text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Link from '../ui/Link.svelte';
  import Emblem from './Emblem.svelte';
  import type { Named } from './shipped';

  interface Props {
    to: string;
    game: Named;
    heading: Snippet;
    /** A word on where it stands. */
    standing: string;
    urgent: boolean;
    children: Snippet;
    /** Controls, which stand below the link. */
    below?: Snippet;
  }

  const { to, game, heading, standing, urgent, children, below }: Props = $props();
</script>

<li>
  <Link {to} class="row">
    <Emblem {game} size={40} />
    <span class="grow lines">
      <span class="row heading">
        {@render heading()}
        <span class={['standing', { urgent }]}>{standing}</span>
      </span>
      {@render children()}
    </span>
  </Link>
  {@render below?.()}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  li > :global(a) {
    gap: 0.75rem;
    margin: 0 -0.5rem;
    padding: 0.55rem 0.5rem;
    border-radius: 0.5rem;
    color: inherit;
    text-decoration: none;
  }

  li > :global(a:hover) {
    background: var(--well);
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .heading {
    flex-wrap: wrap;
    row-gap: 0.1rem;
  }

  .heading > :global(b) {
    font-family: var(--display);
    font-weight: 600;
  }

  .standing {
    margin-left: auto;
    padding: 0.05rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .urgent {
    border-color: transparent;
    background: var(--main);
    color: var(--on-main);
  }
</style>
