import type {
  ApiError,
  BoardInfo,
  ChatLine,
  Frame,
  FromClient,
  Room,
  ToClient,
} from '../generated/protocol';
import { disowns, isPassing, Refusal, retryAfter } from './refusal';

/** The silence after which the server is pinged. */
const QUIET_MS = 4000;
/** The wait for an answer. It doubles after each miss, so that a slow link can still catch up. */
const PATIENCE_MS = { least: 4000, most: 32_000 };
/** A welcome is small, so the wait for it never grows. */
const WELCOME_MS = 6000;
const BACKOFF_MS = { least: 250, most: 4000 };
const RESEND_MS = 1000;
/** A silence that pings would have broken, had the page been awake. */
const SLEPT_MS = 3 * QUIET_MS;

/** `limited` is lost because the server takes no more sockets from this player or place. */
export type LinkState = 'opening' | 'live' | 'waking' | 'lost' | 'limited';

/** A message that is acknowledged, and is safe to send twice. */
export type Request = Extract<FromClient, { type: 'act' | 'resign' | 'return' | 'orders' }>;

export interface Watch {
  match: string;
  seat: number | null;
  /** The seq after which events are wanted, asked again for each new socket. */
  since(): number;
  onFrame(frame: Frame): void;
  onRefusal(reason: ApiError): void;
}

/** A stay in a match's room. Each new socket is told everything afresh, so lines come again. */
interface Visit {
  match: string;
  onRoom(room: Room): void;
  onChat(lines: ChatLine[], removed?: number[]): void;
}

/** A board from a seed. Each new socket begins it again, so the percentage can fall. */
interface Order {
  wish: Omit<Extract<FromClient, { type: 'generate' }>, 'type' | 'id'>;
  onProgress(percent: number): void;
  onBoard(board: BoardInfo): void;
  onRefusal(reason: ApiError): void;
}

interface Surroundings {
  open(): WebSocket;
  token(): string | undefined;
  onTokenRefused(token: string, reason: ApiError): void;
  onState(state: LinkState): void;
}

interface Pending {
  request: Request;
  resolve(seq: number): void;
  reject(refusal: Refusal): void;
}

type Timer = ReturnType<typeof setTimeout>;

/** A socket that outlives its failures: watches resume, and requests are sent until answered. */
export class Connection {
  readonly #around: Surroundings;
  readonly #watches = new Set<Watch>();
  readonly #visits = new Map<unknown, Visit>();
  readonly #pending = new Map<unknown, Pending>();
  #socket?: WebSocket;
  #order?: Order & { id: number };
  #token?: string;
  #started = false;
  #welcomed = false;
  #awaitingAnswer = false;
  /** The one thing that happens next if nothing arrives: a ping, giving up, or a new socket. */
  #timer?: Timer;
  #patience = PATIENCE_MS.least;
  #backoff = BACKOFF_MS.least;
  #lastId = 0;
  #heardAt = 0;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** Returns the function that ends the watch. */
  watch(watch: Watch): () => void {
    this.#start();
    this.#watches.add(watch);
    this.#sendWatch(watch);
    return () => {
      this.#watches.delete(watch);
      // Another watch of the same seat may have begun just before this one ends.
      if (this.#watchOf(watch.match, watch.seat)) return;
      this.#send({ type: 'unwatch', match: watch.match, seat: watch.seat });
    };
  }

  /** Returns the function that leaves the room. */
  enter(visit: Visit): () => void {
    const { match } = visit;
    this.#start();
    this.#visits.set(match, visit);
    this.#sendEnter(match);
    return () => {
      if (this.#visits.get(match) !== visit) return;
      this.#visits.delete(match);
      this.#send({ type: 'exit', match });
    };
  }

  /** Resolves with the seq once the request is durable, or rejects with a `Refusal`. */
  request(message: Request): Promise<number> {
    this.#start();
    const request = { ...message, id: ++this.#lastId };
    return new Promise((resolve, reject) => {
      this.#pending.set(request.id, { request, resolve, reject });
      this.#send(request);
    });
  }

  /** Takes the place of an unfinished order. Returns the function that cancels it. */
  generate(order: Order): () => void {
    this.#start();
    const id = ++this.#lastId;
    this.#order = { ...order, id };
    this.#sendOrder();
    return () => {
      if (this.#takeOrder(id)) this.#send({ type: 'stop_generating' });
    };
  }

  /** Says which match the player is looking at. A new socket must be told again. */
  look(match: string | null): void {
    this.#send({ type: 'looking', match });
  }

  /** Checks the link now, because the tab or the network has come back. */
  wake(): void {
    if (this.#welcomed && Date.now() - this.#heardAt > SLEPT_MS) {
      // Even if the socket survived, the clocks in the frames that it has queued are out of date.
      this.#around.onState('waking');
      this.#connect();
    } else if (this.#socket) this.#ping();
    else if (this.#started) this.#connect();
  }

  /** A socket speaks for one token, so a new token takes a new socket. */
  #start(): void {
    if (!this.#started || this.#token !== this.#around.token()) this.#connect();
    this.#started = true;
  }

  #connect(): void {
    this.#hangUp();
    const socket = (this.#socket = this.#around.open());
    const token = (this.#token = this.#around.token());
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'hello', token } satisfies FromClient));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#awaitingAnswer = true;
    this.#after(WELCOME_MS, () => this.#lose());
  }

  #hangUp(): void {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#welcomed = this.#awaitingAnswer = false;
  }

  #lose(refusal?: ApiError): void {
    this.#hangUp();
    this.#around.onState(refusal?.code === 'rate_limited' ? 'limited' : 'lost');
    const asked = refusal ? 1000 * retryAfter(refusal) : 0;
    // The jitter keeps a restarted server's pages from all returning at once.
    this.#after(asked + this.#backoff * (0.5 + Math.random() / 2), () => this.#connect());
    this.#backoff = Math.min(this.#backoff * 2, BACKOFF_MS.most);
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #expectAnswer(): void {
    if (this.#awaitingAnswer) return;
    this.#awaitingAnswer = true;
    this.#after(this.#patience, () => {
      this.#patience = Math.min(this.#patience * 2, PATIENCE_MS.most);
      this.#lose();
    });
  }

  #ping(): void {
    this.#send({ type: 'ping' });
    this.#expectAnswer();
  }

