// "Keep offline" on a chapter. What it says is read back from the store, so it is true after a reload and in every tab.

import { t } from "../../words.js";

/** @param {{isPinned: boolean, kept: number, total: number, trouble: "full" | "unreachable" | null}} state */
export function wordKeeping({ isPinned, kept, total, trouble }) {
  const why = {
    full: t("There is no room for more on this device."),
    unreachable: t("The rest will follow once the server can be reached."),
  };
  return {
    label: isPinned ? t("Stop keeping") : t("Keep offline"),
    count: isPinned ? t("{kept} of {total} kept offline", { kept, total }) : "",
    note: trouble ? why[trouble] : "",
  };
}
