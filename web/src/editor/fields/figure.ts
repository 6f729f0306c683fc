/** A whole number as people type it: in wide digits too, and with its thousands set apart. */
export function readFigure(typed: string): number | undefined {
  const plain = typed.normalize('NFKC').trim();
  const digits = /^\d{1,3}([, ]\d{3})+$/.test(plain) ? plain.replace(/\D/g, '') : plain;
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}
