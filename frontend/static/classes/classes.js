// A teacher's classes, making one, and taking up a link to teach another's.

import { asApiError, get, post } from "../api.js";
import { byId, make, onPress } from "../dom.js";
import { newId } from "../ids.js";
import { onSend } from "../pages/parts/api-forms.js";
import { nameTag } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading } from "../pages/parts/refreshing.js";
import { startShell } from "../pages/shell.js";
import { tn } from "../words.js";
import { offerNames } from "./names-field.js";
import { classPath } from "./paths.js";

const INVITE = "tatami:class-invite";
const form = byId("new-class", HTMLFormElement);
let invite = location.hash.slice(1);
let isMaking = false;

/** It has to outlast the sign-in that may come first. @param {string | null} value Null forgets it. */
function holdInvite(value) {
  try {
    if (value === null) sessionStorage.removeItem(INVITE);
    else if (value) sessionStorage.setItem(INVITE, value);
    invite = sessionStorage.getItem(INVITE) ?? "";
  } catch {
    // With storage blocked, the link is opened again after signing in.
  }
}

async function load() {
  try {
    const { classes } = await get("classes/");
    redraw(byId("classes"), classes, () => classes.map(row));
    form.hidden = !isMaking && (classes.length > 0 || Boolean(invite));
    [byId("another").hidden, byId("join").hidden, byId("sign-in").hidden] = [!form.hidden, !invite, true];
    byId("note").textContent = "";
  } catch (error) {
    const { code, message } = asApiError(error);
    byId("sign-in").hidden = code !== "signed_out";
    byId("note").textContent = code === "signed_out" ? "" : message;
  }
}

/** @param {import("../api.js").Schemas["ListedClass"]} listed */
function row({ id, name, pupils }) {
  const count = make("small", {}, tn("{count} pupil", "{count} pupils", pupils));
  return make("li", {}, make("a", { class: "listed", href: classPath(id) }, make("b", {}, nameTag(name)), count));
}

startShell();
holdInvite(invite);
history.replaceState(null, "", location.pathname);
const readNames = offerNames();
/** The same class carries the same key, so a second tap or a lost answer makes no second one. */
let sent = { text: "", key: "" };
onSend(form, async () => {
  const wish = { name: byId("class-name", HTMLInputElement).value, pupils: await readNames() };
  if (JSON.stringify(wish) !== sent.text) sent = { text: JSON.stringify(wish), key: newId() };
  const { id } = await post("classes/", { ...wish, key: sent.key });
  form.reset();
  location.assign(classPath(id));
});
onSend(byId("join", HTMLFormElement), async () => {
  const { id } = await post("classes/join/", { invite }).catch((error) => {
    if (asApiError(error).status === 404) holdInvite(null);
    throw error;
  });
  holdInvite(null);
  location.assign(classPath(id));
});
onPress(byId("another"), () => {
  isMaking = true;
  [form.hidden, byId("another").hidden] = [false, true];
  byId("class-name").focus();
});
keepLoading(load);
