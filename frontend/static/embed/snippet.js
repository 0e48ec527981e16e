// The admin's page that hands out the snippet.

import { byId, onPress } from "../dom.js";
import { copy } from "../pages/parts/sharing.js";

const [preview, button] = [byId("preview", HTMLIFrameElement), document.getElementById("copy")];
window.addEventListener("message", ({ source, data }) => {
  if (source === preview.contentWindow && data?.type === "tatami:height") preview.height = data.height;
});
preview.contentWindow?.postMessage({ type: "tatami:ask" }, "*");
if (button) onPress(button, () => copy(byId("snippet", HTMLTextAreaElement).value, button));
