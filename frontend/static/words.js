// Words in the page's language. A message is one whole sentence, written as a literal so that it can be extracted.

/** @typedef {Record<string, string | number>} Arguments */

/** @type {Map<string, Intl.DateTimeFormat>} They are slow to make. */
const dayFormats = new Map();

/** @param {string} message Such as "Row {row}". @param {Arguments} [named] */
export function t(message, named) {
  const found = catalogue()[message];
  return fill(typeof found === "string" ? found : message, named);
}

/** The form that goes with a count, which the message names as {count}. @param {string} one @param {string} many @param {number} count @param {Arguments} [named] */
export function tn(one, many, count, named) {
  const forms = catalogue()[one];
  const english = count === 1 ? one : many;
  const text = typeof forms === "object" ? (forms[new Intl.PluralRules(locale()).select(count)] ?? forms.other) : null;
  return fill(text ?? english, { count: formatNumber(count), ...named });
}

/** Facts that each stand alone, in a row. @param {string[]} facts */
export function formatFacts(facts) {
  return facts.reduce((first, second) => t("{first}, {second}", { first, second }));
}

/** @param {number} number */
export function formatNumber(number) {
  return number < 1000 ? String(number) : number.toLocaleString(locale());
}

/** @param {string} day Such as "2026-04-01". @param {Intl.DateTimeFormatOptions} parts */
export function formatDay(day, parts) {
  const key = JSON.stringify(parts);
  const format = dayFormats.get(key) ?? new Intl.DateTimeFormat(locale(), { ...parts, timeZone: "UTC" });
  dayFormats.set(key, format);
  return format.format(new Date(day));
}

/** Such as "4 pm" or "16:00", by the device's own clock and habit. @param {number} time */
export function formatClock(time) {
  const isTwelve = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions().hour12;
  const minute = !isTwelve || new Date(time).getMinutes() ? "2-digit" : undefined;
  return new Date(time).toLocaleTimeString(locale(), { hour: "numeric", minute, hourCycle: isTwelve ? "h12" : "h23" });
}

/** A moment within the week, as arguments for a message. @param {number} time */
export function momentOf(time) {
  const day = new Date(time - 1).getDay(); // Midnight ends a day.
  return { weekday: weekdays()[(day + 6) % 7].name, time: formatMoment(time) };
}

/** @param {number} time */
export function formatMoment(time) {
  return new Date(time - 1).getDay() === new Date(time).getDay() ? formatClock(time) : t("midnight");
}

/** From Monday. The page brings them, since a first date format takes as long as drawing the board. */
export function weekdays() {
  const names = document.documentElement.dataset.weekdays?.split(",") ?? [];
  return names.map((name) => ({ name, letter: name[0].toUpperCase() }));
}

/** Such as 1:05. @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return [...(hours ? [hours, two(minutes)] : [minutes]), two(seconds % 60)].join(":");
}

function locale() {
  const language = globalThis.document?.documentElement.lang || "en";
  return language === "en" ? "en-GB" : language;
}

/** The page loads it, for any language but English. @returns {Record<string, string | Record<string, string>>} */
function catalogue() {
  return /** @type {any} */ (globalThis).tatamiWords ?? {};
}

/** @param {string} text @param {Arguments | undefined} named */
function fill(text, named) {
  return named ? text.replace(/\{(\w+)\}/g, (_, name) => String(named[name])) : text;
}
