<!-- @component A number that is changed one at a time. The keyboard stops only on the number. -->
<script lang="ts">
  import type { Face } from '../art/face';
  import { clamp, type NumberField } from './fields';
  import Icon from './Icon.svelte';
  import { text } from './text';

  interface Props {
    field: NumberField;
    value: number;
    /** What is shown. */
    name: string;
    /** What is read out, which also says whose or what it is. */
    label: string;
    icon: Face | undefined;
    /** A narrow column, in which the icon is part of the button that adds one. */
    upright: boolean;
    /** Its most is shown, since that is likely what the player holds. */
    outOf: boolean;
    onchange: (value: number) => void;
  }

  const { field, value, name, label, icon, upright, outOf, onchange }: Props = $props();
  const { min, max } = $derived(field);

  /** A screen reader that is on a button does not hear the number change. */
  let announced = $state('');

  function step(by: number) {
    const next = clamp(field, value + by);
    announced = `${label} ${next}`;
    onchange(next);
  }

  function keydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const targets: Record<string, number> = {
      ArrowUp: value + 1,
      ArrowRight: value + 1,
      ArrowDown: value - 1,
      ArrowLeft: value - 1,
      Home: min,
      End: max,
    };
    const target = /^\d$/.test(event.key) ? Number(event.key) : targets[event.key];
    if (target !== undefined) onchange(clamp(field, target));
    else if (event.key !== 'Enter') return;
    else if (!event.repeat) event.currentTarget.closest('form')?.requestSubmit();
    event.preventDefault();
    event.stopPropagation();
  }
</script>

{#snippet button(by: 1 | -1, limit: number)}
  <button
    type="button"
    class={by > 0 ? 'more' : 'fewer'}
    tabindex="-1"
    aria-label={by > 0 ? text.more(label) : text.fewer(label)}
    aria-disabled={value === limit}
    onclick={() => step(by)}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={by > 0 ? 'M3 8h10M8 3v10' : 'M3 8h10'} />
    </svg>
  </button>
{/snippet}

<div
  class={['stepper', upright ? 'upright' : 'level', { some: value > min, fixed: min === max }]}
  data-repeat
>
  <span class="what" aria-hidden="true">
    {#if icon}<Icon face={icon} />{/if}
    <span class={['name', { clip: upright, only: !icon }]}>{name}</span>
  </span>
  {@render button(-1, min)}
  <span
    role="spinbutton"
    tabindex="0"
    aria-label={label}
    aria-valuemin={min}
    aria-valuemax={max}
    aria-valuenow={value}
    aria-disabled={min === max}
    onkeydown={keydown}
  >
    {value}{#if outOf}<small>/{max}</small>{/if}
  </span>
  {@render button(1, max)}
  <span class="unseen" aria-live="polite">{announced}</span>
</div>

<style>
  .stepper {
    position: relative;
    display: grid;
    user-select: none;
  }

  .what {
    display: flex;
    align-items: center;
    min-width: 0;
    font-weight: 600;
  }

  [role='spinbutton'] {
    border-radius: 0.4rem;
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }

  small {
    color: var(--soft);
    font-size: 0.75rem;
    font-weight: 400;
  }

  button {
    display: grid;
    place-items: center;
    color: var(--accent);
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button[aria-disabled='true'] svg {
    opacity: 0.25;
  }

  button:active:not([aria-disabled='true']) {
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }

  svg {
    width: 1rem;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2.4;
  }

  .level {
    --icon: 1.9rem;
    grid-template-columns: minmax(0, 1fr) 2.75rem 2.25rem 2.75rem;
    align-items: center;

    .what {
      gap: 0.4rem;
      padding-right: 0.4rem;
      font-size: 0.875rem;
    }

    button {
      height: 2.75rem;
      border: 1px solid var(--line);
      border-radius: 0.6rem;
      background-color: var(--well);
    }
  }

  .upright {
    --icon: 1.9rem;
    grid-template: 3.1rem 1.35rem 2.25rem / minmax(0, 1fr);
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);

    &.some {
      border-color: var(--accent);
      box-shadow: inset 0 0 0 1px var(--accent);
      background: color-mix(in srgb, var(--accent) 12%, var(--card));
    }

    &.fixed {
      opacity: 0.45;
    }

    &:not(.some) [role='spinbutton'] {
      color: var(--soft);
    }

    .what {
      grid-area: 1 / 1;
      flex-direction: column;
      justify-content: center;
      padding: 0.2rem 0.1rem 0;
      font-size: 0.6875rem;
      line-height: 1.25;
    }

    .name {
      max-width: 100%;
    }

    .name.only {
      max-height: 2lh;
      font-size: 0.75rem;
      text-align: center;
      white-space: normal;
    }

    [role='spinbutton'] {
      grid-area: 2 / 1;
      line-height: 1.1;
      pointer-events: none;
    }

    .more {
      z-index: 1;
      grid-area: 1 / 1 / 3;
      place-items: start end;
      padding: 0.1rem;
      border-radius: 0.55rem 0.55rem 0 0;

      svg {
        width: 1.1rem;
        padding: 0.15rem;
        border-radius: 50%;
        background: var(--accent);
        color: var(--card);
      }
    }

    .fewer {
      grid-area: 3 / 1;
      border-top: 1px solid var(--line);
      border-radius: 0 0 0.55rem 0.55rem;
    }
  }
</style>
