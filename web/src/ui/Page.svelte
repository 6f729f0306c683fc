<!-- @component The bar and the tab's title, around a page's content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { text } from '../text';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Link from './Link.svelte';
  import Profile from './Profile.svelte';
  import logo from './rondel.svg';

  interface Props {
    title: string;
    /** The server is out of reach, and the page is trying again. */
    offline?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, offline = false, tools, children }: Props = $props();
</script>

<svelte:head><title>{text.pageTitle(title)}</title></svelte:head>

<header class="row">
  <Link to="" class="brand row"><img src={logo} alt="" width="28" height="28" />{text.brand}</Link>
  <div class="tools">{@render tools?.()}</div>
  <div class="languages"><LanguageSwitch /></div>
  <Profile compact={tools !== undefined} />
  <div role="status">
    {#if offline}<p class="offline">{text.reconnecting}</p>{/if}
  </div>
</header>
<main>{@render children()}</main>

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

  /* The profile has the switch too. */
  @media (width < 36rem) {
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
