// One gesture gives one answer. The next ask takes the place of the last, so the rest of a double
// click or of a held key would otherwise land on it.

/** Some browsers do not count a second tap in `detail`. */
const DOUBLE_TAP_MS = 350;

let lastTap = -Infinity;

/** Whether a click only continues the one before. */
export function isEcho(click: MouseEvent): boolean {
  if (!(click instanceof PointerEvent) || click.pointerType !== 'touch') return click.detail > 1;
  const soon = click.timeStamp - lastTap < DOUBLE_TAP_MS;
  lastTap = click.timeStamp;
  return soon;
}

/** For `keydown`: Enter presses a button again and again while it is held. */
export function ignoreHeld(key: KeyboardEvent): void {
  if (key.repeat && (key.key === 'Enter' || key.key === ' ')) key.preventDefault();
}
