<script lang="ts">
  import { words as text } from './text';
  import type { Option } from './setup';

  let { fields, options = $bindable() }: { fields: Option[]; options: Record<string, unknown> } =
    $props();
  const id = $props.id();

  let open = $state(false);

  const set = (key: string) => (value: unknown) => (options = { ...options, [key]: value });
</script>

<!-- A browser cannot point at an invalid field that is folded away. -->
<details bind:open oninvalidcapture={() => (open = true)}>
  <summary class="label">{text.setUp.options}</summary>
  {#each fields as field (field.key)}
    {const { key, control } = $derived(field)}
    {const named = $derived({ id: `${id}-${key}`, 'aria-describedby': `${id}-${key}-hint` })}
    <div class="row">
      <div class="grow">
        <label class="label" for={named.id}>{field.title ?? key}</label>
        <p class="hint" id={named['aria-describedby']}>{field.description}</p>
      </div>
      {#if control === 'boolean'}
        <input type="checkbox" {...named} bind:checked={() => options[key] === true, set(key)} />
      {:else if control === 'enum'}
        <select {...named} bind:value={() => options[key], set(key)}>
          {#each field.enum ?? [] as value (value)}<option {value}>{value}</option>{/each}
        </select>
      {:else}
        <input
          type="number"
          required
          min={field.minimum}
          max={field.maximum}
          {...named}
          bind:value={() => options[key], set(key)}
        />
      {/if}
    </div>
  {/each}
</details>

<style>
  summary {
    padding: 0.25rem 0;
    cursor: pointer;
  }

  .row {
    gap: 1rem;
    padding: 0.5rem 0;
    border-bottom: 1px solid var(--line);
  }

  select,
  [type='number'] {
    width: 6.5rem;
  }
</style>
