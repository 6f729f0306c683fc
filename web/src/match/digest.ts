/** The least time between two announcements, and the most lines of news in one. */
const GAP_MS = 2500;
const MOST_LINES = 6;
/** Lets what one move sets off arrive, so that it is spoken together. */
const GATHER_MS = 200;

/** Gathers news for a screen reader, which must not fall ever further behind a table of bots. */
export class Digest {
  readonly #speak: (sentences: string[]) => void;
  readonly #skipped: (count: number) => string;
  #news: string[] = [];
  #turn: string[] = [];
  #spokenAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(speak: (sentences: string[]) => void, skipped: (count: number) => string) {
    this.#speak = speak;
    this.#skipped = skipped;
  }

  add(lines: string[]): void {
    if (!lines.length) return;
    this.#news = this.#news.concat(lines);
    const wait = Math.max(GATHER_MS, this.#spokenAt + GAP_MS - Date.now());
    this.#timer ??= setTimeout(() => this.#flush(), wait);
  }

  /** What the listener must do does not wait for the gap. Null takes back what is unspoken. */
  turn(sentence: string | null): void {
    this.#turn = sentence ? [...this.#turn.slice(-1), sentence] : [];
    if (!sentence) return;
    this.stop();
    this.#timer = setTimeout(() => this.#flush(), GATHER_MS);
  }

  forgetNews(): void {
    this.#news = [];
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #flush(): void {
    const skipped = this.#news.length - MOST_LINES;
    const sentences = this.#news.slice(-MOST_LINES);
    if (skipped > 0) sentences.unshift(this.#skipped(skipped));
    sentences.push(...this.#turn);
    [this.#news, this.#turn, this.#timer] = [[], [], undefined];
    this.#spokenAt = Date.now();
    if (sentences.length) this.#speak(sentences);
  }
}
