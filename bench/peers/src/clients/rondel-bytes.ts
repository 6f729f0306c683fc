// Reads the few fields that play needs from Rondel's messages, without parsing them. It relies on
// compact JSON in the server's order of fields, and throws on any other.

const TYPE = Buffer.from('{"type":"');
const FRAME = Buffer.from('{"type":"frame",');
const ERROR = Buffer.from('{"type":"error",');
const SEQ = Buffer.from(',"seq":');
const ASK = Buffer.from(',"ask":{"id":');
const ZERO = 0x30;

/** A frame's `seq`, or nothing for another message. Throws if the message is an error. */
export function frameSeq(message: Buffer): number | undefined {
  if (startsWith(message, FRAME)) return numberAfter(message, SEQ);
  if (startsWith(message, ERROR)) throw new Error(`Rondel refused: ${message}`);
  if (!startsWith(message, TYPE)) throw new Error(`expected ${TYPE} to begin ${message}`);
  return undefined;
}

/** The id of a frame's ask. Throws if it has none. */
export const askId = (frame: Buffer) => numberAfter(frame, ASK);

function startsWith(message: Buffer, head: Buffer): boolean {
  for (let at = 0; at < head.length; at++) if (message[at] !== head[at]) return false;
  return true;
}

function numberAfter(message: Buffer, key: Buffer): number {
  const found = message.indexOf(key);
  const start = found + key.length;
  let value = 0;
  let at = start;
  for (; found >= 0; at++) {
    const digit = (message[at] ?? 0) - ZERO;
    if (digit < 0 || digit > 9) break;
    value = value * 10 + digit;
  }
  if (at === start) throw new Error(`expected ${key} and a number in ${message}`);
  return value;
}
