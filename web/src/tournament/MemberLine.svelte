<!-- @component One entrant at a table, with their points there. It takes its size from its parent. -->
<script lang="ts">
  import type { Member } from './pairings';
  import { points } from './points';
  import { words } from './text';

  interface Props {
    name: string;
    /** Undefined where there is no result to show. */
    member: Member | undefined;
    own?: boolean;
  }

  const { name, member, own = false }: Props = $props();
</script>

<div class={{ won: member?.won, own }}>
  <bdi class="clip grow" title={name}>{name}</bdi>
  {#if member?.won}<span class="unseen">{words.tables.through}</span>{/if}
  {#if member?.forfeited}
    <small>{words.tables.forfeit}</small>
  {:else if member && member.points !== null}
    <span class="points">{points(member.points)}</span>
  {/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 0.4em;
    min-width: 0;
  }

  bdi {
    text-align: left;
  }

  .won {
    color: var(--accent);
    font-weight: 700;
  }

  .own bdi {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  small,
  .points {
    flex: none;
  }

  small {
    color: var(--soft);
    font-size: 0.75em;
  }
</style>
