/** A sign of money on one side, as in `£90` or `90 元`. */
const MONEY = /^\p{Sc}\s*|\s*[\p{Sc}元]$/u;
/** `1.200` is left out, since it may be a fraction. */
const THOUSANDS = /^[1-9]\d{0,2}(?:([,\s'’])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})$/;

/** A whole number as people type it: in wide digits too, as money, and with its thousands set apart. */
export function readFigure(typed: string): number | undefined {
  const plain = typed
    .normalize('NFKC')
    .trim()
    .replace(MONEY, '')
    .replace(/\.00?$/, '');
  const digits = THOUSANDS.test(plain) ? plain.replace(/\D/g, '') : plain;
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}
