// Progress as a file.

import { byId, onPress } from "../dom.js";
import { download } from "../pages/parts/sharing.js";
import { exportProgress, importProgress } from "../store/transfer.js";
import { tn } from "../words.js";

export function offerTransfer() {
  onPress(byId("export"), async () => download("tatami-progress.json", await exportProgress()));
  byId("import").addEventListener("change", importFile);
}

async function importFile() {
  const input = byId("import", HTMLInputElement);
  if (!input.files?.length) return;
  try {
    const { boards, newer, damaged, own } = await importProgress(input.files[0]);
    const tooNew = tn(
      "Left out {count} save from a newer version of the site, so keep the file.",
      "Left out {count} saves from a newer version of the site, so keep the file.",
      newer,
    );
    byId("transfer").textContent = [
      tn("Merged your progress on {count} board.", "Merged your progress on {count} boards.", boards),
      newer ? tooNew : "",
      damaged ? tn("Left out {count} damaged save.", "Left out {count} damaged saves.", damaged) : "",
      own.added ? tn("Added {count} board to My boards.", "Added {count} boards to My boards.", own.added) : "",
      own.damaged ? tn("Left out {count} damaged board.", "Left out {count} damaged boards.", own.damaged) : "",
      own.refusal,
    ].join(" ");
  } catch (error) {
    byId("transfer").textContent = error instanceof Error ? error.message : String(error);
  }
  input.value = "";
}
