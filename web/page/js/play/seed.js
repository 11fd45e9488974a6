/** A seed for the library's shuffle. It is good enough against bots, and never for stakes. */
export function newSeed() {
  return String(crypto.getRandomValues(new BigInt64Array(1))[0]);
}
