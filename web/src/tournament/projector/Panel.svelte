<!-- @component Standings, tables or a bracket, in the largest type that fits the room it is given. -->
<script lang="ts">
  import type { Tournament } from '../../generated/protocol';
  import Bracket from '../Bracket.svelte';
  import type { Field } from '../field';
  import MemberLine from '../MemberLine.svelte';
  import { points } from '../points';
  import { words } from '../text';
  import type { Panel } from './screens';

  const { tournament, field, panel }: { tournament: Tournament; field: Field; panel: Panel } =
    $props();

  const started = $derived(tournament.round > 0);
  const title = $derived.by(() => {
    if (panel.kind !== 'standings')
      return words.tables[panel.kind === 'tables' ? 'title' : 'bracket'];
    if (tournament.status === 'finished') return words.standings.final;
    return started ? words.standings.title : words.standings.entrants;
  });
</script>

<section aria-label={title}>
  {#if panel.kind !== 'bracket'}<h2>{title}</h2>{/if}
  <div class="room">
    {#if panel.kind === 'bracket'}
      {const boxes = $derived(panel.columns[0]?.boxes.length ?? 1)}
      <div
        class="bracket"
        style:--height={boxes * (tournament.table_size * 1.25 + 0.6) + 1.6}
        style:--width={panel.columns.length * 10}
      >
        <Bracket {tournament} {field} columns={panel.columns} />
      </div>
    {:else if panel.kind === 'standings'}
      <ol
        style:--rows={Math.max(panel.rows, 6)}
        style:--columns={panel.columns}
        style:--row={1.4}
        style:--column={started ? 13 : 9}
      >
        {#each panel.items as { player, name, rank, status, points: score } (player.id)}
          <li class={['entrant', { first: started && rank === 1 && score > 0 }]}>
            {#if started}<span class="number">{rank}</span>{/if}
            <bdi class={['clip grow', { gone: status !== 'active' }]}>{name}</bdi>
            {#if started}<b>{points(score)}</b>{/if}
          </li>
        {/each}
      </ol>
    {:else}
      <ol
        style:--rows={Math.max(panel.rows, Math.floor(6 / panel.lines))}
        style:--columns={panel.columns}
        style:--row={panel.lines * 1.2 + 0.5}
        style:--column={13}
      >
        {#each panel.items as { round, number, members, playing } (`${round} ${number}`)}
          <li class={['table', { playing }]}>
            <span class="number">{members.length > 1 ? number : ''}</span>
            <div class="grow">
              {#each members as member (member.entrant)}
                <MemberLine
                  name={field.get(member.entrant)?.name ?? ''}
                  member={members.length > 1 ? member : undefined}
                />
              {/each}
              {#if members.length === 1}<i>{words.tables.bye}</i>{/if}
            </div>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  h2 {
    padding-bottom: 0.25em;
    color: var(--soft);
    font-size: 1em;
  }

  .room {
    container-type: size;
    flex: 1;
  }

  /* Here and below, heights and widths are in ems, and the type is the largest that they allow. */
  .bracket {
    --least-column: 0px;
    --box: var(--card);
    height: 100%;
    font-size: min(100cqh / var(--height), 100cqw / var(--width), 9cqh);
  }

  ol {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 0.1em 0.6em;
    height: 100%;
    font-size: min(
      100cqh / var(--rows) / var(--row),
      100cqw / var(--columns) / var(--column),
      9cqh
    );
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--card);
  }

  bdi {
    text-align: left;
  }

  b,
  .number {
    flex: none;
    white-space: nowrap;
  }

  .number {
    min-width: 2ch;
    color: var(--soft);
    text-align: right;
  }

  .first {
    background: var(--notice);
    font-weight: 700;
  }

  .first .number {
    color: inherit;
  }

  .gone,
  i {
    color: var(--soft);
  }

  .gone {
    text-decoration: line-through;
  }

  .playing {
    box-shadow: inset 0.2em 0 var(--accent);
  }
</style>
