// A count as the text of a link. The same text is what the browser stores.
/** @import { Count } from "../types.js" */
import { LONGEST_AMOUNT } from "../amount.js";
import { deck } from "../cards.js";
import { Refusal } from "../engine.js";
import { t } from "../language.js";

/** It comes last, so a link that was cut short is refused, and never shows a smaller bill. */
const END = "v=1";

export const LONGEST_NAME = 20;

const like = (/** @type {RegExp} */ pattern) => (/** @type {string} */ value) => pattern.test(value);
const isPile = (/** @type {string} */ value) =>
  value.split(" ").every((code) => deck.cards.some((each) => each.code === code));
const isCounts = like(/^[a-z\d ]{1,120}$/);
const isName = (/** @type {string} */ value) => value !== "" && Array.from(value).length <= LONGEST_NAME;
const isAmount = (/** @type {string} */ value) => value !== "" && value.length <= LONGEST_AMOUNT;
const isNumber = like(/^(0|[1-9]\d{0,8})$/);

/**
 * The keys in the order of a link, and the form of each value. The library decides what the values may be.
 * @type {Map<string, (value: string) => boolean>}
 */
const KEYS = new Map([
  ["preset", like(/^(matgo|online|room|gostop)$/)],
  ["rules", like(/^[\p{L}\d=,/ -]+$/u)],
  ["winner", isPile],
  ["loser1", isPile],
  ["loser2", isPile],
  ["counts1", isCounts],
  ["counts2", isCounts],
  ["name1", isName],
  ["name2", isName],
  ["goes", isNumber],
  ["shakes", isNumber],
  ["bombs", isNumber],
  ["nagari", isNumber],
  ["pushes", isNumber],
  ["gobak", like(/^[01]$/)],
  ["shodang", like(/^[01]$/)],
  ["yeokgo", like(/^1$/)],
  ["mission", isNumber],
  ["gukjin", like(/^(yeolkkeut|ssangpi)$/)],
  ["ending", like(/^(chongtong|samppeok|heodang)$/)],
  ["stake", isAmount],
  ["limit", isAmount],
]);

/** @param {Count} count */
export function written(count) {
  const fields = [...KEYS.keys()].map((key) => [key, count[key] ?? ""]).filter(([, value]) => value);
  return `${new URLSearchParams(fields).toString()}&${END}`;
}

/** @param {Count} count */
export function linkTo(count) {
  return `#count?${written(count)}`;
}

/**
 * @param {string} text
 * @returns {Count}
 * @throws {Refusal} unless all of the text is understood
 */
export function read(text) {
  if (!text.endsWith(`&${END}`)) {
    throw refusal(
      t(
        `끝에 ${END}이 없습니다. 잘렸거나, 더 새로운 페이지에서 만든 것입니다.`,
        `It does not end with ${END}, so it was cut short or comes from a newer page.`,
      ),
    );
  }
  /** @type {Count} */
  const count = { preset: "" };
  for (const [key, value] of new URLSearchParams(text.slice(0, -END.length))) {
    const part = `${key}=${value}`.slice(0, 80);
    if (!KEYS.get(key)?.(value)) {
      throw refusal(t(`읽을 수 없는 부분이 있습니다: ${part}`, `This part can't be read: ${part}`));
    }
    if (count[key]) {
      throw refusal(t(`두 번 나오는 항목이 있습니다: ${part}`, `This key comes twice: ${part}`));
    }
    count[key] = value;
  }
  return count;
}

/** @param {string} message */
function refusal(message) {
  return new Refusal({ line: 0, message });
}
