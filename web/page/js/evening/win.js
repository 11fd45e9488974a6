// The fields of a win: who won, who sat out, what the win was, and then the 고 and each 박.
/** @import { Sheet, TableRules } from "../types.js" */
/** @import { Entry } from "./entry.js" */
import { countsForm, NO_CARD } from "../count/counts.js";
import { hasRule, ruleOf } from "../count/extras.js";
import { piles } from "../count/piles.js";
import { h, menu, numbers, segments, stepper, toggle } from "../dom.js";
import { t } from "../language.js";
import { draft, keepDraft } from "../store.js";
import { losersOf, ownSetsOf, word } from "./entry.js";

/** @typedef {(changes: Partial<Entry>, wiped?: string) => unknown} Change */

/** So many numbers from the line up have a button, and the rest are in a menu. */
const POINTS_WITH_A_BUTTON = 11;
const PILES = ["winner", "loser1", "loser2"];

/**
 * A row of names, of which some are chosen.
 * @param {string} key
 * @param {string} label
 * @param {string[]} names
 * @param {string[]} chosen
 * @param {(name: string, isOn: boolean) => unknown} onTap
 */
export function people(key, label, names, chosen, onTap) {
  return h(
    "div",
    { class: "people", role: "group", "aria-label": label },
    h("span", {}, label),
    h(
      "div",
      { class: "chips" },
      names.map((name) => toggle(`${key} ${name}`, chosen.includes(name), (isOn) => onTap(name, isOn), name)),
    ),
  );
}

/**
 * @param {string[]} list
 * @param {string} item
 * @param {boolean} isOn
 */
export function switched(list, item, isOn) {
  return isOn ? [...list, item] : list.filter((each) => each !== item);
}

/**
 * The cards of a win, under the keys that Count has for them.
 * @param {Entry} entry
 * @param {string[]} parties
 * @returns {Record<string, string>}
 */
export function asPiles(entry, parties) {
  return Object.fromEntries(
    parties.flatMap(
      (name, at) =>
        /** @type {[string, string][]} */ ([
          [PILES[at] ?? "", entry.piles[name] ?? ""],
          [`name${at}`, name],
          [`counts${at}`, at > 0 ? (entry.counts[name] ?? "") : ""],
        ]),
    ),
  );
}

/**
 * @param {Entry} entry
 * @param {TableRules} rules
 * @param {Change} change
 */
function byPoints({ points }, rules, change) {
  const line = Number(ruleOf(rules, "line"));
  const usual = numbers(line, line + POINTS_WITH_A_BUTTON - 1);
  const isUsual = usual.some(([each]) => each === points);
  const choose = (/** @type {string} */ chosen) => change({ points: chosen });
  return h(
    "div",
    { class: "points", role: "group", "aria-label": t("고를 뺀 점수", "Points, without those for go") },
    usual.map(([each]) => toggle(`points ${each}`, each === points, () => choose(each), each)),
    menu(
      "points",
      h("span", { class: "unseen" }, t("다른 점수", "Other points")),
      [["", "…"], ...numbers(1, Math.max(150, Number(points)))],
      isUsual ? "" : points,
      choose,
    ),
  );
}

/**
 * @param {Entry} entry
 * @param {TableRules} rules
 * @param {string[]} parties the winner, and then the losers
 * @param {Record<string, string>} counted
 * @param {Change} change
 */
function byCards(entry, rules, parties, counted, change) {
  const shown = asPiles(entry, parties);
  const changed = (/** @type {Record<string, string>} */ changes, /** @type {string | undefined} */ wiped) => {
    const all = { ...shown, ...changes };
    const each = (/** @type {(at: number) => string} */ key) =>
      Object.fromEntries(parties.map((name, at) => [name, all[key(at)] ?? ""]));
    return change({ piles: each((at) => PILES[at] ?? ""), counts: each((at) => `counts${at}`) }, wiped);
  };
  const byPile = Object.fromEntries(parties.map((name, at) => [PILES[at] ?? "", counted[name] ?? ""]));
  return piles(
    shown,
    rules,
    byPile,
    draft("evening pile"),
    (pile) => {
      keepDraft("evening pile", pile);
      return change({});
    },
    changed,
  );
}

/**
 * @param {Entry} entry
 * @param {Sheet} sheet
 * @param {TableRules} rules
 * @param {string[]} losers
 * @param {Change} change
 */
