// What the service worker can tell from an address.

export const OFFLINE = "/offline/";
export const KIT = "/offline/kit/";
/** A page in another language has its English twin's path, after a prefix such as /de. */
const PREFIX = /^\/[a-z]{2}(?=\/)/;
const PRIVATE = /^\/(accounts|admin|embed|previews|g\/|api\/(?!v1\/(catalog|shikaku|masters)\/$))/;

/** @param {Request} request */
export function isKept({ method, url }) {
  return method === "GET" && new URL(url).origin === location.origin && !PRIVATE.test(bare(url));
}

/** @param {string} address */
export function isFile(address) {
  return bare(address).startsWith("/static/");
}

/** The path, with no language and no query. @param {string} address */
export function bare(address) {
  return new URL(address, location.origin).pathname.replace(PREFIX, "");
}

/** A path in the language of an address. @param {string} path @param {string} address */
export function twin(path, address) {
  return (PREFIX.exec(new URL(address, location.origin).pathname)?.[0] ?? "") + path;
}

/**
 * A challenge or a credit is its board's page, with a query that scripts read, so all share one entry. So do a list's
 * languages, since it holds no words.
 * @param {string} address
 */
export function keyOf(address) {
  const { pathname, search, searchParams } = new URL(address, location.origin);
  if (searchParams.has("beat") || pathname.includes("/b/")) return pathname;
  return pathname + (pathname.startsWith("/api/") ? search.replace(/[?&]lang=\w+$/, "") : search);
}
