// What a page keeps in sight while one of its dialogs covers it.

import { getContext, setContext, type Snippet } from 'svelte';

interface Banner {
  top: Snippet;
  /** The page's last refusal. */
  problem: string | null;
}

type Source = () => Banner | undefined;

const KEY = Symbol('banner');

export const setBanner = (source: Source): void => void setContext(KEY, source);

export const getBanner = (): Source | undefined => getContext<Source | undefined>(KEY);
