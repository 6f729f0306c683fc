import { address, root } from './address';
import { currentQuery, withQuery, type Query } from './query';

export type Route = { page: 'home' } | { page: 'match'; id: string } | { page: 'lost' };

// A relative base would drift with the history, and take the page's icon with it.
document.querySelector('base')?.setAttribute('href', root.href);

function current(): Route {
  const path = location.pathname.slice(root.pathname.length);
  const id = /^m\/([\w-]+)\/?$/.exec(path)?.[1];
  if (id) return { page: 'match', id: id.toLowerCase() };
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
