// A stand-in for one browser: its storage outlives its pages, and the test plays the server and the clock.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";

export const STATIC = fileURLToPath(new URL("../../frontend/static", import.meta.url));
export const TINY = "a3x2-wd3";
export const [TOP, BOTTOM] = [0, 1].map((row) => [row, 0, 1, 3]);

export const place = (patch, at) => ({ do: "place", at, add: [patch] });

export function saveOf(moves, fields) {
  const origin = { v: 1, code: TINY, round: 1, mode: "link", difficulty: null, date: null, opened: 1 };
  return { ...origin, logs: [{ moves, elapsed: 9 }], ...fields };
}

/** The reply of a server that takes everything and has no news. */
export function accepting({ saves }, rest) {
  const results = saves.map(() => ({ status: "accepted", change: 1, on_time: false }));
  return { results, saves: [], cursor: { epoch: "e", change: 1 }, more: false, reset: false, ...rest };
}

function define(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

export function newDevice(context, { account = "player" } = {}) {
  const device = { time: 0, timers: new Map(), requests: [], server: accepting };
  let timerIds = 0;
  const values = Object.create({
    getItem: (name) => values[name] ?? null,
    setItem: (name, value) => Object.assign(values, { [name]: value }),
    removeItem: (name) => delete values[name],
  });
  const window = Object.assign(new EventTarget(), {
    setTimeout: (act, wait) => device.timers.set(++timerIds, { act, due: device.time + wait }) && timerIds,
  });
  const realClear = globalThis.clearTimeout.real ?? globalThis.clearTimeout;
  define({
    window,
    IDBKeyRange,
    indexedDB: new IDBFactory(),
    localStorage: values,
    navigator: { onLine: true },
    performance: { now: () => device.time },
    document: { cookie: `csrftoken=token; tatami_account=${account}`, documentElement: { lang: "en" } },
    BroadcastChannel: class extends EventTarget {
      postMessage() {}
    },
    clearTimeout: Object.assign((id) => device.timers.delete(id) || realClear(id), { real: realClear }),
    fetch: async (_, { body, signal }) => {
      const upload = JSON.parse(body);
      device.requests.push({ ...upload, bytes: body.length });
      const reply = await device.server(upload, { bytes: body.length, ...signal });
      return typeof reply === "number" ? new Response("", { status: reply }) : Response.json(reply);
    },
  });
  context.mock.method(AbortSignal, "timeout", (limit) => {
    const signal = { aborted: false, limit };
    signal.timeOut = () => {
      signal.aborted = true;
      throw new DOMException("Too slow", "TimeoutError");
    };
    return signal;
  });

  /** A fresh copy of the modules, as each page load has. `release` may edit the copy first. */
  device.openPage = async (release = () => {}) => {
    const folder = mkdtempSync(join(tmpdir(), "tatami-page-"));
    context.after(() => rmSync(folder, { recursive: true }));
    cpSync(STATIC, folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{"type": "module"}');
    release(folder);
    device.timers.clear();
    const names = ["sync", "journal", "progress", "database", "schema", "transactions", "transfer", "changes"];
    const modules = await Promise.all(names.map((name) => import(pathToFileURL(join(folder, `store/${name}.js`)))));
    device.page = Object.assign({}, ...modules);
    return device.page;
  };

  /** Let time pass, and run the syncs that fall due. */
  device.wait = async (milliseconds) => {
    const until = device.time + milliseconds;
    for (const [id, { act, due }] of device.timers) {
      if (due > until) continue;
      device.time = due;
      device.timers.delete(id);
      act();
      await device.page.finishSync();
    }
    device.time = until;
  };

  /** Write an entry as another release would. */
  device.putEntry = (entry) =>
    device.page.transact("readwrite", ({ saves }) =>
      saves.put({ change: 0, onTime: false, space: entry.key[0], ...entry }),
    );
  return device;
}
