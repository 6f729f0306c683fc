// Every address is built from the root, so that the page works under any sub-path.

/** Read once: `<base>` is relative, and would be resolved again after a navigation. */
export const root = new URL(document.baseURI);

export const address = (path: string): string => new URL(path, root).href;

export const matchPath = (id: string): string => `m/${id}`;
