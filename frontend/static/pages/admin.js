// The admin: pictures of boards, an order's progress, and the contact sheet's "Tick all".

import { followOrder } from "./admin/order.js";
import { sendFormsOnce } from "./parts/forms.js";
import { drawPictures } from "./parts/pictures.js";

drawPictures();
sendFormsOnce();

const progress = document.getElementById("order-progress");
if (progress) followOrder(progress);

const all = document.getElementById("tick-all");
if (all instanceof HTMLInputElement) {
  all.form?.addEventListener("change", (event) => {
    const boxes = [...(all.form?.querySelectorAll("input") ?? [])].filter((box) => box.name === "board");
    if (event.target === all) for (const box of boxes) box.checked = all.checked;
    else all.checked = boxes.length > 0 && boxes.every((box) => box.checked);
  });
}
