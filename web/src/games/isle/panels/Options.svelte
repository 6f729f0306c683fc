<!-- @component Chooses among the desk's options, as the map also can. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import Icon from '../art/Icon.svelte';
  import { text } from '../text';
  import Chip from './Chip.svelte';
  import Chips from './Chips.svelte';
  import type { Desk } from './desk.svelte';

  const { desk }: { desk: Desk } = $props();
  const words = text.prompt;

  const { options, chosen } = $derived(desk);
  /** How many fit in one row on a phone. A place's name is longer than a player's. */
  const mostChips = $derived(options[0]?.brief ? Infinity : options[0]?.squares ? 2 : 3);
</script>

{#if options.length > mostChips}
  <select
    aria-label={words.target}
    value={chosen ? options.indexOf(chosen) : -1}
    onchange={({ currentTarget }) => desk.choose(Number(currentTarget.value))}
  >
    <option value={-1} disabled>{options[0]?.squares ? words.orMap : text.kit.choose}</option>
    {#each options as { label, detail }, nth (nth)}
      <option value={nth}>{label}{detail ? ` · ${detail}` : ''}</option>
    {/each}
  </select>
{:else if options[0]?.label}
  <Chips label={words.target}>
    {#snippet children(name)}
      {#each options as option, nth (nth)}
        <Chip {name} checked={option === chosen} onpick={() => desk.choose(nth)}>
          {#if option.brief}
            {const { label, icon, figure } = $derived(option.brief)}
            <span class="unseen">{option.label} · {option.detail}</span>
            <span class="brief" aria-hidden="true">
              <b>{label}</b>
              <small>
                {#if icon}<Icon name={icon} />{/if}{figure}
              </small>
            </span>
          {:else}
            <span class="mark">
              {#if option.seat !== undefined}<Token seat={option.seat} />{/if}
              {#if option.icon}<Icon name={option.icon} />{/if}
            </span>
            <span class="grow">
              <b class="clip">{option.label}</b><small class="clip">{option.detail}</small>
            </span>
          {/if}
        </Chip>
      {/each}
    {/snippet}
  </Chips>
{/if}

<style>
  b,
  small {
    display: block;
  }

  select {
    height: 2.25rem;
    min-height: 0;
    padding-block: 0;
    font-size: 1rem;
  }

  .mark {
    --icon: 1.15rem;
    --token: 1.15rem;
    display: flex;
  }

  .grow {
    text-align: left;
  }

  .brief {
    --icon: 1rem;
    white-space: nowrap;
  }
</style>
