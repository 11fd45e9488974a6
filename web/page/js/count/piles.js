// The piles, and the deck from which cards are tapped into them.
/** @import { Code, Count, TableRules } from "../types.js" */
import { card, deck, inDeckOrder, row } from "../cards.js";
import { button, h, segments } from "../dom.js";
import { t } from "../language.js";

const PILES = ["winner", "loser1", "loser2"];

/**
 * @param {Count} count
 * @param {string} pile
 */
function cardsIn(count, pile) {
  return count[pile]?.split(" ").filter(Boolean) ?? [];
}

/**
 * @param {Count} count
 * @param {Code} code
 */
export function holderOf(count, code) {
  return PILES.find((pile) => cardsIn(count, pile).includes(code));
}

/**
 * @param {Count} count
 * @param {TableRules} rules
 * @returns {[pile: string, name: string][]}
 */
export function pilesOf(count, rules) {
  const loser = t("진 사람", "Loser");
  return rules.players > 2 || count["loser2"]
    ? [
        ["winner", t("이긴 사람", "Winner")],
        ["loser1", `${loser} 1`],
        ["loser2", `${loser} 2`],
      ]
    : [
        ["winner", t("이긴 사람", "Winner")],
        ["loser1", loser],
      ];
}

/**
 * A tap takes a card out of the open pile, or brings it there from wherever it is.
 * @param {Count} count
 * @param {string} open
 * @param {Code} code
 */
function tapped(count, open, code) {
  const after = (/** @type {string} */ pile) => {
    const others = cardsIn(count, pile).filter((each) => each !== code);
    return pile === open && !cardsIn(count, pile).includes(code) ? inDeckOrder([...others, code]) : others;
  };
  return Object.fromEntries(PILES.map((pile) => [pile, after(pile).join(" ")]));
}

/**
 * @param {Count} count
 * @param {TableRules} rules
 * @param {string} open the pile that a tap fills
 * @param {(pile: string) => unknown} onOpen
 * @param {(changes: Record<string, string>) => unknown} change
 */
export function piles(count, rules, open, onOpen, change) {
  const names = new Map(pilesOf(count, rules));
  const tap = (/** @type {Code} */ code) => {
    const holder = holderOf(count, code);
    const attributes = { "data-key": `deck ${code}`, "data-pile": holder, "aria-pressed": String(holder === open) };
    return button(
      attributes,
      () => change(tapped(count, open, code)),
      card(code),
      holder && h("span", { class: "unseen" }, `, ${names.get(holder) ?? ""}`),
    );
  };
  const codes = deck.cards
    .map((each) => each.code)
    .filter((code) => rules.deck.includes(code) || holderOf(count, code));
  return [
    segments(
      "piles",
      t("채울 더미", "The pile to fill"),
      [...names].map(([pile, name]) => [pile, [h("strong", {}, name), row(cardsIn(count, pile))]]),
      open,
      onOpen,
    ),
    h("div", { class: "deck", role: "group", "aria-label": t("화투 한 벌", "The deck") }, codes.map(tap)),
  ];
}
