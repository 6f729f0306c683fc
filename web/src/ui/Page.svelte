<!-- @component The bar and the tab's title, around a page's content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { leadersPath } from '../app/address';
  import { door } from '../app/door.svelte';
  import { guest } from '../app/guest.svelte';
  import { text } from '../text';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Link from './Link.svelte';
  import LossNotice from './LossNotice.svelte';
  import Profile from './Profile.svelte';
  import logo from './rondel.svg';
  import { words } from './text';

  interface Props {
    title: string;
    /** The server is out of reach, and the page is trying again. Text says why. */
    offline?: boolean | string;
    tools?: Snippet;
    /** It stands in the bar of a page that fills the screen and does not scroll. */
    status?: Snippet;
    children: Snippet;
  }

  const { title, offline = false, tools, status, children }: Props = $props();
</script>

<svelte:head><title>{text.pageTitle(title)}</title></svelte:head>

<header class={['row', { fitted: status }]}>
  <Link to="" class="brand row" aria-label={text.brand}>
    <img src={logo} alt="" width="28" height="28" /><span class="name">{text.brand}</span>
  </Link>
  {#if status}<div class="grow">{@render status()}</div>{/if}
  <div class="tools">{@render tools?.()}</div>
  {#if !tools}
    <Link to={leadersPath()} class="button small quiet leaders" title={words.leaders}>
      <svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true">
        <path d="M9 20V5h6v15M9 11H3v9h18v-6h-6" />
      </svg>
      <span class="roomy">{words.leaders}</span>
    </Link>
  {/if}
  <div class="languages"><LanguageSwitch /></div>
  <Profile compact={tools !== undefined} />
  {#if !tools && !guest.hasAccount}
    <button class="button small roomy sign-in" onclick={() => (door.way = 'signIn')}>
      {words.signIn}
    </button>
  {/if}
  <div role="status">
    {#if offline}<p class="offline">{offline === true ? text.reconnecting : offline}</p>{/if}
  </div>
</header>
<main class={{ fitted: status }}><LossNotice />{@render children()}</main>

<style>
  header {
    height: var(--bar);
    gap: 0.25rem;
    padding: 0 0.25rem 0 0.75rem;
  }

  .tools,
  .languages {
    display: contents;
  }

  header :global(.leaders) {
    padding-inline: 0.45rem;
  }

  svg {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .sign-in {
    flex: none;
    margin-right: 0.25rem;
  }

  /* The profile has the switch and the way to sign in too. */
  @media (width < 36rem) {
    .roomy,
    .tools:has(> :global(*)) + .languages {
      display: none;
    }
  }

  header :global(.brand) {
    flex: none;
    margin-right: auto;
    color: inherit;
    font: 650 1.35rem var(--display);
    text-decoration: none;
  }

  main.fitted {
    position: relative;
    display: flex;
    flex-direction: column;
    height: calc(100dvh - var(--bar));
    min-height: 17rem;
    overflow: clip;
  }

  /* Only a page that is zoomed far in is smaller than this, and then it scrolls. */
  @media (width < 34rem) {
    main.fitted {
      min-height: 28rem;
    }
  }

  header.fitted {
    padding-left: 0.4rem;
  }

  @media (width >= 60rem) {
    header.fitted {
      padding-left: 0.75rem;
    }

    .fitted .name {
      margin-right: 1rem;
    }
  }

  @media (width < 60rem) {
    .fitted :is(.name, .languages) {
      display: none;
    }
  }

  @media (width < 26rem) {
    header:has(.tools > :global(*)) .name {
      display: none;
    }
  }

  .offline {
    position: fixed;
    z-index: 10;
    inset: 0 0 auto;
    background: var(--notice);
    box-shadow: var(--shadow);
    font-weight: 600;
    line-height: var(--bar);
    text-align: center;
  }
</style>
