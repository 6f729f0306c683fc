<!-- @component Things to tick, or to pick one of, each with its icon. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import Icon from './Icon.svelte';
  import type { Option } from './names';

  interface Props {
    type: 'checkbox' | 'radio';
    /** What is shown. */
    name: string;
    /** What is read out, if that says more. */
    label?: string;
    hint?: string;
    options: Option[];
    /** The keys of those that are on. */
    on: (string | undefined)[];
    onchange: (key: string, on: boolean) => void;
  }

  const { type, name, label = name, hint, options, on, onchange }: Props = $props();
  const id = $props.id();

  /** Longer names stand beside their icons. */
  const LONGEST_UNDER_ICON = 7;

  const upright = $derived(
    options.length > 2 && options.every((it) => it.icon && it.label.length <= LONGEST_UNDER_ICON),
  );
</script>

<div
  class="field"
  role={type === 'radio' ? 'radiogroup' : 'group'}
  aria-label={label}
  aria-describedby={hint && `${id}-hint`}
>
  <div class="row">
    <span class="label grow" aria-hidden="true">{name}</span>
    {#if hint}<span class="hint" id="{id}-hint" aria-live="polite">{hint}</span>{/if}
  </div>
  <div class={['chips', type, { upright }]} data-repeat>
    {#each options as { key, label, icon, seat, disabled } (key)}
      <label>
        <input
          {type}
          name={id}
          {disabled}
          checked={on.includes(key)}
          onchange={({ currentTarget }) => onchange(key, currentTarget.checked)}
        />
        {#if seat !== undefined}<Token {seat} />{:else if icon}<Icon face={icon} />{/if}
        <bdi>{label}</bdi>
      </label>
    {/each}
  </div>
</div>

<style>
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  label {
    --token: 1.35rem;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-width: 2.75rem;
    min-height: 2.5rem;
    padding: 0.15rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.15;
  }

  .radio:not(.upright) label:has(:global(svg)) {
    flex: 1 1 auto;
  }

  .upright {
    --icon: 1.9rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.1rem, 1fr));

    label {
      flex-direction: column;
      gap: 0.1rem;
      padding: 0.3rem 0;
      font-size: 0.6875rem;
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, var(--card));
  }

  /* Colour alone does not say which are on. */
  label:has(:checked)::after {
    content: '✓' / '';
    position: absolute;
    top: -0.3rem;
    right: -0.2rem;
    width: 1rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--card);
    font-size: 0.7rem;
    line-height: 1rem;
    text-align: center;
    pointer-events: none;
  }

  label:has(:disabled) {
    opacity: 0.4;
  }

  input:disabled {
    cursor: default;
  }
</style>
