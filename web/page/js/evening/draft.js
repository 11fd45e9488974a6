// What the form of an entry holds. Each kind of entry has its own fields, so a look at another kind loses nothing.
/** @import { Facts, Sheet, TableRules } from "../types.js" */
import { hasRule, ruleOf } from "../house-rules.js";
import { setsIn } from "../own-sets.js";
import { shapedLike } from "../parts.js";

/**
 * @typedef {object} Entry
 * @property {string} kind win, nagari, push, sale, stake, handover, scores, or text for a line that is typed
 * @property {string} player the winner, the seller, the one who hands money over, or the one who took the 바가지
 * @property {string[]} payers the buyers, or the one who gets the money
 * @property {string[]} satOut
 * @property {string} way points, counts, piles, chongtong, samppeok or heodang
 * @property {string} points
 * @property {Record<string, string>} piles each player's cards
 * @property {string} pile the pile that a tap fills
 * @property {Record<string, string>} counts each player's counts, which stand in place of their cards
 * @property {Record<string, string[]>} marks the words after each loser's name, and under the empty name the winner's
 * @property {string[]} sets the table's own sets that the winner has
 * @property {number} goes
 * @property {number} shakes
 * @property {number} bombs
 * @property {number} mission
 * @property {number} sold
 * @property {string} coins as they were typed
 * @property {Record<string, string>} scores each player's, as it was typed
 * @property {string} text
 */

/**
 * @typedef {object} Draft
 * @property {string} kind the one that is chosen
 * @property {Record<string, Partial<Entry>>} entries
 * @property {number} line the line that it replaces, or 0
 * @property {string} was that line's text when it was opened
 * @property {boolean} isChanged
 */

/** @type {Draft} */
export const NO_DRAFT = { kind: "", entries: {}, line: 0, was: "", isChanged: false };

/** @type {Entry} */
const BLANK = {
  kind: "",
  player: "",
  payers: [],
  satOut: [],
  way: "points",
  points: "",
  piles: {},
  pile: "",
  counts: {},
  marks: {},
  sets: [],
  goes: 0,
  shakes: 0,
  bombs: 0,
  mission: 1,
  sold: 1,
  coins: "",
  scores: {},
  text: "",
};

/** The ways to give a win that have a score. The others are flat. */
export const SCORED = ["points", "counts", "piles"];

/** @param {Sheet} sheet */
export function kindsOf({ rules, players }) {
  if (!rules) {
    return ["scores"];
  }
  const [push, sale] = [
    hasRule(rules, "push-limit") ? ["push"] : [],
    rules.players > 2 && players.length > rules.players ? ["sale"] : [],
  ];
  return ["win", "nagari", ...push, ...sale, "handover", "stake"];
}

/** @param {TableRules} rules */
export function flatWaysOf(rules) {
  return ["chongtong", "samppeok", ...(hasRule(rules, "heodang-points") ? ["heodang"] : [])];
}

/**
 * The marks that the form offers for a loser, or for the winner. Counts and cards tell each 박 by themselves.
 * @param {TableRules} rules
 * @param {string} way
 * @param {boolean} isLoser
 */
export function marksOf(rules, way, isLoser) {
  const [byPoints, meongtta] = [way === "points", ruleOf(rules, "meongtta")];
  const offered = isLoser
    ? {
        pibak: byPoints && hasRule(rules, "pibak-limit"),
        gwangbak: byPoints && hasRule(rules, "gwangbak"),
        ttibak: byPoints && hasRule(rules, "ttibak"),
        meongbak: byPoints && meongtta === "meongbak",
        gobak: hasRule(rules, "gobak"),
        shodang: hasRule(rules, "shodang") && rules.players > 2,
      }
    : { meongtta: byPoints && hasRule(rules, "meongtta") && meongtta !== "meongbak", yeokgo: hasRule(rules, "yeokgo") };
  return Object.entries(offered).flatMap(([mark, isOffered]) => (isOffered ? [mark] : []));
}

/**
 * The table's own sets that the form offers. Points have a set's points in them already, and cards show it.
 * @param {TableRules} rules
 * @param {string} way
 */
export function setsOf(rules, way) {
  return setsIn(ruleOf(rules, "sets"))
    .filter(({ worth }) => way === "counts" || (way === "points" && worth.startsWith("x")))
    .map(({ name }) => name);
}

/**
 * Those who lost a win, once it is known who played.
 * @param {Entry} entry
 * @param {Sheet} sheet
 */
