// A bill, line by line.
/** @import { Receipt, ReceiptRow } from "./types.js" */
import { row } from "./cards.js";
import { h } from "./dom.js";

/** @param {ReceiptRow} line */
function receiptRow({ kind, label, figure, note, cards }) {
  return h(
    "tr",
    { class: kind !== "item" && kind },
    h("th", { scope: "row" }, label),
    h("td", { class: "note" }, cards.length > 0 ? row(cards) : note),
    h("td", { class: "figure" }, figure),
  );
}

/** @param {Receipt} bill */
export function receipt(bill) {
  return h(
    "div",
    { class: "receipt" },
    bill.parts.map((part) => h("table", {}, h("caption", {}, part.name), h("tbody", {}, part.rows.map(receiptRow)))),
    h("p", { class: "total" }, h("span", {}, bill.totalLabel), " ", h("strong", {}, bill.total)),
  );
}
