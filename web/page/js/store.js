// What the browser keeps across a reload. Each thing has a key of its own, so one that breaks takes no other with it.
/** @typedef {"language" | "options" | "setup" | "game" | "earlier-game" | "count" | "count-rules" | "play-rules" | "sheet" | "evenings" | "record" | "viewpoint"} Key */

const PREFIX = "hwatu.";

/**
 * Stands in for the browser's storage where that is full or turned off.
 * @type {Map<Key, string>}
 */
const unsaved = new Map();

export const trouble = new EventTarget();

/** @param {Key} key */
export function load(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Key} key
 * @param {string} text
 */
export function save(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    if (!unsaved.has(key)) {
      trouble.dispatchEvent(new Event("unsaved"));
    }
    unsaved.set(key, text);
  }
}

/**
 * Several values under one key are stored as a URL's query, which any text parses as.
 * @param {Key} key
 */
export function loadFields(key) {
  return Object.fromEntries(new URLSearchParams(load(key)));
}

/**
 * @param {Key} key
 * @param {Record<string, string>} fields
 */
export function saveFields(key, fields) {
  save(key, new URLSearchParams(fields).toString());
}

/**
 * @param {Key} key
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
export function onSavedInAnotherTab(key, signal, listener) {
  const heard = (/** @type {StorageEvent} */ event) => {
    if (event.key === PREFIX + key) {
      listener();
    }
  };
  addEventListener("storage", heard, { signal });
}

/**
 * What somebody has begun in this tab and not finished, which outlives a change of screen or language, and a reload.
 * @param {string} name
 */
export function draft(name) {
  try {
    return sessionStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function keepDraft(name, text) {
  try {
    sessionStorage.setItem(PREFIX + name, text);
  } catch {
    /* A browser that stores nothing has been told so by `save`. */
  }
}
