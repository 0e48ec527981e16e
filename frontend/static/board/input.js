// Which input the player is using, and which key they mean on any layout.

/** @type {"touch" | "mouse" | "keys" | undefined} */
let inUse;

export function inputInUse() {
  return inUse ?? (matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
}

/** From now on, send "input-in-use" to the window when it changes. Calling this again adds nothing. */
export function followInput() {
  for (const type of /** @type {const} */ (["pointerdown", "keydown"])) window.addEventListener(type, note, true);
}

/**
 * The Latin letter that a shortcut goes by, in lower case. A Latin layout puts its letters where it likes, so there it
 * is the one typed. On any other it is the one that a US keyboard has in that place, where Hebrew has an apostrophe too.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  return (/^[\p{Script=Latin}!-&(-~]$/u.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

/** The digit on a key, also where it types a sign, as on AZERTY, or another script's digit. @param {KeyboardEvent} event */
export function digitOf({ key, code }) {
  return /^\d$/.test(key) ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? "");
}

/** @param {KeyboardEvent} event */
export function isChord({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}

/** Ctrl+Z and its kin, unless they are meant for a field or a dialog. @param {KeyboardEvent} event */
export function undoOrRedo(event) {
  const letter = letterOf(event);
  // Windows reports AltGr as Ctrl with Alt, and AltGr+Z is a Polish letter.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return null;
  if (document.querySelector("dialog[open], textarea:focus, input:focus:not([type=radio], [type=checkbox])"))
    return null;
  event.preventDefault();
  return letter === "y" || event.shiftKey ? "redo" : "undo";
}

/** @param {PointerEvent | KeyboardEvent} event */
function note(event) {
  const isKey = event instanceof KeyboardEvent;
  // Someone who presses Ctrl+Z still has a hand on the mouse.
  if (isKey && (isChord(event) || ["Shift", "CapsLock"].includes(event.key))) return;
  const input = isKey ? "keys" : event.pointerType === "mouse" ? "mouse" : "touch";
  if (input === inUse) return;
  inUse = input;
  document.documentElement.dataset.input = input;
  window.dispatchEvent(new Event("input-in-use"));
}
