// The choice, on a form that signs in, of whether a guest's progress comes along.

import { chooseGuestStays, guestHasProgress, guestStays } from "../../store/guest.js";
import { savesReady } from "../../store/spaces.js";

export async function offerGuestChoice() {
  const choice = document.getElementById("guest-progress");
  const box = choice?.querySelector("input");
  if (!choice || !box) return;
  await savesReady();
  box.checked = !guestStays();
  box.addEventListener("change", () => chooseGuestStays(!box.checked));
  // Another tab may have chosen otherwise, and what this one shows is what the player means.
  box.form?.addEventListener("submit", () => chooseGuestStays(!box.checked));
  if (await guestHasProgress()) choice.hidden = false;
}
