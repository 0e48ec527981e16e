// Runs in the host's own page, and keeps each embedded board's frame as tall as the board.

{
  const site = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src).origin;
  const frames = () => [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(`${site}/`));
  window.addEventListener("message", ({ origin, source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame && origin === site && data?.type === "tatami:height") frame.style.height = `${Number(data.height)}px`;
  });
  // A frame may have spoken before this script came.
  for (const frame of frames()) frame.contentWindow?.postMessage({ type: "tatami:ask" }, "*");
}
