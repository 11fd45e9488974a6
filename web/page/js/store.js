// The browser's storage. Each thing has a key of its own, so one that breaks takes no other with it.
/** @typedef {"language" | "options" | "undo" | "opened" | "new-set" | "setup" | "play-rules" | "game" | "earlier-game" | "count" | "count-aside" | "count-rules" | "count-pile" | "sheet" | "evenings" | "evening-start" | "evening-next" | "evening-edit" | "evening-table" | "record" | "earlier-record" | "pasted-record" | "viewpoint" | "reviews"} Key */

/**
 * @typedef {object} Store
 * @property {(key: Key) => string} load
 * @property {(texts: [Key, string][]) => void} save
 */

const PREFIX = "hwatu.";

export const trouble = new EventTarget();

/**
 * @param {() => Storage} storage merely to name it throws where it is turned off
 * @param {() => void} onTrouble
 * @returns {Store}
 */
function storeIn(storage, onTrouble) {
  /**
   * Stands in for the storage where that is full or turned off.
   * @type {Map<Key, string>}
   */
  const unsaved = new Map();

  const load = (/** @type {Key} */ key) => {
    try {
      return unsaved.get(key) ?? storage().getItem(PREFIX + key) ?? "";
    } catch {
      return "";
    }
  };

  /** What grows is stored first, and nothing after a failure, so a full storage never drops what was to be moved. */
  const save = (/** @type {[Key, string][]} */ texts) => {
    const growth = (/** @type {[Key, string]} */ [key, text]) => text.length - load(key).length;
    const isNews = texts.some(([key]) => !unsaved.has(key));
    const inTurn = [...texts].sort((a, b) => growth(b) - growth(a));
    inTurn.forEach(([key, text]) => unsaved.set(key, text));
    try {
      for (const [key, text] of inTurn) {
        storage().setItem(PREFIX + key, text);
        unsaved.delete(key);
      }
    } catch {
      if (isNews) {
        // This comes after whatever the change itself has to say, and so stays in sight.
        queueMicrotask(onTrouble);
      }
    }
  };
  return { load, save };
}

/** All tabs share this one. */
export const BROWSER = storeIn(
  () => localStorage,
  () => trouble.dispatchEvent(new Event("unsaved")),
);

/** This one outlives a reload, and ends with its tab. It holds too little to warn of. */
export const TAB = storeIn(
  () => sessionStorage,
  () => undefined,
);

/** Whether the browser has promised to keep its storage. Safari otherwise deletes it after a week without a visit. */
export let isLasting = false;

const manager = Reflect.has(navigator, "storage") ? navigator.storage : undefined;

void manager?.persisted().then((answer) => (isLasting = answer));

/** @type {Promise<boolean> | undefined} */
let asked;

/** Firefox puts the question to the person, so it comes once in a visit, when they have something to keep. */
export function askToLast() {
  asked ??= manager?.persist().then((answer) => (isLasting = answer));
}
