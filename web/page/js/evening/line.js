// An entry as a line of the sheet, in words that the library can read in only one way. What the line comes to is the
// library's business.
/** @import { Sheet, TableRules } from "../types.js" */
/** @import { Entry } from "./draft.js" */
import { inWords, NO_CARD } from "../count/counts.js";
import { ruleOf } from "../house-rules.js";
import { t } from "../language.js";
import { setsIn } from "../own-sets.js";
import { losersOf, SCORED } from "./draft.js";

/**
 * What the library has made of an entry's fields.
 * @typedef {object} Reading
 * @property {Record<string, string>} counted the counts of each player's cards
 * @property {string} coins the digits of its amount
 * @property {number} bagaji the penalty in 뽕
 * @property {number} round the number that a round of 뽕 gets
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

/** The comment in which a round of 뽕 says who took the 바가지. */
export const BAGAJI_NOTE = / # (?:바가지|bagaji) ("[^"]+"|\p{L}+)(?= #|$)/u;

/** @param {string} english */
export function word(english) {
  return t(KOREAN[english] ?? english, english);
}

/** @param {string} name */
export function quoted(name) {
  return /^\p{L}+$/u.test(name) ? name : `"${name}"`;
}

/**
 * The stake that a line of the form's own sets, in either language.
 * @param {string} line
 */
export function stakeSetBy(line) {
  return /^(?:여기부터 점당|from here stake) (\d+)$/.exec(line)?.[1];
}

/**
 * Said to be cash, it is beyond doubt even if it is more than was owed, as when change is to be given.
 * @param {string} from
 * @param {string} to
 * @param {string} coins
 */
export function handoverLine(from, to, coins) {
  return t(`${quoted(from)} → ${quoted(to)} ${coins}원 현금 줌`, `${quoted(from)} paid ${quoted(to)} ${coins} in cash`);
}

/**
 * @param {Entry} entry
 * @param {TableRules} rules
 * @param {string[]} losers
 * @param {Record<string, string>} counted
 */
function winLine(entry, rules, losers, counted) {
  const { player, way, goes, shakes, bombs, mission } = entry;
  const part = (/** @type {string} */ name, /** @type {(string | false)[]} */ words) =>
    [quoted(name), ...words].filter(Boolean).join(" ");
  if (!SCORED.includes(way)) {
    return [part(player, [word(way)]), ...losers.map(quoted)].join(", ");
  }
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
  const marks = (/** @type {string} */ name) => (entry.marks[name] ?? []).map(word);
  const held = (entry.piles[player] ?? "").split(" ");
  const complete = setsIn(ruleOf(rules, "sets")).filter(({ cards }) => cards.every((code) => held.includes(code)));
  const won = [
    way === "points" && t(`${entry.points}점`, `${entry.points} points`),
    pile(player),
    ...(way === "piles" && !byCards ? complete.map(({ name }) => name) : entry.sets),
    goes > 0 && t(`${goes}고`, `${goes} go`),
    shakes > 0 && t(`흔들기 ${shakes}번`, shakes > 1 ? `${shakes} shakes` : "shake"),
    bombs > 0 && t(`폭탄 ${bombs}번`, bombs > 1 ? `${bombs} bombs` : "bomb"),
    mission > 1 && t(`미션 ${mission}배`, `mission ${mission}`),
    ...marks(""),
  ];
  // In "Dad, Aunt pibak" the word could be meant for both, so a bare name comes last.
  const inTurn = [
    ...losers.filter((name) => marks(name).length > 0),
    ...losers.filter((name) => marks(name).length === 0),
  ];
  return [part(player, won), ...inTurn.map((name) => part(name, [pile(name), ...marks(name)]))].join(", ");
}

/**
 * With its number the round can't be taken for a total, and with its signs not for a running total.
 * @param {Entry} entry
 * @param {string[]} players
 * @param {Reading} reading
 */
function scoresLine({ scores, player }, players, { bagaji, round }) {
  const signed = (/** @type {string} */ name) => {
    const score = Number(scores[name]) + (name === player ? bagaji : 0);
    return `${quoted(name)} ${score < 0 ? "" : "+"}${score}`;
  };
  const note = player && ` # ${t("바가지", "bagaji")} ${quoted(player)}`;
  return `${t(`${round}판`, `round ${round}`)} ${players.map(signed).join(", ")}${note}`;
}

/**
 * What the entry lacks before it can be written, or the empty text.
 * @param {Entry} entry
 * @param {Sheet | undefined} sheet
 * @param {Reading} reading
 */
export function lackOf(entry, sheet, { coins }) {
  const { kind, player, payers, way } = entry;
  const unscored = sheet?.players.filter((name) => !/^-?\d{1,3}$/.test(entry.scores[name] ?? "")).join(", ") ?? "";
  /** @type {Record<string, [isLacking: unknown, asked: string][]>} */
  const needs = {
    win: [
      [!player, t("이긴 사람을 누르세요.", "Tap the winner.")],
      [sheet && losersOf(entry, sheet).length === 0, t("쉰 사람을 누르세요.", "Tap who sat out.")],
      [
        way === "points" && !entry.points,
        t("몇 점인가요? 고 점수는 빼고요.", "Give the win, without the points for go."),
      ],
      [way === "counts" && !entry.counts[player], t("이긴 사람의 장수를 고르세요.", "Give the winner's counts.")],
      [way === "piles" && !entry.piles[player], t("이긴 사람의 패를 누르세요.", "Tap the winner's cards.")],
    ],
    sale: [
      [!player, t("판 사람을 누르세요.", "Tap the seller.")],
      [payers.length < 2, t("낸 사람을 둘 이상 누르세요.", "Tap two buyers or more.")],
    ],
    handover: [
      [!player || payers.length === 0, t("준 사람과 받은 사람을 누르세요.", "Tap who paid whom.")],
      [!Number(coins), t("0보다 큰 금액을 적으세요.", "Give an amount above 0.")],
    ],
    stake: [[!Number(coins), t("0보다 큰 금액을 적으세요.", "Give an amount above 0.")]],
    scores: [
      [
        unscored,
        t(
          `점수를 세 자리까지의 숫자로 적으세요: ${unscored}`,
          `Give a whole number of up to three digits for ${unscored}.`,
        ),
      ],
    ],
    text: [[!entry.text.trim(), t("줄이 비었습니다.", "The line is empty.")]],
  };
  return needs[kind]?.find(([isLacking]) => isLacking)?.[1] ?? "";
}

/**
 * @param {Entry} entry which lacks nothing
 * @param {Sheet | undefined} sheet
 * @param {Reading} reading
 */
export function lineOf(entry, sheet, reading) {
  const { kind, player, payers } = entry;
  if (kind === "text" || !sheet) {
    // A tab at either end is an empty cell of a grid.
    return entry.text.replaceAll(/^ +| +$/g, "");
  }
  if (!sheet.rules) {
    return scoresLine(entry, sheet.players, reading);
  }
  switch (kind) {
    case "win":
      return winLine(entry, sheet.rules, losersOf(entry, sheet), reading.counted);
    case "sale":
      return `${t("광팔기", "sold")} ${quoted(player)} ${entry.sold} ${payers.map(quoted).join(" ")}`;
    case "stake":
      return t(`여기부터 점당 ${reading.coins}`, `from here stake ${reading.coins}`);
    case "handover":
      return handoverLine(player, payers[0] ?? "", reading.coins);
    default:
      return word(kind);
  }
}
