// The Undo that is on offer, as the texts that it would store. The tab keeps them, so that the offer outlives a reload.
/** @import { Key } from "./store.js" */
import { asJson } from "./parts.js";
import { TAB } from "./store.js";

/** @typedef {{former: [Key, string][], left: [Key, string][]}} LastUndo the parts before the change, and after it */

/** @type {LastUndo} */
const NONE = { former: [], left: [] };

const PART = asJson("undo", NONE);

export function lastUndo() {
  return PART.read(TAB.load(PART.key));
}

/** @param {LastUndo} [undo] nothing, once the offer is gone */
export function rememberUndo(undo) {
  const text = undo ? PART.write(undo) : "";
  if (text !== TAB.load(PART.key)) {
    TAB.save([[PART.key, text]]);
  }
}
