// The whole deck as buttons, laid out by month or by kind.
/** @import { Code } from "./types.js" */
import { card, deck, facts } from "./cards.js";
import { button, h, segments } from "./dom.js";
import { t } from "./language.js";
import { choose, option } from "./options.js";

const KINDS = ["gwang", "yeolkkeut", "tti", "jokeo", "ssangpi", "pi"];

/**
 * @param {string} key
 * @param {Code[]} codes
 * @param {(code: Code) => {pile?: string, name?: string, isPressed: boolean}} stateOf which pile has a card, and what that is called
 * @param {(code: Code) => unknown} onTap
 */
export function deckButtons(key, codes, stateOf, onTap) {
  const tap = (/** @type {Code} */ code) => {
    const { pile, name, isPressed } = stateOf(code);
    const attributes = { "data-key": `${key} ${code}`, "data-pile": pile, "aria-pressed": String(isPressed) };
    return button(attributes, () => onTap(code), card(code), name && h("span", { class: "unseen" }, `, ${name}`));
  };
  const byMonth = deck.cards.map((each) => each.code).filter((code) => codes.includes(code));
  const byKind = KINDS.flatMap((kind) => byMonth.filter((code) => facts(code).kind === kind));
  /** @type {[string, string][]} */
  const orders = [
    ["month", t("월별로", "By month")],
    ["kind", t("종류별로", "By kind")],
  ];
  return h(
    "div",
    {},
    h(
      "div",
      { class: "deck", role: "group", "aria-label": t("화투 한 벌", "The deck") },
      (option("deck") === "kind" ? byKind : byMonth).map(tap),
    ),
    segments("order", t("패를 늘어놓는 순서", "The order of the deck"), orders, option("deck"), (order) =>
      choose("deck", order),
    ),
  );
}
