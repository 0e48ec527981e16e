// Every key in localStorage, after "tatami:". The type check holds each call to this list.
//
// Each has its owner, which is the folder that reads it, and the version of its value's form. A * stands for any ending.
// To change a form, raise its version, give it a new key, and go on reading the old one.

/** @typedef {[owner: string, version: number]} About */

/** For whoever is at the device. @satisfies {Record<string, About>} */
export const DEVICE_KEYS = {
  "app-explained": ["pages", 1],
  "chapter-pages-due": ["catalog", 1],
  "clock-error": ["store", 1],
  embedded: ["embed", 1],
  "fetched-in": ["offline", 1],
  "guest-left": ["store", 1],
  "has-won": ["pages", 1],
  "has-won-shikaku": ["pages", 1],
  "journal:*": ["store", 1],
  language: ["pages", 1],
  "me:*": ["store", 1],
  "no-fetching-ahead": ["offline", 1],
  "no-language-offer": ["pages", 1],
  "own:*": ["store", 1],
  settings: ["store", 1],
  zoom: ["table", 1],
};

/** For one player, after "own:<their space>:". @satisfies {Record<string, About>} */
export const OWN_KEYS = {
  "admin-draft": ["create", 1],
  challenges: ["challenges", 1],
  "checkpoint-*": ["table", 1],
  "clock-game": ["clock", 1],
  credits: ["store", 1],
  draft: ["create", 1],
  "draft-view": ["create", 1],
  "email-offered": ["players", 1],
  finds: ["practice", 1],
  "group-nickname": ["groups", 1],
  homework: ["classes", 1],
  joined: ["pages", 1],
  "last-group": ["groups", 1],
  "last-race": ["races", 1],
  lessons: ["learn", 1],
  nickname: ["challenges", 1],
  "own-board-*": ["create", 1],
  "own-deleted": ["create", 1],
  "own-history-*": ["create", 1],
  "own-offers": ["create", 1],
  "own-player": ["create", 1],
  pace: ["clock", 1],
  paused: ["pages", 1],
  "practice-*": ["practice", 1],
  "race-board-*": ["races", 1],
  "race-solves": ["review", 1],
  "rating-*": ["stats", 1],
  reminder: ["reminders", 1],
  "reminder-choice": ["reminders", 1],
  "reminder-offered": ["reminders", 1],
  run: ["clock", 1],
  "run-board": ["clock", 1],
  "run-solves": ["review", 1],
  settings: ["store", 1],
  ticket: ["classes", 1],
  titles: ["store", 1],
  "told-unkept": ["pages", 1],
  unlimited: ["unlimited", 1],
};

/** @template {string} K @typedef {K extends `${infer Start}*` ? `${Start}${string}` : K} Spelt */
/** @typedef {Spelt<keyof typeof DEVICE_KEYS>} DeviceKey */
/** @typedef {Spelt<keyof typeof OWN_KEYS>} OwnKey */
