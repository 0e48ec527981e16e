// Modules that are loaded when they are needed. Their words come with the first of them, and not with the page.

/** @template T @param {Promise<T>} loading An `import()`. */
export async function late(loading) {
  const { lateWords } = document.documentElement.dataset;
  // English is better than nothing.
  const [module] = await Promise.all([loading, lateWords && import(lateWords).catch(() => {})]);
  return module;
}
