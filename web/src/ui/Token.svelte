<!-- @component A seat's piece, as large as the text around it unless `--token` says otherwise. -->
<script lang="ts">
  import { markOf } from './marks';

  const { seat }: { seat: number } = $props();
  const mark = $derived(markOf(seat));
</script>

<svg viewBox="-7 -7 38 38" aria-hidden="true">
  <circle cx="12" cy="12" r="17.8" fill={mark.colour} stroke="#fffbf1" stroke-width="2.4" />
  <path d={mark.path} fill="#fff" fill-rule="evenodd" transform="translate(1.2 1.2) scale(.9)" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--token, 1.6em);
    height: var(--token, 1.6em);
  }
</style>
