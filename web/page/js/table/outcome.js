// How a round came out.
/** @import { Outcome } from "../types.js" */
import { row } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { receipt } from "../receipt.js";

/** @param {Outcome} outcome */
export function headline({ kind, winner, endedBy, seats }) {
  const name = seats[winner ?? -1]?.name ?? endedBy;
  return name === undefined ? kind : `${name}: ${kind}`;
}

/**
 * @param {Outcome} outcome
 * @param {string[]} [totals] each seat's total in the match
 */
export function outcomePanel(outcome, totals) {
  const lines = outcome.seats.map(({ name, hand, note, figure }, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name, note && h("small", {}, note)),
      h("td", {}, row(hand)),
      h("td", { class: "figure" }, figure),
      totals && h("td", { class: "figure" }, totals[seat]),
    ),
  );
  const heads = h(
    "tr",
    {},
    h("td", { colspan: 2 }),
    h("th", { class: "figure" }, t("이번 판", "Round")),
    totals && h("th", { class: "figure" }, t("누적", "Match")),
  );
  return h(
    "div",
    { class: "outcome" },
    outcome.receipts.map(receipt),
    outcome.notes.map((note) => h("p", {}, note)),
    h("table", { class: "scores" }, h("thead", {}, heads), h("tbody", {}, lines)),
  );
}
