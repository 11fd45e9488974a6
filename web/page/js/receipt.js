// A bill, line by line.
/** @import { Receipt, ReceiptRow } from "./types.js" */
import { illustrated, row } from "./cards.js";
import { h } from "./dom.js";
import { t } from "./language.js";

/** @param {ReceiptRow} line */
function receiptRow({ label, figure, note, cards, factor, isSum }) {
  return h(
    "tr",
    { class: isSum ? "sum" : factor && "factor" },
    h("th", { scope: "row" }, label),
    h("td", { class: "note" }, cards?.length ? row(cards) : illustrated(note)),
    h("td", { class: "figure" }, figure),
  );
}

/** @param {Receipt} bill */
export function receipt(bill) {
  return h(
    "div",
    { class: "receipt" },
    bill.parts.map((part) => h("table", {}, h("caption", {}, part.name), h("tbody", {}, part.rows.map(receiptRow)))),
    h("p", { class: "total" }, h("span", {}, t("합계", "Total")), " ", h("strong", {}, bill.total)),
  );
}
