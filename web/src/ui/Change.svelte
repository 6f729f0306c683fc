<!-- @component A rating after a match, and how far it moved. -->
<script lang="ts">
  import type { RatingChange } from '../generated/protocol';
  import { signed } from '../text/language';
  import { words } from './text';

  const { change }: { change: RatingChange } = $props();
  const by = $derived(change.after - change.before);
</script>

<span class="hint">
  {words.rating}
  {change.after}
  <b class={{ down: by < 0 }}>{signed(by)}</b>
</span>

<style>
  span {
    display: block;
    line-height: 1.1;
  }

  b {
    color: var(--accent);
  }

  .down {
    color: var(--danger);
  }
</style>
