import { ACCOUNT_PATH, address, BOARDS_PATH, root, TOURNAMENTS_PATH } from './address';
import { currentQuery, withQuery, type Query } from './query';

type Route =
  | { page: 'home' | 'account' | 'boards' | 'tournaments' | 'lost' }
  | { page: 'editor'; game: string }
  | { page: 'board'; game: string; key: string }
  | { page: 'match' | 'profile' | 'tournament'; id: string }
  | { page: 'leaders'; game: string | undefined };

// A relative base would drift with the history, and take the page's icon with it.
document.querySelector('base')?.setAttribute('href', root.href);

function current(): Route {
  const path = location.pathname.slice(root.pathname.length).replace(/\/$/, '');
  const [, place, id] = /^(\w+)(?:\/([\w-]+))?$/.exec(path) ?? [];
  if (place === 'm' && id) return { page: 'match', id: id.toLowerCase() };
  if (place === 'p' && id) return { page: 'profile', id: id.toLowerCase() };
  if (place === TOURNAMENTS_PATH)
    return id ? { page: 'tournament', id: id.toLowerCase() } : { page: 'tournaments' };
  if (place === 'leaders') return { page: 'leaders', game: id };
  if (place === 'edit' && id) return { page: 'editor', game: id };
  const [, game, key] = /^b\/([\w-]+)\/(\w+)$/.exec(path) ?? [];
  if (game && key) return { page: 'board', game, key: key.toLowerCase() };
  if (path === BOARDS_PATH) return { page: 'boards' };
  if (path === ACCOUNT_PATH) return { page: 'account' };
  return { page: path === '' ? 'home' : 'lost' };
}

class Router {
  route = $state.raw(current());
  query = $state.raw(currentQuery());

  read(): void {
    this.route = current();
    this.query = currentQuery();
  }

  /** Changes part of the query without adding to the history. Null removes a parameter. */
  amend(changes: Query): void {
    history.replaceState(null, '', withQuery(changes));
    this.query = currentQuery();
  }

  /** `path` is relative to the root. */
  go(path: string): void {
    history.pushState(null, '', address(path));
    this.read();
    scrollTo(0, 0);
  }
}

export const router = new Router();
