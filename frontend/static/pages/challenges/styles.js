// Challenges bring their own stylesheet, so that a first visit does without it.

import { make } from "../../dom.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

export function loadStyles() {
  loaded ??= new Promise((resolve) => {
    const link = make("link", { rel: "stylesheet", href: new URL("../../css/challenge.css", import.meta.url).href });
    for (const type of ["load", "error"]) link.addEventListener(type, resolve);
    document.head.append(link);
  });
  return loaded;
}
