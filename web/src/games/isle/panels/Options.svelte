<!-- @component Chooses among the desk's options, as the map also can. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import Icon from '../art/Icon.svelte';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';

  const { desk }: { desk: Desk } = $props();
  const words = text.prompt;
  const name = $props.id();

  /** More would push the map off a phone. */
  const MOST_CHIPS = 6;
  const { options, chosen } = $derived(desk);
</script>

{#if options.length > MOST_CHIPS}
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
      <label class="row">
        <input
          type="radio"
          class="cover"
          {name}
          checked={option === chosen}
          onchange={() => desk.choose(nth)}
        />
        {#if option.seat !== undefined}<Token seat={option.seat} />{/if}
        {#if option.icon}<Icon name={option.icon} />{/if}
        <span class="grow">
          <b class="clip">{option.label}</b><small class="clip">{option.detail}</small>
        </span>
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.3rem;
  }

  label {
    position: relative;
    gap: 0.35rem;
    min-height: 2.5rem;
    padding: 0.2rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    font-size: 0.875rem;
    line-height: 1.15;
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
  }
</style>
