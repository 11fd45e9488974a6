// What a sheet comes to: who pays whom, and the table behind it.
/** @import { Sheet } from "../types.js" */
import { h } from "../dom.js";
import { stated } from "../house-rules.js";
import { t } from "../language.js";
import { receipt } from "../receipt.js";

/** @param {NonNullable<Sheet["transfers"]>} transfers */
function payments(transfers) {
  const lines = transfers.map(({ from, to, coins }) =>
    h("li", {}, h("span", {}, t(`${from} → ${to}`, `${from} pays ${to}`)), " ", h("strong", {}, coins)),
  );
  return lines.length > 0
    ? h("ul", { class: "transfers" }, lines)
    : h("p", {}, t("주고받을 돈이 없습니다.", "Nobody owes anything."));
}

/**
 * @param {string} label
 * @param {string[]} figures
 */
function line(label, figures) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, label),
    figures.map((figure) => h("td", { class: "figure" }, figure)),
  );
}

/** @param {Sheet} sheet */
export function accounts({ headings, players, rows, totals, left, waitsOn, transfers, places, rules, changedRules }) {
  let rounds = 0;
  const labelled = rows.map((row) => ({
    ...row,
    label: `${row.isRound ? `${++rounds}. ` : ""}${row.label}${row.isCapped ? t(" (일부만 냄)", " (capped)") : ""}${row.isDoubtful ? " ⚠" : ""}`,
  }));
  const table = h(
    "table",
    { class: "scores" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        players.map((name) => h("th", { scope: "col", class: "figure" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      labelled.map(({ label, figures }) => line(label, figures)),
    ),
    h(
      "tfoot",
      {},
      line(t("합계", "Total"), totals),
      left && line(t("남은 돈", "Left to settle"), left),
      places && line(t("등수", "Place"), places),
    ),
  );
  const lines = waitsOn.slice(0, 5).join(", ") + (waitsOn.length > 5 ? ", …" : "");
  const bills = labelled.map(({ label, receipt: bill }) => {
    const details = h("details", {}, h("summary", {}, label));
    // A long sheet is drawn at each key press, so a bill is drawn only once it is opened.
    details.addEventListener(
      "toggle",
      () => {
        details.append(...(bill ? [receipt(bill)] : []));
      },
      { once: true },
    );
    return bill && details;
  });
  return [
    h(
      "p",
      { class: "headings" },
      headings,
      rules?.settings.filter(({ name }) => changedRules?.includes(name)).map(stated),
    ),
    waitsOn.length > 0 &&
      h(
        "p",
        { class: "waits" },
        t(
          `⚠ ${lines}번째 줄을 확인해야 합계가 확정됩니다.`,
          `⚠ The totals wait on ${waitsOn.length > 1 ? "lines" : "line"} ${lines}.`,
        ),
      ),
    transfers && payments(transfers),
    h("div", { class: "wide", tabindex: 0, role: "group", "aria-label": t("판마다의 결과", "Each round") }, table),
    bills.some(Boolean) && h("h3", {}, t("판마다의 계산서", "Each round's bill")),
    ...bills,
  ];
}
