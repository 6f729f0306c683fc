/** `crypto.randomUUID` is missing on plain HTTP, and `getRandomValues` is not. */
export const freshKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
