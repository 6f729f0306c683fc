<!-- @component A button of the top bar: an icon, whose label shows where there is room. -->
<script lang="ts" module>
  const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';
  const ICONS = {
    chat: 'M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6l-4.5 4v-4H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5z',
    book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
    sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
    silence: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
    pause: 'M6.5 5h3.5v14H6.5zM14 5h3.5v14H14z',
    undo: 'M9 4.5 4.5 9 9 13.5M4.5 9H14a5.25 5.25 0 0 1 0 10.5h-4',
    flag: 'M5.5 21V4c5-2.5 8 2.5 13.5 0v9.5c-5.5 2.5-8.5-2.5-13.5 0',
    more: 'M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z',
  };
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: keyof typeof ICONS;
    label: string;
    badge?: number;
  }

  const { icon, label, badge = 0, ...rest }: Props = $props();
</script>

<button class="row" aria-label={label} data-meaning={icon} title={label} {...rest}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[icon]} /></svg>
  <span class="words">{label}</span>
  {#if badge}<span class="badge" aria-hidden="true">{badge > 9 ? '9+' : badge}</span>{/if}
</button>

<style>
  button {
    position: relative;
    flex: none;
    justify-content: center;
    gap: 0.35rem;
    min-width: min(2.5rem, 10vw);
    height: min(2.75rem, var(--bar));
    border-radius: 0.6rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  button:disabled {
    opacity: 0.4;
    cursor: default;
  }

  @media (hover: hover) {
    button:hover:enabled {
      background: var(--card);
    }
  }

  svg {
    width: 1.4rem;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.7;
  }

  .words {
    display: none;
  }

  .badge {
    position: absolute;
    top: 0.2rem;
    left: 1.3rem;
    min-width: 1.05rem;
    padding: 0 0.2rem;
    border-radius: 1rem;
    background: var(--main);
    color: var(--on-main);
    font-size: 0.7rem;
    line-height: 1.05rem;
    white-space: nowrap;
  }

  @media (width >= 76rem) {
    button {
      padding: 0 0.6rem;
    }

    .words {
      display: inline;
    }
  }
</style>
