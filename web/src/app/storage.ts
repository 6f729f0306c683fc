// Local storage that may be forbidden or full. The page then works until it is closed.

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`rondel.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`rondel.${key}`, JSON.stringify(value));
  } catch {
    // Nothing else could keep it.
  }
}

/** Whether nothing is stored under `key`, not even null. */
export function isUnset(key: string): boolean {
  try {
    return localStorage.getItem(`rondel.${key}`) === null;
  } catch {
    return true;
  }
}
