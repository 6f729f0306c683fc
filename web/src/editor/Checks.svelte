<!-- @component Every remark of the server, each leading to its place, and the bots' trial. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { wordsOf, type Locate } from './remarks';
  import { useSession } from './session.svelte';
  import { words } from './text';
  import Trial from './Trial.svelte';

  const { locate, isShown }: { locate: Locate; isShown: boolean } = $props();
  const session = useSession();

  /** One broken road can cut off every square, and the map marks them all. */
  const MOST_OF_A_KIND = 3;

  let root: HTMLElement;

  const kinds = $derived.by(() => {
    const all = isShown ? session.remarks : [];
    const kindOf = (it: (typeof all)[number]) => it.key ?? it.message;
    return [...new Set(all.map(kindOf))].map((kind) => all.filter((it) => kindOf(it) === kind));
  });

  async function go(show: () => void) {
    show();
    await tick();
    const panel = root.closest('[data-panel]');
    const field = panel?.querySelector<HTMLElement>('[aria-invalid="true"]');
    (field ?? panel?.querySelector<HTMLElement>('select, button:enabled'))?.focus();
  }
</script>

<div class="stack" bind:this={root}>
  {#if session.verdict && !session.verdict.mistakes.length}<p>{words.sound}</p>{/if}
  {#if kinds.length}
    <ul class="field" aria-label={words.remarksLabel}>
      {#each kinds as remarks, kind (kind)}
        {#each remarks.slice(0, MOST_OF_A_KIND) as remark, nth (nth)}
          {const place = $derived(locate(remark.path.split('.')))}
          <li class={{ mistake: remark.isMistake }}>
            {#if place}
              <button onclick={() => go(place.show)}><bdi>{place.label}</bdi></button>
            {/if}
            {wordsOf(remark)}
            {#if nth === MOST_OF_A_KIND - 1 && remarks.length > MOST_OF_A_KIND}
              {words.moreAlike(remarks.length - MOST_OF_A_KIND)}
            {/if}
          </li>
        {/each}
      {/each}
    </ul>
  {/if}
  <Trial />
</div>

<style>
  li {
    padding: 0.3rem 0.6rem;
    border-left: 4px solid #d99a1c;
    border-radius: 0.3rem;
    background: var(--well);
    font-size: 0.875rem;
  }

  .mistake {
    border-color: var(--danger);
  }

  button {
    display: block;
    min-height: 1.75rem;
    color: var(--accent);
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
  }
</style>
