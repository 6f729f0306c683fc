<!--
@component A name that can have translations. Those would go on naming the old thing, so a new name
replaces them all, unless the user asks to keep them.
-->
<script lang="ts" generics="Doc extends Named">
  import { language, LANGUAGES, list } from '../../text/language';
  import { shownName, type Named } from '../document';
  import { useSession } from '../session.svelte';
  import { languageName, words } from '../text';
  import Remarks from './Remarks.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    label: string;
    /** Of the named table, with its dot. Empty for the board itself. */
    prefix: string;
    find: (doc: Doc) => Named | undefined;
  }

  const { label, prefix, find }: Props = $props();
  const session = useSession<Doc>();

  let keeps = $state(false);
  /** The names that the last edit replaced, and the text that it left. */
  let replaced = $state.raw<{ names: string[]; text: string }>();

  const named = $derived((session.doc && find(session.doc)) ?? { name: '' });
  const isTranslated = $derived(named.translations?.[language] !== undefined);
  const others = $derived(
    Object.keys({ ...LANGUAGES, ...named.translations }).filter((tag) => tag !== language),
  );

  function change(key: string, alter: (it: Named) => void) {
    session.edit((doc) => {
      const it = find(doc);
      if (it) alter(it);
    }, prefix + key);
  }

  function rename(name: string) {
    let names: string[] = [];
    change('name', (it) => {
      if (name === shownName(it)) return;
      if (keeps && it.translations?.[language] !== undefined) it.translations[language] = name;
      else if (keeps) it.name = name;
      else {
        const all = new Set([it.name, ...Object.values(it.translations ?? {})]);
        names = [...all].filter((each) => each !== shownName(it));
        it.name = name;
        delete it.translations;
      }
    });
    replaced = names.length ? { names, text: session.text } : undefined;
  }

  function keep() {
    keeps = true;
    rename(named.name);
  }

  function translate(tag: string, name: string) {
    keeps = true;
    change(`translations.${tag}`, (it) => {
      const all = Object.entries({ ...it.translations, [tag]: name }).filter(([, each]) => each);
      it.translations = all.length ? Object.fromEntries(all) : undefined;
    });
  }
</script>

<div class="field">
  <TextField
    {label}
    path={prefix + (isTranslated ? `translations.${language}` : 'name')}
    value={shownName(named)}
    oninput={rename}
  />
  {#if replaced?.text === session.text}
    <p class="hint">
      {words.names.replaced(list(replaced.names))}
      <button onclick={keep}>{words.names.keep}</button>
    </p>
  {/if}
  <details open={session.within(`${prefix}translations`).length > 0 || undefined}>
    <summary class="hint">{words.names.others}</summary>
    <div class="field">
      {#if isTranslated}
        <TextField
          label={words.names.main}
          path="{prefix}name"
          value={named.name}
          oninput={(name) => {
            keeps = true;
            change('main', (it) => (it.name = name));
          }}
        />
      {/if}
      {#each others as tag (tag)}
        <TextField
          label={languageName(tag)}
          path="{prefix}translations.{tag}"
          value={named.translations?.[tag] ?? ''}
          oninput={(name) => translate(tag, name)}
        />
      {/each}
      <Remarks remarks={session.at(`${prefix}translations`)} />
    </div>
  </details>
</div>

<style>
  summary {
    padding-block: 0.2rem;
    cursor: pointer;
  }

  button {
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }
</style>