export function losersOf({ player, satOut }, sheet) {
  const losers = sheet.players.filter((name) => name !== player && !satOut.includes(name));
  return player && losers.length + 1 === sheet.rules?.players ? losers : [];
}

/**
 * @param {Draft} draft
 * @param {string} kind
 * @returns {Entry}
 */
function fieldsOf(draft, kind) {
  const entry = { ...shapedLike(BLANK, draft.entries[kind]), kind };
  // A player may be called "constructor".
  const byName = (/** @type {"piles" | "counts" | "marks" | "scores"} */ field) => ({
    [field]: { __proto__: null, ...entry[field] },
  });
  return { ...entry, ...byName("piles"), ...byName("counts"), ...byName("marks"), ...byName("scores") };
}

/**
 * The draft as the form shows it under this sheet. The form and the line are both made from this and from nothing else,
 * so whatever is not shown does not count. It stays in the draft, and counts again when it is shown again.
 * @param {Draft} draft
 * @param {Sheet | undefined} sheet
 * @returns {Entry}
 */
export function shown(draft, sheet) {
  const kinds = sheet && draft.kind !== "text" ? kindsOf(sheet) : ["text"];
  const kind = kinds.find((each) => each === draft.kind) ?? kinds[0] ?? "";
  const entry = fieldsOf(draft, kind);
  const { players = [], rules } = sheet ?? {};
  const player = players.includes(entry.player) ? entry.player : "";
  if (!rules) {
    return { ...entry, player };
  }
  const others = (/** @type {string[]} */ names) => names.filter((name) => players.includes(name) && name !== player);
  const way = [...SCORED, ...flatWaysOf(rules)].includes(entry.way) ? entry.way : BLANK.way;
  const marks = ["", ...others(players)].map((name) => {
    const given = entry.marks[name] ?? [];
    return /** @type {const} */ ([name, marksOf(rules, way, name !== "").filter((mark) => given.includes(mark))]);
  });
  return {
    ...entry,
    player,
    way,
    payers: others(entry.payers),
    satOut: others(entry.satOut).slice(0, players.length - rules.players),
    marks: Object.fromEntries(marks),
    sets: setsOf(rules, way).filter((name) => entry.sets.includes(name)),
    mission: hasRule(rules, "missions") ? entry.mission : 1,
  };
}

/**
 * @param {Draft} draft
 * @param {string} kind
 * @param {(entry: Entry) => Partial<Entry>} edit
 * @returns {Draft}
 */
export function changed(draft, kind, edit) {
  const entry = { ...draft.entries[kind], ...edit(fieldsOf(draft, kind)) };
  return { ...draft, kind, entries: { ...draft.entries, [kind]: entry }, isChanged: true };
}

/**
 * The fields of a row that the library has read.
 * @param {Facts} facts
 * @param {Sheet} sheet
 * @returns {Partial<Entry>}
 */
export function entryOf({ piles = [], counts = [], marks = [], scores = [], ...facts }, { players }) {
  const parties = [facts.player ?? "", ...(facts.payers ?? [])];
  /** @type {<T>(names: string[], values: T[]) => Record<string, T>} */
  const byName = (names, values) => Object.fromEntries(values.map((value, at) => [names[at] ?? "", value]));
  // The library's player is the one who gets the money, and the form starts with the one who hands it over.
  const turned = facts.kind === "handover" && { player: parties[1], payers: parties.slice(0, 1) };
  return {
    ...facts,
    ...turned,
    satOut: players.filter((name) => !parties.includes(name)),
    piles: byName(parties, piles),
    counts: byName(parties, counts),
    marks: byName(
      ["", ...parties.slice(1)],
      marks.map((words) => words.split(" ")),
    ),
    scores: byName(players, scores),
  };
}

/**
 * @param {Draft} draft
 * @param {(name: string) => string} renamed
 * @returns {Draft}
 */
export function withNames(draft, renamed) {
  /** @type {<T>(byName: Record<string, T>) => Record<string, T>} */
  const keys = (byName) => Object.fromEntries(Object.entries(byName).map(([name, value]) => [renamed(name), value]));
  const edit = (/** @type {Entry} */ { player, payers, satOut, piles, counts, marks, scores }) => ({
    player: renamed(player),
    payers: payers.map(renamed),
    satOut: satOut.map(renamed),
    piles: keys(piles),
    counts: keys(counts),
    marks: keys(marks),
    scores: keys(scores),
  });
  return { ...Object.keys(draft.entries).reduce((each, kind) => changed(each, kind, edit), draft), kind: draft.kind };
}
