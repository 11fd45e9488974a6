// One entry of the evening as its form holds it, and as a line of the sheet. What the line comes to is the library's business.
/** @import { Facts, Sheet } from "../types.js" */
import { inWords, NO_CARD } from "../count/counts.js";
import { t } from "../language.js";

/**
 * @typedef {object} Entry
 * @property {string} kind win, nagari, push, sale, stake, handover, scores, or text for a line that is typed
 * @property {string} player the winner, the seller, or the one who hands money over
 * @property {string[]} payers the losers, the buyers, or the one who gets the money
 * @property {string[]} satOut
 * @property {string} way points, counts, piles, chongtong, samppeok or heodang
 * @property {string} points
 * @property {Record<string, string>} piles each player's cards
 * @property {Record<string, string>} counts each player's counts, which stand in place of their cards
 * @property {string[]} marks a word for the winner, or a word and a loser's name
 * @property {string[]} sets the table's own sets that the winner has
 * @property {number} goes
 * @property {number} shakes
 * @property {number} bombs
 * @property {number} mission
 * @property {number} sold
 * @property {string} coins
 * @property {string[]} scores
 * @property {string} text
 * @property {number} line the line that it replaces, or 0
 * @property {string} was that line's text when it was opened
 */

/** @type {Record<string, string>} */
const KOREAN = {
  pibak: "피박",
  gwangbak: "광박",
  ttibak: "띠박",
  meongbak: "멍박",
  gobak: "고박",
  shodang: "쇼당",
  meongtta: "멍따",
  yeokgo: "역고",
  chongtong: "총통",
  samppeok: "삼뻑",
  heodang: "허당",
  nagari: "나가리",
  push: "밀기",
};

/** @param {string} english */
export function word(english) {
  return t(KOREAN[english] ?? english, english);
}

/** @param {string} name */
export function quoted(name) {
  return /^\p{L}+$/u.test(name) ? name : `"${name}"`;
}

/**
 * @param {string} kind
 * @returns {Entry}
 */
export function blank(kind) {
  return {
    kind,
    player: "",
    payers: [],
    satOut: [],
    way: "points",
    points: "",
    piles: {},
    counts: {},
    marks: [],
    sets: [],
    goes: 0,
    shakes: 0,
    bombs: 0,
    mission: 1,
    sold: 1,
    coins: "",
    scores: [],
    text: "",
    line: 0,
    was: "",
  };
}

/**
 * @param {Facts} facts
 * @param {Sheet} sheet
 * @returns {Entry}
 */
export function entryOf({ piles = [], counts = [], ...facts }, sheet) {
  const parties = [facts.player ?? "", ...(facts.payers ?? [])];
  const byName = (/** @type {string[]} */ values) =>
    Object.fromEntries(values.map((value, at) => [parties[at] ?? "", value]));
  const satOut = sheet.players.filter((name) => !parties.includes(name));
  return { ...blank(facts.kind), ...facts, satOut, piles: byName(piles), counts: byName(counts) };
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
 * @param {Entry} entry
 * @param {string[]} losers
 * @param {Record<string, string>} counted the library's counts of each player's cards
 * @param {string[]} ownSets the table's own sets that the winner's cards complete
 */
function winLine(entry, losers, counted, ownSets) {
  const { player, way, goes, shakes, bombs, mission } = entry;
  // A sheet takes cards for everybody or counts for everybody.
  const byCards = way === "piles" && losers.every((name) => !entry.counts[name]);
  const pile = (/** @type {string} */ name) => {
    if (byCards) {
      return `${t("패", "cards")} ${entry.piles[name] || t("없음", "none")}`;
    }
    if (way === "piles") {
      return inWords((name !== player && entry.counts[name]) || (counted[name] ?? ""));
    }
    return way === "counts" && inWords(entry.counts[name] ?? NO_CARD);
  };
  const marks = (/** @type {string} */ name) =>
    entry.marks
      .map((mark) => mark.split(/ (.*)/))
      .filter(
        ([mark = "", whose = player]) =>
          whose === name && (way === "points" || ["gobak", "shodang", "yeokgo"].includes(mark)),
      )
      .map(([mark = ""]) => word(mark));
  const calls = [
    goes > 0 && t(`${goes}고`, `${goes} go`),
    shakes > 0 && t(`흔들기 ${shakes}번`, shakes > 1 ? `${shakes} shakes` : "shake"),
    bombs > 0 && t(`폭탄 ${bombs}번`, bombs > 1 ? `${bombs} bombs` : "bomb"),
    mission > 1 && t(`미션 ${mission}배`, `mission ${mission}`),
  ];
  const part = (/** @type {string} */ name, /** @type {(string | false)[]} */ words) =>
    [quoted(name), ...words].filter(Boolean).join(" ");
  if (!["points", "counts", "piles"].includes(way)) {
    return [part(player, [word(way)]), ...losers.map(quoted)].join(", ");
  }
  const sets = way === "piles" ? ownSets.filter(() => !byCards) : entry.sets;
  const won = [
    way === "points" && t(`${entry.points}점`, `${entry.points} points`),
    pile(player),
    ...sets,
    ...calls,
    ...marks(player),
  ];
  return [part(player, won), ...losers.map((name) => part(name, [pile(name), ...marks(name)]))].join(", ");
}

/**
 * The line, or the empty text while the entry lacks something.
 * @param {Entry} entry
 * @param {Sheet | undefined} sheet
 * @param {Record<string, string>} [counted] the library's counts of each player's cards
 */
export function lineOf(entry, sheet, counted = {}) {
  const { kind, player, payers, coins, sold, scores } = entry;
  if (kind === "text" || !sheet) {
    // A tab at either end is an empty cell of a grid.
    return entry.text.trim() && entry.text.replaceAll(/^ +| +$/g, "");
  }
  const [from, to] = [quoted(player), payers.map(quoted).join(" ")];
  switch (kind) {
    case "win": {
      const losers = losersOf(entry, sheet);
      const given =
        { points: entry.points, counts: entry.counts[player], piles: entry.piles[player] }[entry.way] ??
        !["counts", "piles"].includes(entry.way);
      const cards = (entry.piles[player] ?? "").split(" ");
      const complete = ownSetsOf(sheet).filter(([, , ...set]) => set.every((code) => cards.includes(code)));
      return losers.length > 0 && given
        ? winLine(
            entry,
            losers,
            counted,
            complete.map(([name = ""]) => name),
          )
        : "";
    }
    case "nagari":
    case "push":
      return word(kind);
    case "sale":
      return player && payers.length > 1 ? `${t("광팔기", "sold")} ${from} ${sold} ${to}` : "";
    case "stake":
      return coins && t(`여기부터 점당 ${coins}`, `from here stake ${coins}`);
    case "handover":
      return player && to && coins && t(`${from} → ${to} ${coins}원 줌`, `${from} paid ${to} ${coins}`);
    case "scores":
      return sheet.players.every((_, at) => /^-?\d+$/.test(scores[at] ?? ""))
        ? sheet.players.map((name, at) => `${quoted(name)} ${scores[at] ?? ""}`).join(", ")
        : "";
    default:
      return "";
  }
}

/**
 * Each of the table's own sets as its words: the name, the worth, and the cards.
 * @param {Sheet} sheet
 */
export function ownSetsOf(sheet) {
  const sets = sheet.rules?.settings.find((each) => each.name === "sets")?.value ?? "none";
  return sets === "none" ? [] : sets.split(" / ").map((set) => set.split(" "));
}
