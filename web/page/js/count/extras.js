// All that a bill needs beside the cards. A field shows if its rule is on, and always if it has a value.
/** @import { Count, TableRules } from "../types.js" */
import { menu, stepper } from "../dom.js";
import { hasRule, ruleOf } from "../house-rules.js";
import { t } from "../language.js";
import { holderOf, pilesOf } from "./piles.js";

/** @typedef {(changes: Record<string, string>) => unknown} Change */

/** The rule that each of these fields needs. */
const RULE_OF = { pushes: "push-limit", gobak: "gobak", yeokgo: "yeokgo", shodang: "shodang", mission: "missions" };

/**
 * The keys of a count that mean nothing under these rules, and so must not be billed.
 * @param {Count} count
 * @param {TableRules} rules
 */
export function strayKeys(count, rules) {
  return [
    ...Object.entries(RULE_OF).flatMap(([key, name]) => (hasRule(rules, name) ? [] : [key])),
    ...(rules.players > 2 ? [] : ["loser2", "counts2", "name2", "shodang", count["gobak"] === "1" ? "gobak" : ""]),
    count["ending"] === "heodang" && !hasRule(rules, "heodang-points") ? "ending" : "",
    ["asked", "movable"].includes(ruleOf(rules, "gukjin")) ? "" : "gukjin",
  ].filter((key) => count[key]);
}

/**
 * @param {Count} count
 * @param {TableRules} rules
 * @param {Change} change
 */
export function extras(count, rules, change) {
  const isOn = (/** @type {string} */ name) => hasRule(rules, name);
  const steps = (/** @type {string} */ key, /** @type {string} */ label) =>
    stepper(key, label, Number(count[key] ?? ""), (to) => change({ [key]: to > 0 ? String(to) : "" }));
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
  const isGukjinChosen =
    ["asked", "movable"].includes(ruleOf(rules, "gukjin")) &&
    (holderOf(count, "9Y") !== undefined || Object.values(count).join().includes("gukjin"));

  /** @type {[key: string, applies: boolean, field: HTMLElement][]} */
  const fields = [
    ["goes", true, steps("goes", t("고", "Goes"))],
    ["shakes", true, steps("shakes", t("흔들기", "Shakes"))],
    ["bombs", true, steps("bombs", t("폭탄", "Bombs"))],
    ["nagari", true, steps("nagari", t("앞판 나가리", "Nagari just before"))],
    ["pushes", isOn("push-limit"), steps("pushes", t("밀기", "Pushes"))],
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
        t("국진의 자리", "Gukjin lies as"),
        [
          ["yeolkkeut", t("열끗", "Yeolkkeut")],
          ["ssangpi", t("쌍피", "Ssangpi")],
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
