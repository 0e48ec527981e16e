// Calls to the server.

import { cookie } from "./local.js";

const KEEPALIVE_BYTES = 50_000;

export class ApiError extends Error {
  /** @param {number} status 0 when nothing answered. @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** @param {string} path */
export function get(path) {
  return call(path, {}, 15);
}

/** @param {string} path @param {unknown} data @param {number} seconds */
export async function post(path, data, seconds = 20) {
  const body = JSON.stringify(data);
  // The token is read at each send, since signing in changes it.
  const send = () => {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") };
    return call(
      path,
      { method: "POST", headers, body, keepalive: document.hidden && body.length < KEEPALIVE_BYTES },
      seconds,
    );
  };
  if (!cookie("csrftoken")) await get("me/");
  try {
    return await send();
  } catch (error) {
    if (asApiError(error).code !== "csrf_failed") throw error;
    await get("me/");
    return send();
  }
}

/** Narrow a caught error to a failed call. Any other is a fault in the page, and is thrown on. @param {unknown} error */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/** @param {string} path @param {RequestInit} options @param {number} seconds @returns {Promise<any>} */
async function call(path, options, seconds) {
  let response;
  let data;
  try {
    response = await fetch(`/api/v1/${path}`, { ...options, signal: AbortSignal.timeout(seconds * 1000) });
    data = response.status === 204 ? null : await response.json();
  } catch {
    if (!response || response.ok) throw new ApiError(0, "offline", "There is no connection to the server.");
  }
  if (response.ok) return data;
  throw new ApiError(response.status, data?.code ?? "failed", data?.detail ?? "The server had a problem. Try again.");
}
