/**
 * An attachment for a list whose rows can be removed. It never gets shorter, so that the controls
 * below it do not slide under the finger that removed a row.
 */
export function keepsHeight(list: HTMLElement): () => void {
  const hold = () => (list.style.minHeight = `${list.offsetHeight}px`);
  // Only from a press in it, so that rows which go for another reason leave no gap.
  list.addEventListener('click', hold, { capture: true });
  return () => list.removeEventListener('click', hold, { capture: true });
}
