<!-- @component One word that marks a name or a match. -->
<script lang="ts">
  const { word }: { word: string } = $props();
</script>

<span>{word}</span>

<style>
  span {
    flex: none;
    padding: 0.05rem 0.45rem;
    border-radius: 0.35rem;
    background: var(--notice);
    color: var(--ink);
    font-size: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
