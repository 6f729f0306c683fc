<!-- @component A piece beside a word. `--icon` is its height. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import { tallness, type Face } from '../art/face';

  const { face }: { face: Face } = $props();
</script>

<span aria-hidden="true" style:--tallness={tallness(face.kind)}><Art {face} /></span>

<style>
  span {
    display: block;
    flex: none;
    width: calc(var(--icon, 1.5rem) / var(--tallness));
    height: var(--icon, 1.5rem);
    pointer-events: none;
  }
</style>
