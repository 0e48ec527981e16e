// Gives each piece of shown text that is clipped, that leaves the window, or that spills out of its control.
// What a player wrote may end in an ellipsis, and what can be scrolled to is not cut off, but for a message or a notice.
(() => {
  const SLACK = 1;
  const CONTROL = "button, .button, .tabs a, .way, .panel, .notice, .message, .heading, dialog, summary";
  const found = new Set();

  function isCut(element, lines) {
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const [style, box] = [getComputedStyle(holder), holder.getBoundingClientRect()];
      if (style.clipPath === "inset(50%)") return false; // It is for screen readers.
      if (["inline", "contents"].includes(style.display)) continue;
      scrollsAcross ||= /auto|scroll/.test(style.overflowX) && !holder.matches("dialog");
      scrollsDown ||= /auto|scroll/.test(style.overflowY) && !holder.closest(".message, .notice");
      const holds = holder.matches(CONTROL);
      for (const line of lines) {
        const isWider = line.left < box.left - SLACK || line.right > box.right + SLACK;
        const middle = (line.top + line.bottom) / 2; // A line's box may be taller than its letters.
        if (isWider && !scrollsAcross && (holds || style.overflowX !== "visible")) return true;
        if ((middle < box.top || middle > box.bottom) && !scrollsDown && (holds || style.overflowY !== "visible"))
          return true;
      }
      if (style.position === "fixed") break;
    }
    return !scrollsAcross && lines.some((line) => line.left < -SLACK || line.right > screen.width + SLACK);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isTheirs = !parentElement.translate && !parentElement.closest(".heading");
    if (!data.trim() || isTheirs || parentElement.closest(".board")) continue;
    const quotesPlayer = data.includes("\u2068"); // The mark that sets their words apart in a message.
    if (quotesPlayer && getComputedStyle(parentElement).textOverflow === "ellipsis") continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const lines = [...range.getClientRects()].filter((line) => line.width);
    if (isCut(parentElement, lines)) found.add(data.trim());
  }

  for (const control of document.querySelectorAll("dialog[open] :is(select, input, button)")) {
    const [box, dialog] = [control.getBoundingClientRect(), control.closest("dialog").getBoundingClientRect()];
    if (box.width && box.right > dialog.right + SLACK) found.add(control.name || control.textContent);
  }

  // A closed list draws its choice itself, and a field its placeholder, so these are measured apart.
  for (const field of document.querySelectorAll("select, input[placeholder]")) {
    if (!field.checkVisibility()) continue;
    const isList = field.matches("select");
    const ruler = document.createElement("canvas").getContext("2d");
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, isList ? null : "::placeholder");
    const { paddingLeft, paddingRight, appearance } = getComputedStyle(field);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = isList && appearance !== "none" ? 16 : 0;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    const choices = isList ? [...field.options].filter((option) => option.translate) : [];
    for (const text of isList ? choices.map((option) => option.text) : [field.placeholder])
      if (ruler.measureText(text).width > room + SLACK) found.add(text);
  }
  return [...found];
})();
