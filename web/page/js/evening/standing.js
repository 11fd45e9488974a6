// What the evening has come to: the totals, who pays whom, and each line of the sheet.
/** @import { Doubt, Row, Sheet } from "../types.js" */
import { button, h } from "../dom.js";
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
      return amount !== "" && h("span", { "data-sign": amount[0] }, h("small", {}, name), " ", h("strong", {}, amount));
    }),
  );
}

/** @param {Sheet} sheet */
export function standing({ players, totals, places, transfers, waitsOn, factor = 1 }) {
  const owed = transfers?.map(({ from, to, coins }) => h("li", {}, `${from} → ${to} `, h("strong", {}, coins))) ?? [];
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
 * Every line is a button that opens it, and the latest comes first.
 * @param {string} text
 * @param {Sheet | undefined} sheet
 * @param {Doubt[]} doubts
 * @param {(line: number, rows: Row[]) => unknown} onOpen
 */
export function lines(text, sheet, doubts, onOpen) {
  let rounds = 0;
  const shown = text.split("\n").map((typed, at) => {
    const rows = sheet?.rows.filter((row) => row.line === at + 1) ?? [];
    const content = rows.flatMap((row) => [
      h("span", {}, `${row.isRound ? `${++rounds}. ` : ""}${row.label}`),
      figures(sheet?.players ?? [], row.figures),
    ]);
    return (
      typed.trim() !== "" &&
      button(
        { "data-key": `line ${at + 1}`, class: rows.length > 0 ? "line" : "line heading" },
        () => onOpen(at + 1, rows),
        rows.length > 0 ? content : typed,
        doubts
          .filter((doubt) => doubt.line === at + 1)
          .map(({ message }) => h("span", { class: sheet ? "warning" : "error" }, message)),
      )
    );
  });
  return shown.reverse();
}
