// Builds frontend/static into frontend/built, which is committed, so that a host needs no Node.
// With --check it only says whether that is stale, and with --watch it builds again after each edit.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [SOURCES, BUILT] = [join(ROOT, "frontend/static"), join(ROOT, "frontend/built")];
const PACKAGES = ["accounts", "frontend", "play", "puzzles"];
const CLASSIC = ["errors.js", "theme.js", "embed/sizer.js", "offline/service-worker.js"];
/** All that this page imports becomes one file, which every other page shares. */
const FIRST_PAGE = "pages/play.js";
/** @type {esbuild.BuildOptions & {write: false, metafile: true}} */
const OPTIONS = {
  absWorkingDir: SOURCES,
  outbase: ".",
  outdir: "../built",
  bundle: true,
  minify: true,
  charset: "utf8",
  write: false,
  metafile: true,
};

/** @param {string} folder @param {RegExp} wanted */
function filesIn(folder, wanted) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => wanted.test(name)).sort();
}

/** The names that our templates or scripts give to a tag or a function. @param {RegExp} files @param {RegExp} call */
function namedIn(files, call) {
  const paths = PACKAGES.flatMap((top) => filesIn(join(ROOT, top), files).map((name) => join(ROOT, top, name)));
  const calls = paths.flatMap((path) => readFileSync(path, "utf8").match(call) ?? []);
  return [...new Set(calls.flatMap((text) => text.match(/[\w/-]+\.\w+/g) ?? []))].sort();
}

/** esbuild puts modules together when the same pages import them, so every module is made to import the first page's. */
async function sharedCore() {
  const { metafile } = await esbuild.build({ ...OPTIONS, entryPoints: [FIRST_PAGE], format: "esm" });
  const imports = metafile.inputs[FIRST_PAGE].imports.filter(({ kind }) => kind === "import-statement");
  const contents = imports.map(({ path }) => `import "./${path}";`).join("");
  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "core",
    setup(build) {
      build.onResolve({ filter: /^core$/ }, () => ({ path: "core", namespace: "core" }));
      build.onLoad({ filter: /^/, namespace: "core" }, () => ({ contents, resolveDir: SOURCES }));
    },
  };
  return { inject: ["core"], plugins: [plugin] };
}

/** Every built file's content, by its name. */
async function build() {
  const templates = /\.html$/;
  const lateStyles = namedIn(/^static.*\.js$/, /loadStyles\("[^"]+"/g);
  const styles = [...namedIn(templates, /{% (?:styles [^%]+|file "[^"]+\.css")/g), ...lateStyles];
  const entryPoints = namedIn(templates, /{% (?:module|preload) [^%]+/g);
  const splitting = { splitting: true, chunkNames: "parts/[name]-[hash]", ...(await sharedCore()) };
  const [modules, others] = await Promise.all([
    esbuild.build({ ...OPTIONS, ...splitting, entryPoints, format: "esm" }),
    esbuild.build({
      ...OPTIONS,
      entryPoints: [...CLASSIC, ...new Set(styles), ...filesIn(SOURCES, /\.(png|svg)$/)],
      loader: { ".png": "copy", ".svg": "copy" },
    }),
  ]);
  /** @type {Map<string, Uint8Array>} */
  const files = new Map(
    [...modules.outputFiles, ...others.outputFiles].map((f) => [relative(BUILT, f.path), f.contents]),
  );
  return files.set(
    "manifest.json",
    Buffer.from(`${JSON.stringify(manifestOf(modules.metafile, lateStyles), null, 1)}\n`),
  );
}

/** What frontend/bundle.py reads. @param {esbuild.Metafile} metafile @param {string[]} lateStyles */
function manifestOf({ inputs, outputs }, lateStyles) {
  const built = (/** @type {string} */ path) => relative(BUILT, join(SOURCES, path));
  /** @param {{imports: {path: string, kind: string}[]}} file @param {string} wanted */
  const imported = ({ imports }, wanted) =>
    imports.filter(({ kind }) => kind === wanted).map(({ path }) => built(path));
  const sources = Object.entries(inputs).filter(([name]) => name.endsWith(".js"));
  return {
    imports: Object.fromEntries(
      Object.entries(outputs).map(([path, f]) => [built(path), imported(f, "import-statement")]),
    ),
    later: [
      ...new Set([...Object.values(outputs).flatMap((f) => imported(f, "dynamic-import")), ...lateStyles]),
    ].sort(),
    sources: Object.fromEntries(
      sources.map(([name, { imports }]) => [
        name,
        imports.map(({ path }) => path).filter((path) => path.endsWith(".js")),
      ]),
    ),
  };
}

/** Returns the names that were out of date. @param {boolean} writes */
async function update(writes) {
  const files = await build();
  const stale = [...files].filter(([name, content]) => !read(join(BUILT, name)).equals(content));
  const gone = filesIn(BUILT, /\./).filter((name) => !files.has(name));
  for (const [name, content] of writes ? stale : []) {
    mkdirSync(dirname(join(BUILT, name)), { recursive: true });
    writeFileSync(join(BUILT, name), content);
  }
  for (const name of writes ? gone : []) rmSync(join(BUILT, name));
  return [...stale.map(([name]) => name), ...gone];
}

/** @param {string} path */
function read(path) {
  return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
}

if (process.argv.includes("--check")) {
  const stale = await update(false);
  if (stale.length) console.error(`frontend/built is stale, so run \`make build\`: ${stale.slice(0, 5).join(", ")}`);
  process.exitCode = stale.length ? 1 : 0;
} else {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve(await update(true));
  // esbuild prints what is wrong with an edit, and the next one is built as usual.
  const again = () => {
    last = last.then(() => update(true)).catch(() => {});
  };
  if (process.argv.includes("--watch")) watch(SOURCES, { recursive: true }, again);
}
