// A pile as its counts, in the words that the library reads: "bigwang gwang 3 pi 11 gukjin".
import { h, menu, numbers, toggle } from "../dom.js";
import { t } from "../language.js";

/** @type {[word: string, korean: string, most: number][]} */
const FAMILIES = [
  ["gwang", "광", 5],
  ["yeolkkeut", "열끗", 8],
  ["tti", "띠", 10],
  ["pi", "피", 33],
];

/** @type {[word: string, korean: string][]} */
const SETS = [
  ["bigwang", "비광"],
  ["godori", "고도리"],
  ["hongdan", "홍단"],
  ["cheongdan", "청단"],
  ["chodan", "초단"],
];

/** @type {[word: string, korean: string][]} */
const NAMED = [["gukjin", "국진"], ...SETS];

/** The counts of a pile that has no card. */
export const NO_CARD = "pi 0";

/**
 * Each word with its number, or with the empty text.
 * @param {string} counts
 */
function read(counts) {
  return new Map([...counts.matchAll(/([a-z]+) ?(\d*)/g)].map(([, word = "", number = ""]) => [word, number]));
}

/**
 * The counts in the page's language, which a sheet reads too.
 * @param {string} counts
 */
export function inWords(counts) {
  const korean = (/** @type {string} */ word) => [...FAMILIES, ...NAMED].find(([each]) => each === word)?.[1] ?? word;
  const all = [...read(counts)].filter(([, number]) => number !== "0");
  // After the number of gwang, bigwang could be taken for one more.
  const words = [...all.filter(([word]) => word === "bigwang"), ...all.filter(([word]) => word !== "bigwang")];
  return (words.length > 0 ? words : [...read(NO_CARD)])
    .map(([word, number]) => t(korean(word) + number, `${word} ${number}`.trim()))
    .join(" ");
}

/**
 * The counts without the sets, which matter only to a winner.
 * @param {string} counts
 */
export function withoutSets(counts) {
  const words = [...read(counts)].filter(([word]) => !SETS.some(([each]) => each === word));
  return written(words);
}

/** @param {string[][]} words */
function written(words) {
  return words.map((pair) => pair.join(" ").trim()).join(" ") || NO_CARD;
}

/**
 * @param {string} key
 * @param {string} counts
 * @param {boolean} isWinner a loser is shown a set only if the counts name it
 * @param {(counts: string) => unknown} onChange
 */
export function countsForm(key, counts, isWinner, onChange) {
  const words = read(counts);
  const change = (/** @type {string} */ word, /** @type {string | undefined} */ number) => {
    const others = [...words].filter(([each]) => each !== word);
    return onChange(written(number === undefined ? others : [...others, [word, number]]));
  };
  return h(
    "div",
    { class: "counts" },
    FAMILIES.map(([word, korean, most]) =>
      menu(
        `${key} ${word}`,
        t(korean, word),
        numbers(0, Math.max(most, Math.min(99, Number(words.get(word) ?? "")))),
        words.get(word) || "0",
        (number) => change(word, number),
      ),
    ),
    h(
      "div",
      { class: "chips" },
      NAMED.filter(([word]) => isWinner || word === "gukjin" || words.has(word)).map(([word, korean]) =>
        toggle(
          `${key} ${word}`,
          words.has(word),
          (isOn) => change(word, isOn ? "" : undefined),
          word === "gukjin" ? t("국진 따로", "gukjin too") : t(korean, word),
        ),
      ),
    ),
  );
}
