<!-- @component The place for a tournament's alerts and its webhook. -->
<script lang="ts">
  // eslint-disable-next-line no-empty-pattern
  const {}: { id: string; organising: boolean; entered: boolean } = $props();
</script>
