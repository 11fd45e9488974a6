// What the form of the table does to the evening: it starts one, or changes the players and the terms of this one.
/** @import { Change } from "../kept.js" */
/** @import { Sheet } from "../types.js" */
/** @import { Evening } from "./evening.js" */
/** @import { Table } from "./table.js" */
import { amountOf } from "../amount.js";
import { ownCount, rulesByGame } from "../count/counting.js";
import { ask, orRefusal, Refusal } from "../engine.js";
import { usableRules } from "../house-rules.js";
import { t } from "../language.js";
import { askToLast } from "../store.js";
import { NO_DRAFT, withNames } from "./draft.js";
import { shut } from "./evening.js";
import { renamed } from "./rename.js";
import { placed } from "./standing.js";
import { gameAt, headingsOf, namesAt, NO_TABLE, preambleOf, tableOf } from "./table.js";
import { isAsGood, sheetOf } from "./writing.js";

/** @typedef {{lack?: string, problem?: string, doubt?: string, text?: string, read?: Sheet}} Seating what a table would make of the sheet, or why it can't */

/**
 * Whether the table's form is open on this very sheet, which may have been typed in since.
 * @param {Evening} evening
 * @param {Sheet | undefined} sheet
 */
export function isTableOpen({ sheet: text, table }, sheet) {
  return table.players.join("\n") === sheet?.players.join("\n") && text.startsWith(table.headings);
}

/**
 * Count and a new evening are played at the same table, so they share its house rules.
 * @param {Evening} evening
 */
export async function tableToStart({ start }) {
  const preset = gameAt(start);
  const rules = preset === "ppong" ? "" : await usableRules({ preset, rules: rulesByGame(ownCount.value)[preset] });
  return { ...start, rules };
}

/**
 * @param {Table} table
 * @param {AbortSignal} [signal]
 * @returns {Promise<Seating>} the headings alone
 */
async function headed(table, signal) {
  const names = namesAt(table).filter(Boolean);
  const { coins } = await amountOf(table.stake, signal);
  if (names.length < 2) {
    return { lack: t("치는 사람의 이름을 적으세요.", "Name the players.") };
  }
  if (!Number(coins) && table.preset !== "ppong") {
    return { lack: t("점당 금액을 적으세요.", "Give the coins for a point.") };
  }
  const text = headingsOf(table, coins);
  const unfit = (/** @type {string} */ name) => ({
    problem: t(`점수표에 쓸 수 없는 이름입니다: ${name}`, `A sheet can't take this as a name: ${name}`),
  });
  // These would end the name, and the library would then refuse something else.
  const broken = names.find((name) => /["#]/.test(name));
  if (broken) {
    return unfit(broken);
  }
  const read = await orRefusal(ask("settle", { text }, signal));
  if (read instanceof Refusal) {
    return { problem: read.doubt.message };
  }
  const odd = names.find((name, at) => name !== read.players[at]);
  if (odd) {
    return unfit(odd);
  }
  return read.warnings.length === 0 ? { text, read } : { problem: read.warnings[0]?.message };
}

/**
 * @param {string} name
 * @param {Sheet} sheet
 */
function hasPlayed(name, { rows }) {
  return rows.some(({ entry }) => entry.scores !== undefined || entry.player === name || entry.payers?.includes(name));
}

/**
 * @param {string} before the sheet so far, or the empty text
 * @param {Table} table
 * @param {AbortSignal} [signal]
 * @returns {Promise<Seating>}
 */
export async function seating(before, table, signal) {
  const sheet = before.trim() ? await sheetOf(before, signal) : undefined;
  const gone = sheet?.players.find((name, at) => !namesAt(table)[at] && (!table.preset || hasPlayed(name, sheet)));
  if (gone) {
    return {
      problem: t(
        `점수표에 적힌 사람은 뺄 수 없습니다: ${gone}`,
        `${gone} is on the sheet already, and so needs a name.`,
      ),
    };
  }
  // With no terms to write, the names are tried under the game that has none.
  const head = await headed(table.preset ? table : { ...table, preset: "ppong" }, signal);
  if (!head.text || !sheet) {
    return head;
  }
  const names = sheet.players.map((name, at) => namesAt(table)[at] || name);
  const whole = await renamed(before, sheet, names, signal);
  if (whole === undefined) {
    return {
      problem: t(
        "이 이름으로는 점수표가 다르게 읽힙니다. 다른 이름을 쓰거나, 글로 고치세요.",
        "The sheet would be read differently with these names. Choose others, or type the change.",
      ),
    };
  }
  const rest = whole
    .split("\n")
    .slice(table.headings.split("\n").length - 1)
    .join("\n");
  const text = table.preset ? preambleOf(whole) + head.text + rest : whole;
  const read = await orRefusal(ask("settle", { text }, signal));
  if (read instanceof Refusal || read.rows.length !== sheet.rows.length) {
    const reason = read instanceof Refusal ? read.doubt.message : (read.warnings.at(-1)?.message ?? "");
    return { problem: t("이미 적은 판과 맞지 않습니다: ", "This does not fit the rounds so far: ") + reason };
  }
  const [doubt] = read.warnings.length > sheet.warnings.length ? read.warnings : [];
  return { text, read, doubt: doubt && placed(doubt, read) };
}

/**
 * @param {Evening} now
 * @returns {Promise<Change<Evening> | undefined>}
 */
export async function started(now) {
  const { text } = now.sheet.trim() ? {} : await seating("", await tableToStart(now));
  askToLast();
  return text ? { sheet: text, next: NO_DRAFT, edit: NO_DRAFT, table: NO_TABLE } : undefined;
}

/**
 * The form has the terms only if it would write them back to the same effect. Otherwise it has the names alone.
 * @param {Evening} now
 * @returns {Promise<Change<Evening> | undefined>}
 */
export async function tableOpened(now) {
  const sheet = await sheetOf(now.sheet);
  if (!sheet) {
    return undefined;
  }
  const table = tableOf(now.sheet, sheet);
  const fits =
    table.preset !== "" &&
    (await usableRules({ preset: table.preset, players: "4", rules: table.rules })) === table.rules &&
    isAsGood((await seating(now.sheet, table)).read, sheet);
  return { ...shut(now), table: fits ? table : { ...NO_TABLE, names: table.names, players: table.players } };
}

/**
 * @param {Evening} now
 * @returns {Promise<Change<Evening> | undefined>}
 */
export async function reseated(now) {
  const { text } = isTableOpen(now, await sheetOf(now.sheet)) ? await seating(now.sheet, now.table) : {};
  const newName = (/** @type {string} */ name) => namesAt(now.table)[now.table.players.indexOf(name)] || name;
  return text
    ? { sheet: text, table: NO_TABLE, next: withNames(now.next, newName), wiped: t("고쳤습니다.", "It is changed.") }
    : undefined;
}
