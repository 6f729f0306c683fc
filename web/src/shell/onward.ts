// Where a player who is out can go next, if the page knows better than "another match".

import { getContext, setContext, type Snippet } from 'svelte';

const KEY = Symbol();

type Onward = () => Snippet | undefined;

export const provideOnward = (onward: Onward): Onward => setContext(KEY, onward);

export const useOnward = (): Onward | undefined => getContext(KEY);
