// A file that someone chose, as the API takes it.

/** Bytes, not text, so that the server can tell UTF-16 from UTF-8. @param {Blob} file */
export async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
