// The form of the table: the game, the players, the stake and the house rules. It starts an evening, and changes one.
/** @import { Child } from "../dom.js" */
/** @import { ChangeRules } from "../house-rules.js" */
/** @import { Evening } from "./evening.js" */
/** @import { Table } from "./table.js" */
import { amountField, amountOf } from "../amount.js";
import { changeRulesOf, ownCount } from "../count/counting.js";
import { button, h, segments, textField } from "../dom.js";
import { houseRulesOf, presetName, rulesEditor, usableRules } from "../house-rules.js";
import { t } from "../language.js";
import { kept } from "./evening.js";
import { cancelButton, footer } from "./form.js";
import { reseated, seating, started } from "./seating.js";
import { figures } from "./standing.js";
import { gameAt } from "./table.js";
import { sheetOf } from "./writing.js";

/** @typedef {Awaited<ReturnType<typeof learnTable>>} TableFacts */

const MOST_NAMES = 16;

/** @type {Record<string, number>} */
const USUAL_NAMES = { matgo: 2, gostop: 3, ppong: 4 };

/**
 * @param {string} text the sheet so far
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export async function learnTable(text, table, signal) {
  const game = { preset: gameAt(table), rules: table.rules };
  const hasRules = ["matgo", "gostop"].includes(game.preset);
  return {
    ...(await seating(text, table, signal)),
    isBegun: text !== "" && Boolean((await sheetOf(text, signal))?.rows.length),
    amount: await amountOf(table.stake, signal),
    rules: hasRules ? await houseRulesOf({ ...game, rules: await usableRules(game) }, signal) : undefined,
  };
}

/**
 * @param {Evening} evening
 * @param {"start" | "table"} part
 * @param {TableFacts} facts
 */
function fields(evening, part, { amount, isBegun }) {
  const table = evening[part];
  const change = (/** @type {(table: Table) => Partial<Table>} */ edit) =>
    kept.change((now) => ({ [part]: { ...now[part], ...edit(now[part]), isChanged: true } }));
  const count = Math.max(table.names.length, part === "start" ? (USUAL_NAMES[table.preset] ?? 0) : 0);
  const withName = (/** @type {number} */ seat, /** @type {string} */ typed) =>
    change(({ names }) => ({
      names: Array.from({ length: Math.max(names.length, seat + 1) }, (_, at) =>
        at === seat ? typed : (names[at] ?? ""),
      ),
    }));
  const named = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    textField(
      `name ${at}`,
      table.players[at] ?? t(`${at + 1}번째 사람`, `Player ${at + 1}`),
      table.names[at] ?? "",
      (typed) => withName(at, typed),
      { maxlength: 20 },
    );
  const hasTerms = table.preset !== "";
  const mayJoin = hasTerms && !(isBegun && table.preset === "ppong");
  return [
    hasTerms &&
      !isBegun &&
      segments(
        "game",
        t("게임", "Game"),
        ["gostop", "matgo", "ppong"].map((each) => [each, presetName(each)]),
        table.preset,
        (preset) => change(() => ({ preset })),
      ),
    ...Array.from({ length: count }, named),
    !mayJoin &&
      h(
        "p",
        { class: "headings" },
        hasTerms
          ? t(
              "뽕은 판마다 모두의 점수가 있어야 합니다. 사람을 넣으려면 새 점수판을 시작하세요.",
              "Ppong needs everybody's score in each round. To add a player, start a new evening.",
            )
          : t(
              "글로 적은 점수표입니다. 사람을 넣거나 규칙을 바꾸려면 글로 고치세요.",
              "This sheet was typed. To add a player or change a rule, type that too.",
            ),
      ),
    mayJoin &&
      button(
        { "data-key": "add-name", off: count >= MOST_NAMES },
        () => withName(count, ""),
        t("한 사람 더", "One more player"),
      ),
    hasTerms &&
      table.preset !== "ppong" &&
      amountField("evening-stake", t("점당 금액", "Coins a point"), table.stake, amount, (stake) =>
        change(() => ({ stake })),
      ),
  ];
}

/**
 * @param {Table} table
 * @param {TableFacts} facts
 * @returns {Child[]}
 */
function remarks(table, { lack, problem, doubt }) {
  return [
    gameAt(table) !== table.preset &&
      h("p", { class: "headings" }, t("둘이 치면 맞고로 적습니다.", "With two players, the game is Matgo.")),
    lack && h("p", { class: "headings" }, lack),
    problem && h("p", { class: "error" }, problem),
    doubt && h("p", { class: "warning" }, doubt),
  ];
}

/**
 * @param {TableFacts} facts
 * @param {ChangeRules} change
 */
function houseRules({ rules }, change) {
  return rules && rulesEditor(rules, change, (setting) => setting.changesABill);
}

/**
 * @param {Evening} evening
 * @param {TableFacts} facts
 */
export function startForm(evening, facts) {
  const start = async () => {
    if (await kept.change(started)) {
      scrollTo(0, 0);
    }
  };
  return h(
    "section",
    { class: "paper" },
    h("h2", {}, t("오늘 판의 점수판", "Keep this evening's score")),
    fields(evening, "start", facts),
    h("div", { class: "remarks", role: "status" }, remarks(evening.start, facts)),
    h("div", { class: "actions" }, button({ "data-key": "start", class: "primary" }, start, t("시작", "Start"))),
    houseRules(facts, changeRulesOf(ownCount, gameAt(evening.start))),
  );
}

/**
 * @param {Evening} evening
 * @param {TableFacts} facts
 * @param {boolean} isStale
 */
export function tableForm(evening, facts, isStale) {
  /** @type {ChangeRules} */
  const changeRules = (edit, wiped) =>
    kept.change(async ({ table }) => ({
      table: { ...table, rules: await edit({ preset: gameAt(table), rules: table.rules }), isChanged: true },
      wiped,
    }));
  const { read } = facts;
  const isForAll = evening.table.preset !== "" && evening.table.preset !== "ppong";
  return h(
    "section",
    { class: "paper entry" },
    h("h2", {}, isForAll ? t("사람과 규칙 고치기", "Changing the table") : t("사람 고치기", "Changing the players")),
    isForAll &&
      h(
        "p",
        { class: "headings" },
        t("여기서 고치면 첫 판부터 다시 셉니다.", "A change here counts from the first round on."),
      ),
    fields(evening, "table", facts),
    houseRules(facts, changeRules),
    footer(
      [...remarks(evening.table, facts), read && figures(read.players, read.totals)],
      isStale,
      button({ "data-key": "write", class: "primary" }, () => kept.change(reseated), t("고치기", "Change")),
      cancelButton(),
    ),
  );
}
