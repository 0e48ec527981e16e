// Gives all the words on a page, shown or not, with one passage to a line.
(() => {
  const ATTRIBUTES = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];
  const DESCRIPTIONS =
    'meta[name=description], meta[property$="title"], meta[property$="description"], meta[property$="alt"]';
  const apart = [];

  function read(element) {
    if (element.matches("script, style, [translate=no]")) return "";
    for (const name of ATTRIBUTES) apart.push(element.getAttribute(name));
    if (element.matches(DESCRIPTIONS)) apart.push(element.content);
    for (const side of ["::before", "::after"]) {
      for (const [, text] of getComputedStyle(element, side).content.matchAll(/(?<!url\()"(.*?)"/g)) apart.push(text);
    }
    if (element.matches("noscript")) return element.textContent.replace(/<.*?>/g, "");

    const children = [...(element.matches("template") ? element.content : element).childNodes];
    const isRunningText = children.some((child) => child instanceof Text && child.data.trim());
    const spaces = getComputedStyle(element).whiteSpace === "pre-line" ? /[^\S\n]+/g : /\s+/g;
    const parts = children.map((child) => {
      if (child instanceof Text) return child.data.replace(spaces, " ");
      if (!(child instanceof Element)) return "";
      return isRunningText && getComputedStyle(child).display === "inline" ? read(child) : `\n${read(child)}\n`;
    });
    return parts.join("");
  }

  return [read(document.documentElement), ...new Set(apart)].filter(Boolean).join("\n");
})();
