// Cookies, which may be blocked.

/** @param {string} name */
export function cookie(name) {
  try {
    return new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** It lasts until the browser closes. @param {string} name @param {string} value */
export function setCookie(name, value, more = "") {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `${name}=${value}; Path=/; SameSite=Lax${more}`;
}

/** @param {string} name */
export function dropCookie(name) {
  setCookie(name, "", "; Max-Age=0");
}
