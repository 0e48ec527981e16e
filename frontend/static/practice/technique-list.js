// The list of techniques on You.

/** @import {Figure, Finds} from "./technique-figures.js" */
import { byId, partsOf, setAttributes } from "../dom.js";
import { formatNumber, formatTime, t, tn } from "../words.js";
import { knownFinds, learnFinds } from "./finds.js";
import { figureOf, weakest } from "./technique-figures.js";

export async function showTechniques() {
  draw(await knownFinds(), 0);
  const left = await learnFinds(() => say(t("Looking at your latest solves…")));
  draw(await knownFinds(), left);
}

/** @param {Finds[]} solves @param {number} left How many more could not be looked at. */
function draw(solves, left) {
  const rows = [...byId("techniques").querySelectorAll("[data-technique]")].map((row) => {
    const technique = row.getAttribute("data-technique") ?? "";
    return { parts: partsOf(row), technique, figure: figureOf(solves, technique) };
  });
  const timed = rows.filter(({ figure }) => figure.time !== null).length;
  for (const { parts, technique, figure } of rows) {
    parts.time.textContent = figure.time === null ? "" : nameTime(figure.time);
    parts.note.textContent = describe(figure);
    setAttributes(parts.note, { "data-trend": figure.trend });
    if (technique !== weakest(solves)) continue;
    byId("to-practise").textContent = parts.name.textContent;
    byId("why-practise").textContent = timed > 1 ? t("Your slowest technique") : t("A good one to start with");
    byId("practise", HTMLAnchorElement).search = `technique=${technique}`;
  }
  if (left)
    say(tn("{count} solve could not be looked at just now.", "{count} solves could not be looked at just now.", left));
  else if (!timed) say(t("Solve a few boards without hints, and you will see how quickly you find each one."));
  else
    say(
      tn(
        "Your usual time to find a patch, from your last solve.",
        "Your usual time to find a patch, from your last {count} solves.",
        solves.length,
      ),
    );
}

/** @param {string} text */
function say(text) {
  byId("techniques-note").textContent = text;
}

/** @param {Figure} figure */
function describe({ count, time, trend }) {
  if (time === null) return t("Too little to go on yet");
  const trends = { quicker: t("Getting quicker"), slower: t("Slower lately"), unclear: t("No clear change") };
  return `${tn("{count} patch", "{count} patches", count)} · ${trend ? trends[trend] : t("Too soon for a trend")}`;
}

/** @param {number} milliseconds */
function nameTime(milliseconds) {
  if (milliseconds >= 60_000) return formatTime(milliseconds);
  const seconds = milliseconds < 10_000 ? Math.round(milliseconds / 100) / 10 : Math.round(milliseconds / 1000);
  const number = seconds < 10 ? seconds.toLocaleString(document.documentElement.lang) : formatNumber(seconds);
  return t("{seconds} s", { seconds: number });
}
