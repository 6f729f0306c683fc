<!-- @component Dark on light in either theme, which is what cameras expect. -->
<script lang="ts">
  const { content, label }: { content: string; label: string } = $props();

  /** The margin that the standard asks for, in modules. */
  const QUIET_ZONE = 4;

  async function draw(text: string) {
    const { encode } = await import('uqr');
    const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
    const modules = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: modules.join('') };
  }
</script>

<div>
  {#await draw(content) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#10212a" />
    </svg>
  {:catch}
    <!-- The link beside it still works. -->
  {/await}
</div>

<style>
  div {
    flex: none;
    width: 10rem;
    height: 10rem;
  }

  svg {
    display: block;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }
</style>
