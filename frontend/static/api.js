// Calls to the server. The types of replies come from its OpenAPI schema.

/** @import {components, paths} from "tatami-api" */
/** @import {Parts} from "./routes.js" */
import { cookie } from "./cookies.js";
import { apiAddress, fillPath } from "./routes.js";
import { t } from "./words.js";

/**
 * @typedef {components["schemas"]} Schemas
 * @typedef {keyof paths extends `/api/v1/${infer Path}` ? Path : never} Path
 */
/** @template R @typedef {R extends {content: {"application/json": infer Body}} ? Body : null} BodyOf */
/**
 * @template {Path} P @template {"get" | "post"} M
 * @typedef {paths[`/api/v1/${P}`][M] extends {responses: infer R} ? BodyOf<R[keyof R & (200 | 201 | 204)]> : never} Reply
 */

const KEEPALIVE_BYTES = 50_000;

export class ApiError extends Error {
  /** @param {number} status 0 when nothing answered: the code is then "offline" or "timeout". @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

export function unreachable() {
  return new ApiError(0, "offline", navigator.onLine ? t("The server cannot be reached.") : t("You are offline."));
}

/**
 * @template {Path} P
 * @param {P} path @param {{parts?: Parts, query?: Record<string, string>, seconds?: number}} options
 * @returns {Promise<Reply<P, "get">>}
 */
export function get(path, { parts, query, seconds = 15 } = {}) {
  const search = String(new URLSearchParams(query));
  return call(fillPath(path, parts) + (search && `?${search}`), {}, seconds);
}

/**
 * @template {Path} P
 * @param {P} path @param {unknown} data @param {{parts?: Parts, seconds?: number, outlivesPage?: boolean}} options
 * @returns {Promise<Reply<P, "post">>}
 */
export async function post(path, data, { parts, seconds = 20, outlivesPage = document.hidden } = {}) {
  const body = JSON.stringify(data);
  // An embedded board has routes of its own, which take no cookie and set none.
  const apart = document.documentElement?.dataset?.api;
  if (apart) {
    const headers = { "Content-Type": "application/json" };
    return call(apart + path, { method: "POST", headers, body, keepalive: outlivesPage, credentials: "omit" }, seconds);
  }
  // The token is read at each send, since signing in changes it.
  const send = () => {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") };
    const keepalive = outlivesPage && body.length < KEEPALIVE_BYTES;
    // On a page that sends no referrer, some browsers would send no Origin either, and the server needs it.
    const referrerPolicy = "strict-origin";
    return call(fillPath(path, parts), { method: "POST", headers, body, keepalive, referrerPolicy }, seconds);
  };
  if (!cookie("csrftoken")) await get("me/");
  try {
    return await send();
  } catch (error) {
    if (asApiError(error).code !== "csrf_failed") throw error;
    await get("me/");
    if (!cookie("csrftoken")) throw new ApiError(403, "no_cookies", t("This browser refuses cookies."));
    return send();
  }
}

/** Narrow a caught error to a failed call. Any other is a fault in the page, and is thrown on. @param {unknown} error */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/** The reply, or null if the call fails. @template T @param {Promise<T>} reply */
export function orNull(reply) {
  return reply.catch((error) => asApiError(error) && null);
}

/** @param {string} path @param {RequestInit} options @param {number} seconds @returns {Promise<any>} */
async function call(path, options, seconds) {
  const signal = AbortSignal.timeout(seconds * 1000);
  let response;
  let data;
  try {
    response = await fetch(apiAddress(path), { ...options, signal });
    data = response.status === 204 ? null : await response.json();
  } catch (error) {
    if (signal.aborted) throw new ApiError(0, "timeout", t("The answer is taking too long. Try again."));
    // A whole answer that is not JSON came from something, such as a proxy. One that broke off is the link's fault.
    if (response?.ok && error instanceof SyntaxError) throw new ApiError(502, "failed", serverProblem());
    if (!response || response.ok) throw unreachable();
  }
  if (response.ok) return data;
  throw new ApiError(response.status, data?.code ?? "failed", data?.detail ?? serverProblem());
}

function serverProblem() {
  return t("The server had a problem. Try again.");
}
