// The table of an evening: its game, players, stake and house rules, which are the headings of its sheet.
/** @import { Sheet } from "../types.js" */
import { presetName } from "../house-rules.js";
import { t } from "../language.js";
import { quoted } from "./line.js";

/**
 * @typedef {object} Table
 * @property {string} preset it is empty for a sheet whose headings were typed, where only the names can be changed
 * @property {string[]} names
 * @property {string} stake as it was typed
 * @property {string} rules
 * @property {string[]} players those of the sheet that is being changed
 * @property {string} headings and its headings with any comments above them, if they are the page's own
 * @property {boolean} isChanged
 */

/** @type {Table} */
export const NO_TABLE = { preset: "", names: [], stake: "", rules: "", players: [], headings: "", isChanged: false };

/** @type {Record<string, string>} */
const PRESETS = { 고스톱: "gostop", 맞고: "matgo", 뽕: "ppong" };

const HEADINGS =
  /^(gostop|matgo|ppong|고스톱|맞고|뽕)\n(?:사람|players) .*\n(?:(?:점당|stake) (\d+)\n((?:(?:규칙|rule) [a-z-]+ .*\n)*))?/;

/**
 * The comments and empty lines that a sheet starts with.
 * @param {string} text
 */
export function preambleOf(text) {
  return /^(?:#.*\n|\n)*/.exec(text)?.[0] ?? "";
}

/** @param {Table} table */
export function namesAt({ names }) {
  return names.map((name) => name.trim().replaceAll(/\s+/g, " ").normalize());
}

/**
 * 고스톱 for two is 맞고.
 * @param {Table} table
 */
export function gameAt(table) {
  return table.preset === "gostop" && namesAt(table).filter(Boolean).length === 2 ? "matgo" : table.preset;
}

/**
 * @param {Table} table
 * @param {string} coins the digits of its stake
 */
export function headingsOf(table, coins) {
  const game = gameAt(table);
  const rules = table.rules.split(" ").filter(Boolean);
  const terms = [
    `${t("점당", "stake")} ${coins}`,
    ...rules.map((rule) => `${t("규칙", "rule")} ${rule.replace("=", " ").replaceAll(",", " ")}`),
  ];
  const players = `${t("사람", "players")} ${namesAt(table).filter(Boolean).map(quoted).join(", ")}`;
  return `${[t(presetName(game), game), players, ...(game === "ppong" ? [] : terms)].join("\n")}\n`;
}

/**
 * The table that a sheet was started with, as far as its headings are those that `headingsOf` writes.
 * @param {string} text
 * @param {Sheet} sheet
 * @returns {Table}
 */
export function tableOf(text, { players }) {
  const preamble = preambleOf(text);
  const [own, game = "", stake = "", lines = ""] = HEADINGS.exec(text.slice(preamble.length)) ?? [];
  const rules = [...lines.matchAll(/^\S+ (\S+) (.*)$/gm)].map(
    ([, name = "", value = ""]) => `${name}=${value.replaceAll(" ", ",")}`,
  );
  return {
    ...NO_TABLE,
    preset: PRESETS[game] ?? game,
    names: players,
    stake,
    rules: rules.join(" "),
    players,
    headings: own ? preamble + own : "",
  };
}
