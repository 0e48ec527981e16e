// Names for what a device makes, so that sending one twice makes nothing twice.

/** A UUID's worth of randomness. `crypto.randomUUID` is missing over plain HTTP. */
export function newId() {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
