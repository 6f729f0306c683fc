// A WebSocket client for loopback. `ws` costs the driver about as much as a move costs a fast
// server, mostly in streams and events, so this reads straight from one shared buffer.
import net from 'node:net';

const [TEXT, BINARY, CLOSE, PING, PONG] = [1, 2, 8, 9, 10];
const FINAL = 0x80;
const MASKED = 0x80;
const MASK = Buffer.from([0x5a, 0xc3, 0x17, 0x8e]);
const NORMAL_CLOSURE = Buffer.from([0x03, 0xe8]);
const UPGRADE = [
  'Host: 127.0.0.1',
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
].join('\r\n');

const incoming = Buffer.allocUnsafe(1 << 16);

export interface Listener {
  onOpen(): void;
  /** The message is the listener's to keep. Whatever this throws goes to `onClose`. */
  onMessage(message: Buffer): void;
  /** Called once, however the socket ends. */
  onClose(cause: Error): void;
}

export class Socket {
  private readonly link: net.Socket;
  private isOpen = false;
  /** The start of a reply or a frame whose end has not come. */
  private rest?: Buffer;

  constructor(
    port: number,
    path: string,
    private listener: Listener,
  ) {
    const onread = { buffer: incoming, callback: (size: number) => this.receive(size) };
    this.link = net.connect({ host: '127.0.0.1', port, noDelay: true, onread });
    let cause = new Error('a socket closed');
    this.link.on('error', (error) => (cause = error));
    this.link.on('close', () => listener.onClose(cause));
    this.link.write(`GET ${path} HTTP/1.1\r\n${UPGRADE}\r\n\r\n`);
  }

  send(message: string | Buffer) {
    this.write(typeof message === 'string' ? TEXT : BINARY, message);
  }

  close() {
    this.write(CLOSE, NORMAL_CLOSURE);
  }

  private write(opcode: number, payload: string | Buffer) {
    const size = Buffer.byteLength(payload);
    const start = size < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(start + size);
    frame[0] = FINAL | opcode;
    frame[1] = MASKED | Math.min(size, 126);
    if (size >= 126) frame.writeUint16BE(size, 2);
    frame.set(MASK, start - MASK.length);
    if (typeof payload === 'string') frame.write(payload, start);
    else frame.set(payload, start);
    for (let at = 0; at < size; at++) {
      frame[start + at] = (frame[start + at] ?? 0) ^ (MASK[at & 3] ?? 0);
    }
    if (this.link.writable) this.link.write(frame);
  }

  private receive(size: number): boolean {
    const kept = this.rest?.length ?? 0;
    const bytes = Buffer.allocUnsafe(kept + size);
    if (this.rest) bytes.set(this.rest);
    incoming.copy(bytes, kept, 0, size);
    try {
      let at = this.isOpen ? 0 : this.readReply(bytes);
      for (let end; this.isOpen && (end = this.readFrame(bytes, at)) > at;) at = end;
      this.rest = at < bytes.length ? bytes.subarray(at) : undefined;
    } catch (error) {
      this.link.destroy(error as Error);
    }
    return true;
  }

  /** Returns where the reply to the upgrade ends, or 0 if it is not whole. */
  private readReply(bytes: Buffer): number {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    const reply = bytes.toString('latin1', 0, end);
    if (!reply.startsWith('HTTP/1.1 101')) throw new Error(`a socket was refused: ${reply}`);
    this.isOpen = true;
    this.listener.onOpen();
    return end + 4;
  }

  /** Returns where the frame that begins `at` ends, or `at` if it is not whole. */
  private readFrame(bytes: Buffer, at: number): number {
    if (bytes.length < at + 2) return at;
    const [head, length] = [bytes.readUint8(at), bytes.readUint8(at + 1)];
    if (!(head & FINAL) || length > 126) throw new Error('a message is split, or over 64 KiB');
    const start = at + (length < 126 ? 2 : 4);
    if (bytes.length < start) return at;
    const end = start + (length < 126 ? length : bytes.readUint16BE(at + 2));
    if (bytes.length < end) return at;
    const payload = bytes.subarray(start, end);
    if (head === (FINAL | CLOSE)) this.link.end();
    else if (head === (FINAL | PING)) this.write(PONG, payload);
    else if (head !== (FINAL | PONG)) this.listener.onMessage(payload);
    return end;
  }
}
