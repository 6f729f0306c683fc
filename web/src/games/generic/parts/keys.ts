/** Keys that tell like items apart, so that each keeps its element while others come and go. */
export function keyed<T>(items: T[], likeness: (item: T) => string): { item: T; key: string }[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const like = likeness(item);
    const nth = seen.get(like) ?? 0;
    seen.set(like, nth + 1);
    return { item, key: `${nth} ${like}` };
  });
}
