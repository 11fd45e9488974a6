// All that a bill needs beside the cards. A field shows if its rule is on, and always if it has a value.
/** @import { Count, TableRules } from "../types.js" */
import { button, h, menu } from "../dom.js";
import { t } from "../language.js";
import { holderOf, pilesOf } from "./piles.js";

/** @typedef {(changes: Record<string, string>) => unknown} Change */

/**
 * @param {Count} count
 * @param {Change} change
 * @param {string} key
 * @param {string} label
 */
function stepper(count, change, key, label) {
  const value = Number(count[key] ?? "");
  const step = (/** @type {number} */ to) => () => change({ [key]: to > 0 ? String(to) : "" });
  return h(
    "div",
    { class: "field stepper", role: "group", "aria-label": label },
    h("span", {}, label),
    button({ "data-key": `${key} less`, "aria-label": t("빼기", "One less"), off: value === 0 }, step(value - 1), "−"),
    h("b", {}, String(value)),
    button({ "data-key": `${key} more`, "aria-label": t("더하기", "One more") }, step(value + 1), "+"),
  );
}

/**
 * @param {Count} count
 * @param {TableRules} rules
 * @param {Change} change
 */
export function extras(count, rules, change) {
  const rule = (/** @type {string} */ name) => rules.settings.find((each) => each.name === name)?.value ?? "";
  const isOn = (/** @type {string} */ name) => !["off", "0"].includes(rule(name));
  const choice = (
    /** @type {string} */ key,
    /** @type {string} */ label,
    /** @type {[string, string][]} */ options,
    unset = t("없음", "None"),
  ) => {
    const value = count[key] ?? "";
    /** @type {[string, string][]} */
    const all = [["", unset], ...options];
    return menu(key, label, all.some(([each]) => each === value) ? all : [...all, [value, value]], value, (chosen) =>
      change({ [key]: chosen }),
    );
  };
  /** @type {[string, string][]} */
  const losers = pilesOf(count, rules)
    .slice(1)
    .map(([, name], at) => [String(at), name]);
  /** @type {[string, string][]} */
  const endings = [
    ["chongtong", t("총통", "Chongtong")],
    ["samppeok", t("삼뻑", "A third ppeok")],
    ["heodang", t("허당", "Heodang")],
  ];
  const isGukjinChosen = ["asked", "movable"].includes(rule("gukjin")) && holderOf(count, "9Y") !== undefined;

  /** @type {[key: string, applies: boolean, field: HTMLElement][]} */
  const fields = [
    ["goes", true, stepper(count, change, "goes", t("고", "Goes"))],
    ["shakes", true, stepper(count, change, "shakes", t("흔들기", "Shakes"))],
    ["bombs", true, stepper(count, change, "bombs", t("폭탄", "Bombs"))],
    ["nagari", true, stepper(count, change, "nagari", t("앞판 나가리", "Nagari just before"))],
    ["pushes", isOn("push-limit"), stepper(count, change, "pushes", t("밀기", "Pushes"))],
    ["gobak", isOn("gobak"), choice("gobak", t("고박", "Gobak: a loser called go"), losers)],
    ["yeokgo", isOn("yeokgo"), choice("yeokgo", t("역고", "Yeokgo: go after a loser's go"), [["1", t("있음", "Yes")]])],
    ["shodang", isOn("shodang"), choice("shodang", t("쇼당을 거절한 사람", "Refused a shodang"), losers)],
    [
      "mission",
      isOn("missions"),
      choice(
        "mission",
        t("미션", "Mission"),
        ["2", "4", "8"].map((times) => [times, `×${times}`]),
      ),
    ],
    [
      "gukjin",
      isGukjinChosen,
      choice(
        "gukjin",
        t("국진의 자리", "The cup lies as"),
        [
          ["yeolkkeut", t("열끗", "An animal")],
          ["ssangpi", t("쌍피", "A double pi")],
        ],
        t("정하지 않음", "Not said"),
      ),
    ],
    [
      "ending",
      true,
      choice(
        "ending",
        t("이긴 방법", "Won by"),
        endings.filter(([each]) => each !== "heodang" || isOn("heodang-points")),
        t("스톱", "Stop"),
      ),
    ],
  ];
  return fields.filter(([key, applies]) => applies || count[key]).map(([, , field]) => field);
}

/**
 * These are made once and never drawn again, so typing in them is not disturbed.
 * @param {Count} count
 * @param {Change} change
 */
export function moneyFields(count, change) {
  const amount = (/** @type {string} */ key, /** @type {string} */ label) => {
    const input = h("input", { "data-key": key, inputmode: "numeric", autocomplete: "off", value: count[key] });
    input.addEventListener("input", () =>
      change({ [key]: input.value.replaceAll(/[, ]/g, "").replace(/^0+(?=\d)/, "") }),
    );
    return h("label", { class: "field" }, h("span", {}, label), input);
  };
  return [
    amount("stake", t("점당 금액", "Coins a point")),
    amount("limit", t("한 사람 상한", "The most that one pays")),
  ];
}
