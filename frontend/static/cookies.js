// Cookies, which may be blocked.

/** @param {string} name */
export function cookie(name) {
  try {
    return new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name */
export function dropCookie(name) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `${name}=; Max-Age=0; Path=/; SameSite=Lax`;
}
