<!-- @component A number that a picture labels. -->
<script lang="ts">
  import { number } from '../../../text/language';
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/pictures';

  const { icon, label, value }: { icon: IconName; label: string; value?: number } = $props();
  const shown = $derived(value === undefined ? '' : number(value));
</script>

<span role="img" aria-label="{label} {shown}" title={label}><Icon name={icon} />{shown}</span>

<style>
  span {
    --icon: 1.25em;
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
