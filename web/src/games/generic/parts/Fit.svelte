<!-- @component Scales its content down to the height of its parent. Below half size it scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  const LEAST = 0.5;
  const STEP = 0.05;

  /** It grows back only when its room changes, so that pieces do not shift with each move. */
  function fit(content: HTMLElement) {
    const frame = content.parentElement;
    if (!frame) return;
    let scale = 1;
    let pending = 0;
    let size = '';

    const apply = () => {
      const room = frame.parentElement?.clientHeight ?? 0;
      if (size !== `${frame.parentElement?.offsetWidth} ${room}`) scale = 1;
      size = `${frame.parentElement?.offsetWidth} ${room}`;
      content.style.setProperty('--room', `${room}px`);
      for (; ; scale -= STEP) {
        content.style.setProperty('--scale', String(scale));
        if (content.offsetHeight * scale <= room + 1 || scale < LEAST + STEP / 2) break;
      }
      const needed = content.offsetHeight * scale;
      frame.style.height = needed > room + 1 ? `${needed}px` : '100%';
    };
    // An observer's callback must not resize what it observes.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(apply);
    });
    observer.observe(content);
    observer.observe(frame.parentElement ?? frame);
    apply();
    return () => {
      cancelAnimationFrame(pending);
      observer.disconnect();
    };
  }
</script>

<div class="frame"><div class="content" {@attach fit}>{@render children()}</div></div>

<style>
  .frame {
    height: 100%;
    overflow: clip;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: calc(100% / var(--scale, 1));
    min-height: calc(var(--room) / var(--scale, 1));
    scale: var(--scale, 1);
    transform-origin: 0 0;
  }
</style>
