// Changes to the lines of a sheet's text.
/** @import { Change } from "../kept.js" */
/** @import { Evening } from "./evening.js" */

/** A stake in the page's own words, any rules after it, and another stake before any entry. */
const UNUSED_STAKE =
  /^((?:여기부터 |from here )?(?:점당|stake) )\d+\n((?:(?:규칙|rule) .*\n)*)(?:여기부터 점당|from here stake) (\d+)\n/m;

/** The number of a round of 뽕 that the form has written. */
const ROUND_NUMBER = /(?<=^round )\d+(?= .* [+-]\d+, )|^\d+(?=판 .* [+-]\d+, )/gm;

/**
 * Tabs at the end stay, since they are the empty cells of a grid's last row.
 * @param {string} text
 */
export function withoutLastLineEnds(text) {
  return text.replace(/\n\s*$/, "");
}

/**
 * The sheet with a line in the place of another, or at its end.
 * @param {string} text
 * @param {number} at 0 for the end
 * @param {string[]} line none, to remove it
 */
export function withLine(text, at, ...line) {
  const lines = withoutLastLineEnds(text).split("\n");
  lines.splice(at > 0 ? at - 1 : lines.length, 1, ...line);
  return `${lines.join("\n")}\n`;
}

/**
 * A stake that is changed again before any entry gives way to the later one. The library would doubt it otherwise.
 * @param {string} text
 */
export function withoutUnusedStake(text) {
  return text.replace(UNUSED_STAKE, "$1$3\n$2");
}

/**
 * The earlier text with the lines that were written since. A round among those may have the number of one that is back.
 * @param {string} earlier
 * @param {string} since
 */
function joined(earlier, since) {
  let last = Number(earlier.match(ROUND_NUMBER)?.at(-1) ?? 0);
  const numbered = since.replaceAll(ROUND_NUMBER, () => String(++last));
  return withoutUnusedStake(`${withoutLastLineEnds(earlier)}\n${numbered}`);
}

/**
 * A change to some of the sheet's lines. It can be undone even after more have been written below them.
 * @param {string} before
 * @param {string} after
 * @param {string} wiped
 * @returns {Change<Evening>}
 */
export function rewritten(before, after, wiped) {
  const reverse = (/** @type {Evening} */ { sheet }) =>
    after.trim() && sheet.startsWith(after) ? { sheet: joined(before, sheet.slice(after.length)) } : undefined;
  return { sheet: after, wiped, reverse };
}
