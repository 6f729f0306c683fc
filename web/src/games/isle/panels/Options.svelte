<!-- @component Chooses among the desk's options, as the map also can. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import Icon from '../art/Icon.svelte';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';

  const { desk }: { desk: Desk } = $props();
  const words = text.prompt;
  const name = $props.id();

  /** More would not fit in one row on a phone, unless they are brief. */
  const MOST_CHIPS = 3;
  const { options, chosen } = $derived(desk);
</script>

{#if options.length > MOST_CHIPS && !options[0]?.brief}
  <select
    aria-label={words.target}
    value={chosen ? options.indexOf(chosen) : -1}
    onchange={({ currentTarget }) => desk.choose(Number(currentTarget.value))}
  >
    <option value={-1} disabled>{words.orMap}</option>
    {#each options as { label, detail }, nth (nth)}
      <option value={nth}>{label}{detail ? ` · ${detail}` : ''}</option>
    {/each}
  </select>
{:else if options[0]?.label}
  <div role="radiogroup" aria-label={words.target}>
    {#each options as option, nth (nth)}
      <label class={['row', { brief: option.brief }]}>
        <input
          type="radio"
          class="cover"
          {name}
          checked={option === chosen}
          onchange={() => desk.choose(nth)}
        />
        {#if option.brief}
          {const { label, icon, figure } = $derived(option.brief)}
          <span class="unseen">{option.label} · {option.detail}</span>
          <b aria-hidden="true">{label}</b>
          <small aria-hidden="true">
            {#if icon}<Icon name={icon} />{/if}{figure}
          </small>
        {:else}
          {#if option.seat !== undefined}<Token seat={option.seat} />{/if}
          {#if option.icon}<Icon name={option.icon} />{/if}
          <span class="grow">
            <b>{option.label}</b><small>{option.detail}</small>
          </span>
        {/if}
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.25rem;
  }

  label {
    --icon: 1.25rem;
    --token: 1.25rem;
    position: relative;
    gap: 0.25rem;
    min-height: 2.5rem;
    padding: 0.15rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    font-size: 0.8125rem;
    line-height: 1.1;
    text-align: left;
  }

  input {
    z-index: 1;
  }

  label:has(:checked) {
    border-color: var(--ink);
    outline: 1px solid var(--ink);
    background: var(--notice);
  }

  b,
  small {
    display: block;
    overflow-wrap: anywhere;
  }

  select {
    min-height: 2.5rem;
    padding-block: 0;
  }

  .brief {
    --icon: 1rem;
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding-inline: 0;
    text-align: center;
  }
</style>
