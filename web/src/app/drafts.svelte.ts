// What has been typed or chosen and not yet sent. Changing the language reloads the page, and
// drafts are carried over that reload alone.

const KEY = 'rondel.drafts';

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const readers = new Map<string, () => unknown>();

function takeSaved(): Record<string, unknown> {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    sessionStorage.removeItem(KEY);
    return saved;
  } catch {
    return {};
  }
}

let saved = takeSaved();

// A page can draw a field more than once while it loads. Once it is used, the drafts are stale.
for (const use of ['pointerdown', 'keydown', 'click', 'popstate'])
  addEventListener(use, () => (saved = {}), { once: true, capture: true });

/**
 * Call it while a component starts. It returns what `read`, which must give JSON, gave under that
 * name just before the reload.
 */
export function keepDraft<T>(name: string, read: () => T): T | undefined {
  $effect(() => {
    readers.set(name, read);
    return () => readers.get(name) === read && readers.delete(name);
  });
  return saved[name] as T | undefined;
}

export function saveDrafts(): void {
  const drafts = Object.fromEntries([...readers].map(([name, read]) => [name, read()]));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // Storage is forbidden or full, and nothing else could keep them.
  }
}
