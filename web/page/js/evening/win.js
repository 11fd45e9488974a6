// The fields of a win: who won, who sat out, what the win was, and then the 고 and each 박.
/** @import { Sheet, TableRules } from "../types.js" */
/** @import { Entry } from "./draft.js" */
/** @import { ChangeEntry } from "./form.js" */
import { countsForm, NO_CARD } from "../count/counts.js";
import { PILES, piles } from "../count/piles.js";
import { h, menu, numbers, segments, stepper, switched, toggle } from "../dom.js";
import { hasRule, ruleOf } from "../house-rules.js";
import { t } from "../language.js";
import { flatWaysOf, losersOf, marksOf, SCORED, setsOf } from "./draft.js";
import { word } from "./line.js";
import { chips, people } from "./people.js";

/** So many numbers from the line up have a button, and the rest are in a menu. */
const POINTS_WITH_A_BUTTON = 11;

/** These fall on one loser at most. */
const OF_ONE_LOSER = ["gobak", "shodang"];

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
 * @param {ChangeEntry} change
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
      [["", "…"], ...numbers(Math.min(line, Number(points) || line), Math.max(150, Number(points)))],
      isUsual ? "" : points,
      (chosen) => choose(chosen || points),
    ),
  );
}

/**
 * @param {Entry} entry
 * @param {TableRules} rules
 * @param {string[]} parties the winner, and then the losers
 * @param {Record<string, string>} counted
 * @param {ChangeEntry} change
 */
function byCards(entry, rules, parties, counted, change) {
  const shown = asPiles(entry, parties);
  const changed = (/** @type {Record<string, string>} */ changes, /** @type {string | undefined} */ wiped) => {
    const given = (/** @type {(at: number) => string} */ key) =>
      Object.fromEntries(parties.flatMap((name, at) => (key(at) in changes ? [[name, changes[key(at)] ?? ""]] : [])));
    return change(
      {
        piles: { ...entry.piles, ...given((at) => PILES[at] ?? "") },
        counts: { ...entry.counts, ...given((at) => `counts${at}`) },
      },
      wiped,
    );
  };
  const byPile = Object.fromEntries(parties.map((name, at) => [PILES[at] ?? "", counted[name] ?? ""]));
  return piles(shown, rules, byPile, entry.pile, (pile) => change({ pile }), changed);
}

/**
 * @param {Entry} entry
 * @param {string} whose a loser's name, or the empty text for the winner
 * @param {string} mark
 * @param {boolean} isOn
 */
function marked({ marks }, whose, mark, isOn) {
  const others = Object.entries(marks).map(
    ([name, words]) =>
      /** @type {const} */ ([name, OF_ONE_LOSER.includes(mark) ? switched(words, mark, false) : words]),
  );
  return { marks: { ...Object.fromEntries(others), [whose]: switched(marks[whose] ?? [], mark, isOn) } };
}

/**
 * @param {Entry} entry
 * @param {TableRules} rules
 * @param {string[]} losers
 * @param {ChangeEntry} change
 */
function calls(entry, rules, losers, change) {
  const marks = (/** @type {string} */ whose) =>
    marksOf(rules, entry.way, whose !== "").map((mark) =>
      toggle(
        `${mark} ${whose}`.trim(),
        entry.marks[whose]?.includes(mark) ?? false,
        (isOn) => change((draft) => marked(draft, whose, mark, isOn)),
        word(mark),
      ),
    );
  const set = (/** @type {string} */ name) =>
    toggle(
      `has-set ${name}`,
      entry.sets.includes(name),
      (isOn) => change(({ sets }) => ({ sets: switched(sets, name, isOn) })),
      name,
    );
  return [
    stepper("goes", t("고", "Goes"), entry.goes, (goes) => change({ goes })),
    ...losers.map((name) => chips(name, marks(name))),
    stepper("shakes", t("흔들기", "Shakes"), entry.shakes, (shakes) => change({ shakes })),
    stepper("bombs", t("폭탄", "Bombs"), entry.bombs, (bombs) => change({ bombs })),
    hasRule(rules, "missions") &&
      menu("mission", t("미션 배수", "The mission's factor"), numbers(1, 16), String(entry.mission), (times) =>
        change({ mission: Number(times) }),
      ),
    h("div", { class: "chips" }, marks(""), setsOf(rules, entry.way).map(set)),
  ];
}

/**
 * @param {Entry} entry
 * @param {Sheet} sheet
 * @param {TableRules} rules
 * @param {Record<string, string>} counted the library's counts of each player's cards
 * @param {ChangeEntry} change
 */
export function winFields(entry, sheet, rules, counted, change) {
  const { player, satOut, way } = entry;
  const resting = sheet.players.length - rules.players;
  const losers = losersOf(entry, sheet);
  const parties = [player, ...losers];
  const isFlat = !SCORED.includes(way);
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
        flatWaysOf(rules).map((each) => toggle(`flat ${each}`, each === way, () => change({ way: each }), word(each))),
      ),
    ...(way === "counts" && losers.length > 0 ? parties.map(counts) : []),
    ...(way === "piles" && losers.length > 0 ? byCards(entry, rules, parties, counted, change) : []),
    ...(isFlat ? [] : calls(entry, rules, losers, change)),
  ];
}
