<!-- @component A knockout's rounds from left to right. It takes its size from its parent's type. -->
<script lang="ts">
  import type { Tournament } from '../generated/protocol';
  import type { Field } from './field';
  import MemberLine from './MemberLine.svelte';
  import type { BracketColumn } from './pairings';
  import { roundName } from './stage';
  import { words } from './text';

  interface Props {
    tournament: Tournament;
    field: Field;
    columns: BracketColumn[];
    /** The entrant at this screen. */
    own?: number;
  }

  const { tournament, field, columns, own }: Props = $props();
  const id = $props.id();
</script>

<div class="bracket">
  {#each columns as { round, boxes, joined } (round)}
    <div class={['round', { joined }]}>
      <h3 id="{id}-{round}" class="clip">{roundName(tournament, round)}</h3>
      <ol aria-labelledby="{id}-{round}">
        {#each boxes as { entrants, pairing }, place (place)}
          <li>
            <div class={['box', { playing: pairing?.playing }]}>
              {#each entrants as entrant, seat (seat)}
                {#if entrant === undefined}
                  <p class="clip">{words.tables.undecided}</p>
                {:else}
                  <MemberLine
                    name={field.get(entrant)?.name ?? ''}
                    member={entrants.length > 1 ? pairing?.members[seat] : undefined}
                    own={entrant === own}
                  />
                {/if}
              {/each}
              {#if entrants.length === 1}<p>{words.tables.bye}</p>{/if}
            </div>
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .bracket {
    --gap: 1.2em;
    --stroke: max(1px, 0.07em) solid var(--soft);
    display: grid;
    grid-auto-columns: minmax(var(--least-column, 9em), 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
    height: 100%;
    line-height: 1.25;
  }

  .round,
  ol {
    display: flex;
    flex-direction: column;
  }

  h3 {
    flex: none;
    padding-bottom: 0.25em;
    color: var(--soft);
    font-size: 1em;
  }

  ol,
  li {
    flex: 1;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    padding: 0.12em 0;
  }

  .box {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0.1em 0.45em;
    border: max(1px, 0.05em) solid var(--line);
    border-radius: 0.35em;
    background: var(--box, var(--well));
  }

  .playing {
    border-color: var(--accent);
  }

  p {
    color: var(--soft);
    font-style: italic;
  }

  /* A fork from the middles of the two boxes before, and a stem from it to this one. */
  .joined li::before,
  .joined li::after {
    position: absolute;
    box-sizing: border-box;
    width: calc(var(--gap) / 2);
    content: '';
  }

  .joined li::before {
    inset: 25% auto 25% calc(-1 * var(--gap));
    border: var(--stroke);
    border-left: 0;
  }

  .joined li::after {
    top: 50%;
    right: 100%;
    border-top: var(--stroke);
  }
</style>
