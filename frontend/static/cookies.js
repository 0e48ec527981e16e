// Cookies, which may be blocked.

/** @param {string} name */
export function cookie(name) {
  try {
    return new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value @param {number} seconds */
export function setCookie(name, value, seconds) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `${name}=${value}; Max-Age=${seconds}; Path=/; SameSite=Lax`;
}

/** @param {string} name */
export function dropCookie(name) {
  setCookie(name, "", 0);
}
