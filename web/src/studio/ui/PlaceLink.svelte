<script lang="ts">
  import type { Place } from '../../generated/studio';
  import { getBench } from '../context';

  const { place }: { place: Place } = $props();
  const bench = getBench();
</script>

<button class="link mono" onclick={() => bench.reveal(place)}>{place.file}:{place.line}</button>
