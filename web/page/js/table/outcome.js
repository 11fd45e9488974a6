// How a round came out.
/** @import { Frame, Outcome } from "../types.js" */
import { row } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { receipt } from "../receipt.js";

/**
 * @param {Outcome} outcome
 * @param {Partial<Frame>} [match] the match that the round is of
 */
export function outcomePanel(outcome, { coins, purses, totals: points } = {}) {
  const totals = purses ?? points;
  const lines = outcome.seats.map(({ name, hand, note, figure }, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name, note && h("small", {}, note)),
      h("td", {}, row(hand)),
      h("td", { class: "figure" }, coins?.[seat] ?? figure),
      totals && h("td", { class: "figure" }, totals[seat]),
    ),
  );
  const heads = h(
    "tr",
    {},
    h("td", { colspan: 2 }),
    h("th", { class: "figure" }, t("이번 판", "Round")),
    totals && h("th", { class: "figure" }, purses ? t("가진 돈", "Purse") : t("누적", "Match")),
  );
  return h(
    "div",
    { class: "outcome" },
    h("table", { class: "scores" }, h("thead", {}, heads), h("tbody", {}, lines)),
    outcome.notes.map((note) => h("p", {}, note)),
    outcome.receipts.map(receipt),
  );
}
