// Builds frontend/static into frontend/built, which is committed, so that a host needs no Node.
// With --check it only says whether that is stale, and with --watch it builds again after each edit.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { minify } from "terser";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [SOURCES, BUILT] = [join(ROOT, "frontend/static"), join(ROOT, "frontend/built")];
const PACKAGES = ["accounts", "frontend", "play", "puzzles"];
const CLASSIC = ["first.js", "embed/sizer.js", "offline/service-worker.js"];
/** All that this page imports becomes one file, which every other page shares. */
const FIRST_PAGE = "pages/play.js";
/** Many phones open this one first, all at once, so it has its own copy of the little else that it shares. */
const RACE_PAGE = "races/room.js";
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

/**
 * esbuild puts modules together when the same pages import them. So every module is made to import the first page's,
 * and each page that needs any other shared module to import them all. No page then loads more than three files.
 * @param {string[]} entryPoints
 */
async function twoSharedFiles(entryPoints) {
  const { inputs, outputs } = (await esbuild.build({ ...OPTIONS, entryPoints, splitting: true, format: "esm" }))
    .metafile;
  /** @param {string} entry */
  const reachedFrom = (entry) => {
    const found = new Set([entry]);
    for (const name of found)
      for (const { path, kind } of inputs[name].imports) if (kind === "import-statement") found.add(path);
    return [...found];
  };
  const core = reachedFrom(FIRST_PAGE).slice(1);
  const entries = Object.values(outputs).flatMap(({ entryPoint }) =>
    entryPoint === RACE_PAGE ? [] : (entryPoint ?? []),
  );
  const reached = entries.map((entry) => reachedFrom(entry).filter((name) => !core.includes(name)));
  const rest = [...new Set(reached.flat().filter((name, place, all) => all.indexOf(name) !== place))].sort();
  const needsRest = entries.filter((_, n) => reached[n].some((name) => rest.includes(name)));
  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "shared",
    setup(build) {
      build.onResolve({ filter: /^(core|rest)$/ }, ({ path }) => ({ path, namespace: "shared" }));
      build.onResolve({ filter: /^\./ }, ({ path, importer, namespace, resolveDir, kind }) => {
        const wanted = relative(SOURCES, join(resolveDir, path));
        const isRaces = kind === "import-statement" && (namespace === "race" || importer === join(SOURCES, RACE_PAGE));
        return isRaces && !core.includes(wanted) ? { path: wanted, namespace: "race" } : null;
      });
      build.onLoad({ filter: /^/, namespace: "race" }, ({ path }) => ({
        contents: readFileSync(join(SOURCES, path)),
        resolveDir: dirname(join(SOURCES, path)),
      }));
      build.onLoad({ filter: /^/, namespace: "shared" }, ({ path }) => ({
        contents: (path === "core" ? core : rest).map((name) => `import "./${name}";`).join(""),
        resolveDir: SOURCES,
      }));
      build.onLoad({ filter: /\.js$/, namespace: "file" }, ({ path }) =>
        needsRest.includes(relative(SOURCES, path)) ? { contents: `${readFileSync(path)}\nimport "rest";` } : null,
      );
    },
  };
  return { options: { inject: ["core"], plugins: [plugin] }, inputs };
}

/** Every built file's content, by its name. */
async function build() {
  const templates = /\.html$/;
  const lateStyles = namedIn(/^static.*\.js$/, /loadStyles\("[^"]+"/g);
  const styles = [...namedIn(templates, /{% (?:styles [^%]+|file "[^"]+\.css")/g), ...lateStyles];
  const entryPoints = namedIn(templates, /{% (?:module|preload) [^%]+/g);
  const { options, inputs } = await twoSharedFiles(entryPoints);
  const splitting = { splitting: true, chunkNames: "parts/[name]-[hash]", ...options };
  const [modules, others] = await Promise.all([
    esbuild.build({ ...OPTIONS, ...splitting, entryPoints, format: "esm" }),
    esbuild.build({
      ...OPTIONS,
      entryPoints: [...CLASSIC, ...new Set(styles), ...filesIn(SOURCES, /\.(png|svg)$/)],
      loader: { ".png": "copy", ".svg": "copy" },
    }),
  ]);
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const file of [...modules.outputFiles, ...others.outputFiles])
    files.set(relative(BUILT, file.path), await squeeze(file, modules.outputFiles.includes(file)));
  return files.set(
    "manifest.json",
    Buffer.from(`${JSON.stringify(manifestOf({ ...modules.metafile, inputs }, lateStyles), null, 1)}\n`),
  );
}

/** Terser takes a twentieth off what esbuild leaves. @param {esbuild.OutputFile} file @param {boolean} module */
async function squeeze({ path, text, contents }, module) {
  if (!path.endsWith(".js")) return contents;
  return Buffer.from(
    (await minify(text, { module, ecma: 2020, compress: { passes: 2, hoist_funs: true } })).code ?? "",
  );
}

/** What frontend/bundle.py reads. @param {esbuild.Metafile} metafile @param {string[]} lateStyles */
function manifestOf({ inputs, outputs }, lateStyles) {
  const built = (/** @type {string} */ path) => relative(BUILT, join(SOURCES, path));
  /** @param {{imports: {path: string, kind: string}[]}} file @param {string} wanted */
  const named = ({ imports }, wanted) => imports.filter(({ kind }) => kind === wanted).map(({ path }) => path);
  /** @type {typeof named} */
  const imported = (file, wanted) => named(file, wanted).map(built);
  const sources = Object.entries(inputs).filter(([name]) => name.endsWith(".js"));
  return {
    imports: Object.fromEntries(
      Object.entries(outputs).map(([path, f]) => [built(path), imported(f, "import-statement")]),
    ),
    later: [
      ...new Set([...Object.values(outputs).flatMap((f) => imported(f, "dynamic-import")), ...lateStyles]),
    ].sort(),
    sources: Object.fromEntries(sources.map(([name, file]) => [name, named(file, "import-statement")])),
    lateImports: Object.fromEntries(
      sources.map(([name, file]) => [name, named(file, "dynamic-import")]).filter(([, paths]) => paths.length),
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
