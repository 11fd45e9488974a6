// How a round came out.
/** @import { Frame, Outcome } from "../types.js" */
import { row } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { receipt } from "../receipt.js";

/** With a longer figure, a phone has room for only one column of them. */
const LONGEST_IN_A_COLUMN = 8;

/**
 * @param {Outcome} outcome
 * @param {Partial<Frame>} match the round's coins, and the totals of the match that it is of
 */
export function outcomePanel(outcome, { payout, totals: points }) {
  const { coins, purses } = payout ?? {};
  const totals = purses ?? points;
  const isLong = [...(coins ?? []), ...(totals ?? [])].some((figure) => figure.length > LONGEST_IN_A_COLUMN);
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
    payout?.notes.map((note) => h("p", { class: "warning" }, note)),
    h("table", { class: isLong ? "scores stacked" : "scores" }, h("thead", {}, heads), h("tbody", {}, lines)),
    outcome.notes.map((note) => h("p", {}, note)),
    payout?.receipt && h("div", { class: "payments" }, receipt(payout.receipt)),
    outcome.receipts.map(receipt),
  );
}
