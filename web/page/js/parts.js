// The ways in which a part of a value is stored as text. A text that is damaged reads as a blank part.
/** @import { Key } from "./store.js" */

/**
 * @template T
 * @typedef {{key: Key, read: (text: string) => T, write: (part: T) => string}} Part
 */

/**
 * @param {Key} key
 * @returns {Part<string>}
 */
export function asText(key) {
  return { key, read: (text) => text, write: (text) => text };
}

/**
 * Several texts are stored as a URL's query, which any text parses as.
 * @param {Key} key
 * @returns {Part<Record<string, string>>}
 */
export function asFields(key) {
  return {
    key,
    read: (text) => Object.fromEntries(new URLSearchParams(text)),
    write: (fields) => new URLSearchParams(fields).toString(),
  };
}

/**
 * @template {object} T
 * @param {Key} key
 * @param {T} blank
 * @returns {Part<T>}
 */
export function asJson(key, blank) {
  const read = (/** @type {string} */ text) => {
    try {
      return shapedLike(blank, JSON.parse(text));
    } catch {
      return blank;
    }
  };
  return { key, read, write: (part) => JSON.stringify(part) };
}

/**
 * The blank's field stands in for each one that is missing, or is of another type.
 * @template {object} T
 * @param {T} blank
 * @param {unknown} stored
 * @returns {T}
 */
export function shapedLike(blank, stored) {
  const typeOf = (/** @type {unknown} */ value) => Object.prototype.toString.call(value);
  const fields = Object.entries(stored ?? {}).filter(
    ([name, value]) => typeOf(value) === typeOf(Reflect.get(blank, name)),
  );
  return { ...blank, ...Object.fromEntries(fields) };
}