  /** It sends nothing before a welcome or while closing: the next welcome sends what matters. */
  #send(message: FromClient): void {
    const socket = this.#socket;
    if (!socket || !this.#welcomed || socket.readyState >= socket.CLOSING) return;
    socket.send(JSON.stringify(message));
  }

  #sendWatch(watch: Watch): void {
    this.#send({ type: 'watch', match: watch.match, seat: watch.seat, since: watch.since() });
  }

  #sendEnter(match: string): void {
    if (this.#visits.has(match)) this.#send({ type: 'enter', match });
  }

  #sendOrder(): void {
    if (this.#order) this.#send({ type: 'generate', id: this.#order.id, ...this.#order.wish });
  }

  #takeOrder(id: unknown): Order | undefined {
    const order = this.#order;
    if (order?.id !== id) return undefined;
    this.#order = undefined;
    return order;
  }

  #watchOf(match: string | null | undefined, seat: number | null = null): Watch | undefined {
    return [...this.#watches].find((watch) => watch.match === match && watch.seat === seat);
  }

  #receive(message: ToClient): void {
    this.#heardAt = Date.now();
    this.#awaitingAnswer = false;
    this.#after(QUIET_MS, () => this.#ping());
    switch (message.type) {
      case 'welcome':
        this.#welcomed = true;
        this.#backoff = BACKOFF_MS.least;
        this.#watches.forEach((watch) => this.#sendWatch(watch));
        this.#visits.forEach(({ match }) => this.#sendEnter(match));
        this.#pending.forEach(({ request }) => this.#send(request));
        this.#sendOrder();
        return this.#around.onState('live');
      case 'pong':
        this.#patience = PATIENCE_MS.least;
        return;
      case 'frame':
        return this.#watchOf(message.match, message.seat)?.onFrame(message);
      case 'room':
        return this.#visits.get(message.match)?.onRoom(message);
      case 'chat':
        return this.#visits.get(message.match)?.onChat(message.lines, message.removed);
      case 'seated':
      case 'unseated':
        // Which lines may be read depends on having a seat.
        return this.#sendEnter(message.match);
      case 'generating':
        if (this.#order?.id === message.id) this.#order?.onProgress(message.percent);
        return;
      case 'generated':
        return this.#takeOrder(message.id)?.onBoard(message.board);
      case 'ack':
        this.#pending.get(message.id)?.resolve(message.seq);
        this.#pending.delete(message.id);
        return;
      case 'error':
        return this.#refused(message);
    }
  }

  #refused(error: Extract<ToClient, { type: 'error' }>): void {
    if (!this.#welcomed) {
      if (!disowns(error) || !this.#token) return this.#lose(error);
      this.#around.onTokenRefused(this.#token, error);
      return this.#connect();
    }
    this.#takeOrder(error.id)?.onRefusal(error);
    const pending = this.#pending.get(error.id);
    const watch = error.id == null ? this.#watchOf(error.match, error.seat) : undefined;
    if (isPassing(error)) {
      const socket = this.#socket;
      setTimeout(
        () => {
          if (socket !== this.#socket) return;
          if (pending) this.#send(pending.request);
          if (watch && this.#watches.has(watch)) this.#sendWatch(watch);
          if (error.match && error.seat == null) this.#sendEnter(error.match);
        },
        1000 * retryAfter(error) || RESEND_MS,
      );
    } else {
      this.#pending.delete(error.id);
      pending?.reject(new Refusal(error));
      watch?.onRefusal(error);
    }
  }
}
