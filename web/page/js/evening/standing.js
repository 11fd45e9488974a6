// What the evening has come to: the totals, who pays whom, and each line of the sheet.
/** @import { Doubt, Receipt, Sheet, Transfer } from "../types.js" */
import { button, h } from "../dom.js";
import { stated } from "../house-rules.js";
import { t } from "../language.js";

/**
 * Each name over its figure.
 * @param {string[]} names
 * @param {string[]} amounts
 */
export function figures(names, amounts) {
  return h(
    "span",
    { class: "figures" },
    names.map((name, at) => {
      const amount = amounts[at] ?? "";
      return (
        amount !== "" &&
        h("span", { "data-sign": amount[0] }, h("small", {}, name), " ", h("strong", { class: "figure" }, amount))
      );
    }),
  );
}

/**
 * @param {Sheet} sheet
 * @param {(transfer: Transfer) => unknown} onPaid
 */
export function standing({ players, totals, places, transfers, waitsOn, factor = 1 }, onPaid) {
  const payable = (/** @type {Transfer} */ transfer) => {
    const { from, to, coins } = transfer;
    const owed = h("span", {}, h("strong", { class: "figure" }, coins), " ", h("small", {}, t("줬음?", "Paid?")));
    return h(
      "li",
      {},
      button({ "data-key": `paid ${from} ${to}` }, () => onPaid(transfer), h("span", {}, `${from} → ${to} `), owed),
    );
  };
  const owed = transfers?.map(payable) ?? [];
  return [
    figures(
      places ? players.map((name, at) => t(`${places[at] ?? ""}등 ${name}`, `${places[at] ?? ""}. ${name}`)) : players,
      totals,
    ),
    transfers &&
      h(
        "ul",
        { "aria-label": t("주고받을 돈", "Who pays whom") },
        owed.length > 0 ? owed : h("li", {}, t("주고받을 돈이 없습니다", "Nobody owes anything")),
        factor > 1 && h("li", { class: "badge alarm" }, t(`다음 판 ×${factor}`, `Next win ×${factor}`)),
      ),
    waitsOn.length > 0 &&
      h(
        "p",
        { class: "waits" },
        t("⚠ 표시한 줄을 확인해야 합계가 확정됩니다.", "⚠ The totals wait on the marked lines."),
      ),
  ];
}

/**
 * The number of the round that a line records, or 0 if it records none.
 * @param {Sheet | undefined} sheet
 * @param {number} line
 */
export function roundAt(sheet, line) {
  return (sheet?.rows.filter((row) => row.isRound).findIndex((row) => row.line === line) ?? -1) + 1;
}

/**
 * A doubt with the number of its round, since Score shows no numbers of lines.
 * @param {Doubt} doubt
 * @param {Sheet | undefined} sheet
 */
export function placed({ line, message }, sheet) {
  const round = roundAt(sheet, line);
  return round > 0 ? t(`${round}판: ${message}`, `Round ${round}: ${message}`) : message;
}

/**
 * What has multiplied a win, each with the loser whom it falls on.
 * @param {Receipt | undefined} bill
 */
function factorsOf(bill) {
  const factors = bill?.parts.flatMap(({ name, rows }, at) =>
    rows
      .filter(({ kind }) => kind === "factor")
      .map(({ label, figure }) => `${at > 0 ? name : ""} ${label} ${figure}`.trim()),
  );
  return h("small", { class: "headings" }, factors?.join(", "));
}

/**
 * A line without a row stands as it was written, unless it sets a rule, which is shown by its title.
 * @param {string} typed
 * @param {Sheet | undefined} sheet
 */
function heading(typed, sheet) {
  const [, name] = /^(?:규칙|rule) (\S+) /.exec(typed) ?? [];
  const setting = sheet?.rules?.settings.find((each) => each.name === name);
  return setting ? stated(setting) : typed;
}

/**
 * Every line is a button that opens it, and the latest comes first.
 * @param {string} text
 * @param {Sheet | undefined} sheet
 * @param {Doubt[]} doubts
 * @param {(line: number) => unknown} onOpen
 */
export function lines(text, sheet, doubts, onOpen) {
  const texts = text.split("\n");
  const rowsAt = texts.map(() => /** @type {HTMLElement[]} */ ([]));
  let rounds = 0;
  for (const { line, isRound, label, figures: amounts, receipt } of sheet?.rows ?? []) {
    rounds += isRound ? 1 : 0;
    const number = isRound ? t(`${rounds}판 `, `${rounds}. `) : "";
    rowsAt[line - 1]?.push(
      h("span", {}, `${number}${label} `, factorsOf(receipt)),
      figures(sheet?.players ?? [], amounts),
    );
  }
  const shown = texts.map((typed, at) => {
    const rows = rowsAt[at] ?? [];
    return (
      typed.trim() !== "" &&
      button(
        { "data-key": `line ${at + 1}`, class: rows.length > 0 ? "line" : "line heading" },
        () => onOpen(at + 1),
        rows.length > 0 ? rows : heading(typed, sheet),
        doubts
          .filter((doubt) => doubt.line === at + 1)
          .map(({ message }) => h("span", { class: sheet ? "warning" : "error" }, message)),
      )
    );
  });
  return shown.reverse();
}
