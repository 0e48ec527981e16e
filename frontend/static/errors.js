// A fault in our scripts shows a notice and reaches the server's log. This is no module, so it works when they fail.

{
  const OURS = /\/static\/(\w+)\/([\w/.-]+\.js(?::\d+:\d+)?)/g;
  let isReported = false;

  /** Only the kind of error and its places in our code are sent: a message could quote the player. @param {unknown} kind @param {string} trace */
  const report = (kind, trace) => {
    const places = [...trace.matchAll(OURS)].slice(0, 8);
    if (isReported || !places.length) return; // Extensions have faults too.
    isReported = true;
    const body = { kind: /^\w{1,40}$/.test(String(kind)) ? kind : "Error", release: places[0][1] };
    fetch("/api/v1/errors/", {
      method: "POST",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...body, places: places.map((place) => place[2]) }),
    }).catch(() => {});
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", showNotice);
    else showNotice();
  };

  const showNotice = () => {
    const notice = /** @type {HTMLTemplateElement | null} */ (document.getElementById("broken"))?.content.children[0];
    const [reload, dismiss] = notice?.querySelectorAll("button") ?? [];
    if (!notice) return;
    reload.addEventListener("click", () => location.reload());
    dismiss.addEventListener("click", () => notice.remove());
    document.getElementById("notices")?.append(notice);
  };

  window.addEventListener(
    "error",
    ({ target, error, filename, lineno, colno }) => {
      if (target instanceof HTMLScriptElement) report("LoadError", target.src);
      else if (target === window) report(error?.name, `${filename}:${lineno}:${colno} ${error?.stack}`);
    },
    true,
  );
  window.addEventListener("unhandledrejection", ({ reason }) => report(reason?.name, String(reason?.stack)));
}
