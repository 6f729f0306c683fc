import { recall, remember } from '../app/storage';

function storedPeople(): string[] {
  const stored = recall('muted');
  return Array.isArray(stored) ? stored.filter((it) => typeof it === 'string') : [];
}

/** Whose lines this browser hides, in every match. Nobody else is told. */
class Muting {
  #everyone = $state(recall('mutedAll') === true);
  #people = $state.raw(storedPeople());

  get everyone(): boolean {
    return this.#everyone;
  }

  set everyone(muted: boolean) {
    this.#everyone = muted;
    remember('mutedAll', muted);
  }

  has(player: string): boolean {
    return this.#people.includes(player);
  }

  set(player: string, muted: boolean): void {
    const others = this.#people.filter((it) => it !== player);
    this.#people = muted ? [...others, player] : others;
    remember('muted', this.#people);
  }

  hides(player: string): boolean {
    return this.#everyone || this.has(player);
  }
}

export const muting = new Muting();
