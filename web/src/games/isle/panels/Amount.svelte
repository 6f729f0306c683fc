<!-- @component A whole number from 1 to `most`, by slider or by typing. An empty field is null. -->
<script lang="ts">
  interface Props {
    label: string;
    most: number;
    value: number | null;
  }

  let { label, most, value = $bindable() }: Props = $props();
</script>

<div class="row">
  <input
    class="grow"
    type="range"
    aria-label={label}
    min="1"
    max={most || 1}
    disabled={!most}
    bind:value
  />
  <input
    type="number"
    inputmode="numeric"
    aria-label={label}
    min="1"
    max={most || 1}
    disabled={!most}
    bind:value
  />
</div>

<style>
  [type='range'] {
    height: 2rem;
    min-height: 0;
    padding: 0;
    border: 0;
  }

  [type='number'] {
    flex: none;
    width: 6rem;
    height: 2rem;
    min-height: 0;
  }
</style>
