// Keeps a keyboard on the game's main action, without taking it from somebody who is using it.

/** With no key or pointer for this long, the focus counts as left lying. */
const IDLE_MS = 5000;
const MAIN = '[data-main-action]:not(:disabled, [aria-disabled="true"])';
/** The focus stays on an answer that is still open, so that the same key does the same thing. */
const ANSWER = '[data-part="prompt"] button:not([aria-disabled="true"])';
const TYPING = 'textarea, select, input:not([type="checkbox"], [type="radio"])';

let lastInput = { at: 0, byKey: false };
let lastFocused: Element | null = null;

addEventListener('pointerdown', () => (lastInput = { at: Date.now(), byKey: false }), true);
addEventListener('focusin', () => (lastFocused = document.activeElement));
addEventListener('keydown', () => (lastInput = { at: Date.now(), byKey: true }), true);

const isGone = (element: Element | null) => !element?.isConnected || element.matches(':disabled');

/**
 * Call it when an ask arrives. The main action may show only after an animation or a dialog, or be
 * drawn anew, so it keeps looking until the function that it returns is called. If the focus is
 * there already, a screen reader has no cause to read the new label, so `onRelabel` is given it.
 */
export function leadFocus(onRelabel: (label: string) => void): () => void {
  let arriving = true;

  function look() {
    const main = document.querySelector<HTMLElement>(MAIN);
    if (!main || document.querySelector('dialog[open]')) return;
    const held = document.activeElement;
    const nowhere = held === document.body || isGone(held);
    const idle = Date.now() - lastInput.at > IDLE_MS && !held?.matches(`${TYPING}, ${ANSWER}`);
    const free = arriving ? nowhere || idle : nowhere && isGone(lastFocused);
    if (arriving && held === main) onRelabel(main.ariaLabel ?? main.innerText);
    arriving = false;
    if (free) main.focus({ preventScroll: !lastInput.byKey, focusVisible: lastInput.byKey });
  }

  const observer = new MutationObserver(look);
  const attributeFilter = ['disabled', 'aria-disabled', 'data-main-action'];
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  look();
  return () => observer.disconnect();
}
