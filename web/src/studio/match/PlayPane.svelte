<!-- @component The tables, with what starts a match above them and the timeline below. -->
<script lang="ts">
  import { recall, remember } from '../../app/storage';
  import { language, LANGUAGES } from '../../text/language';
  import Confirm from '../../ui/Confirm.svelte';
  import { messageOf } from '../api';
  import { getBench } from '../context';
  import Tables from '../tables/Tables.svelte';
  import { SIZES, type Size } from '../tables/sizes';
  import { counted } from '../ui/task.svelte';
  import NewMatch from './NewMatch.svelte';
  import Notices from './Notices.svelte';
  import Timeline from './Timeline.svelte';
  import { readDice } from './words';

  const { match } = getBench();

  let size = $state(Object.keys(SIZES).find((it) => it === recall('studio.size')) ?? 'phone');
  let tongue = $state<string>(language);
  let dialog = $state<'new' | 'discard' | null>(null);
  const onclose = () => (dialog = null);

  const branches = $derived(match.branch?.all.toSorted((a, b) => b.id - a.id) ?? []);
  const dice = $derived(match.position?.dice.join(' ') ?? '');

  function setDice(text: string) {
    try {
      void match.send({ type: 'set_dice', results: readDice(text) });
    } catch (error) {
      match.trouble = { message: messageOf(error), place: null, traceback: [] };
    }
  }
</script>

<section class="pane" aria-label="Play">
  {#if match.branch && match.rules}
    <div class="bar">
      <button class="button small" onclick={() => (dialog = 'new')}>New match</button>
      {#if branches.length > 1}
        <select
          class="branches"
          aria-label="Match"
          value={match.branch.id}
          onchange={(it) => match.send({ type: 'choose', branch: Number(it.currentTarget.value) })}
        >
          {#each branches as { id, title, moves } (id)}
            <option value={id}>{id}. {title} ({counted(moves, 'move')})</option>
          {/each}
        </select>
        <button class="button small quiet" onclick={() => (dialog = 'discard')}>Discard</button>
      {/if}
      <span class="grow"></span>
      <label>
        Next dice
        <input
          size="4"
          placeholder="any"
          title="What the next throws show, such as 6 6"
          value={dice}
          disabled={!match.position || !!match.branch.pause}
          onchange={(it) => setDice(it.currentTarget.value)}
        />
      </label>
      <select aria-label="Screen" bind:value={size} onchange={() => remember('studio.size', size)}>
        {#each Object.entries(SIZES) as [key, { name }] (key)}
          <option value={key}>{name}</option>
        {/each}
      </select>
      <select
        aria-label="Language of the tables"
        bind:value={() => tongue, (it) => (remember('language', it), (tongue = it))}
      >
        {#each Object.entries(LANGUAGES) as [key, { name, tag }] (key)}
          <option value={key} lang={tag}>{name}</option>
        {/each}
      </select>
    </div>
  {/if}
  <Notices onnew={() => (dialog = 'new')} />
  <!-- A table reads its language as it loads. -->
  {#key tongue}<Tables size={SIZES[size as Size]} />{/key}
  {#if match.branch}<Timeline />{/if}
</section>

{#if dialog === 'new' && match.rules && match.branch}
  <NewMatch rules={match.rules} last={match.branch} {onclose} />
{:else if dialog === 'discard'}
  <Confirm
    title="Discard this match?"
    body="Its moves cannot be brought back."
    yes="Discard"
    no="Keep it"
    onconfirm={() => match.send({ type: 'discard' })}
    {onclose}
  />
{/if}

<style>
  .bar .branches {
    max-width: 9rem;
  }
</style>
