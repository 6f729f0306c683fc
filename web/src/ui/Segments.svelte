<!-- @component A few radio buttons side by side. With a `value` that is none of them, none is on. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    /** The legend is for screen readers alone. */
    bare?: boolean;
    labels: Record<Value, string>;
    value: Value | undefined;
    onpick: (value: Value) => void;
  }

  const { legend, bare = false, labels, value, onpick }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={bare ? 'unseen' : 'label'}>{legend}</legend>
  <div>
    {#each Object.keys(labels) as Value[] as each (each)}
      <label>
        <input
          type="radio"
          class="cover"
          {name}
          checked={each === value}
          onchange={() => onpick(each)}
        />
        {labels[each]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .label {
    margin-bottom: 0.25rem;
  }

  div {
    display: flex;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.25rem;
    padding: 0 0.5rem;
    border-radius: 0.45rem;
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: break-word;
    text-align: center;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--card);
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      text-decoration: underline;
    }
  }
</style>
