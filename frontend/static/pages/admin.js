// The admin: pictures of boards, and the contact sheet's "Tick all".

import { sendFormsOnce } from "./parts/forms.js";
import "./parts/pictures.js";

sendFormsOnce();

const all = document.getElementById("tick-all");
if (all instanceof HTMLInputElement) {
  all.addEventListener("change", () => {
    for (const box of all.form?.querySelectorAll("input") ?? []) box.checked = all.checked;
  });
}