function calls(entry, sheet, rules, losers, change) {
  const isByPoints = entry.way === "points";
  const mark = (/** @type {string} */ name, /** @type {boolean} */ applies, loser = "") => {
    const key = `${name} ${loser}`.trim();
    return (
      (applies || (isByPoints && entry.marks.includes(key))) &&
      toggle(key, entry.marks.includes(key), (isOn) => change({ marks: switched(entry.marks, key, isOn) }), word(name))
    );
  };
  const meongtta = ruleOf(rules, "meongtta");
  const ofALoser = (/** @type {string} */ name) =>
    h(
      "div",
      { class: "people", role: "group", "aria-label": name },
      h("span", {}, name),
      h(
        "div",
        { class: "chips" },
        mark("pibak", isByPoints && hasRule(rules, "pibak-limit"), name),
        mark("gwangbak", isByPoints && hasRule(rules, "gwangbak"), name),
        mark("ttibak", isByPoints && hasRule(rules, "ttibak"), name),
        mark("meongbak", isByPoints && meongtta === "meongbak", name),
        mark("gobak", hasRule(rules, "gobak"), name),
        mark("shodang", hasRule(rules, "shodang"), name),
      ),
    );
  const sets = ownSetsOf(sheet).filter(([, worth]) => entry.way === "counts" || (isByPoints && worth?.startsWith("x")));
  return [
    stepper("goes", t("고", "Goes"), entry.goes, (goes) => change({ goes })),
    ...losers.map(ofALoser),
    stepper("shakes", t("흔들기", "Shakes"), entry.shakes, (shakes) => change({ shakes })),
    stepper("bombs", t("폭탄", "Bombs"), entry.bombs, (bombs) => change({ bombs })),
    (hasRule(rules, "missions") || entry.mission > 1) &&
      menu("mission", t("미션 배수", "The mission's factor"), numbers(1, 16), String(entry.mission), (times) =>
        change({ mission: Number(times) }),
      ),
    h(
      "div",
      { class: "chips" },
      mark("meongtta", isByPoints && hasRule(rules, "meongtta") && meongtta !== "meongbak"),
      mark("yeokgo", hasRule(rules, "yeokgo")),
      sets.map(([name = ""]) =>
        toggle(
          `set ${name}`,
          entry.sets.includes(name),
          (isOn) => change({ sets: switched(entry.sets, name, isOn) }),
          name,
        ),
      ),
    ),
  ];
}

/**
 * @param {Entry} entry
 * @param {Sheet} sheet
 * @param {TableRules} rules
 * @param {Record<string, string>} counted the library's counts of each player's cards
 * @param {Change} change
 */
export function winFields(entry, sheet, rules, counted, change) {
  const { player, satOut, way } = entry;
  const resting = sheet.players.length - rules.players;
  const losers = losersOf(entry, sheet);
  const parties = [player, ...losers];
  const flat = ["chongtong", "samppeok", ...(hasRule(rules, "heodang-points") ? ["heodang"] : [])];
  const isFlat = !["points", "counts", "piles"].includes(way);
  /** @type {[string, string][]} */
  const ways = [
    ["points", t("점수", "Points")],
    ["counts", t("장수", "Counts")],
    ["piles", t("패", "Cards")],
    ["chongtong", t("그 밖", "Other")],
  ];
  const counts = (/** @type {string} */ name) =>
    h(
      "div",
      {},
      h("h3", {}, name),
      countsForm(`counts ${name}`, entry.counts[name] || NO_CARD, name === player, (text) =>
        change({ counts: { ...entry.counts, [name]: text } }),
      ),
    );
  return [
    people("winner", t("이긴 사람", "Winner"), sheet.players, [player], (name) =>
      change({ player: name, satOut: switched(satOut, name, false) }),
    ),
    resting > 0 &&
      people("sat-out", t(`쉰 사람 ${resting}명`, `${resting} sat out`), sheet.players, satOut, (name, isOn) =>
        change({ satOut: switched(satOut, name, isOn).slice(-resting), player: name === player ? "" : player }),
      ),
    segments("way", t("적는 방법", "How the win is given"), ways, isFlat ? "chongtong" : way, (chosen) =>
      change({ way: chosen }),
    ),
    way === "points" && byPoints(entry, rules, change),
    isFlat &&
      h(
        "div",
        { class: "chips" },
        flat.map((each) => toggle(`flat ${each}`, each === way, () => change({ way: each }), word(each))),
      ),
    ...(way === "counts" && losers.length > 0 ? parties.map(counts) : []),
    ...(way === "piles" && losers.length > 0 ? byCards(entry, rules, parties, counted, change) : []),
    ...(isFlat ? [] : calls(entry, sheet, rules, losers, change)),
  ];
}
