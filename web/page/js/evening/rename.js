// Gives players other names, in every line of a sheet.
/** @import { Sheet } from "../types.js" */
import { ask, orRefusal, Refusal } from "../engine.js";
import { quoted } from "./line.js";
import { isAsGood } from "./writing.js";

/** A name is a word of its own, but for a particle after it. */
const ALONE = [
  "(?<![\\p{L}\\d])",
  "(?=(?:이|가|은|는|이?랑|에게서?|한테서?|께서?|님|씨|[과와도의을를])?(?!\\p{L}))(?!(?<=[a-z])\\d)",
];

/** People also run words together, as in 엄마피박. */
const ANYWHERE = ["", ""];

/**
 * The text with the new names, or nothing if the library would then read it as another evening.
 * @param {string} text
 * @param {Sheet} sheet
 * @param {string[]} names one for each of its players
 * @param {AbortSignal} [signal]
 */
export async function renamed(text, sheet, names, signal) {
  const anyName = [...sheet.players]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
    .join("|");
  const replace = (/** @type {string} */ found) => {
    const seat = sheet.players.findIndex((name) => name.toLowerCase() === found.replaceAll('"', "").toLowerCase());
    return names[seat] === sheet.players[seat] ? found : quoted(names[seat] ?? found);
  };
  for (const [before = "", after = ""] of [ALONE, ANYWHERE]) {
    // A bare number is never a name.
    const tried = text.replaceAll(
      new RegExp(`"(?:${anyName})"|${before}(?!\\d)(?:${anyName})${after}`, "giu"),
      replace,
    );
    const read = await orRefusal(ask("settle", { text: tried }, signal));
    if (!(read instanceof Refusal) && isAsGood(read, sheet) && read.players.join("\n") === names.join("\n")) {
      return tried;
    }
  }
  return undefined;
}
