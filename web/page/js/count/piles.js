// The piles, and the deck from which cards are tapped into them. A loser may be given by counts in place of cards.
/** @import { Code, TableRules } from "../types.js" */
import { deck, inDeckOrder, row } from "../cards.js";
import { deckButtons } from "../deck.js";
import { h, segments } from "../dom.js";
import { recall } from "../engine.js";
import { t } from "../language.js";
import { countsForm, inWords, NO_CARD, withoutSets } from "./counts.js";

/** @typedef {Record<string, string>} Piles the keys `winner`, `loser1` and `loser2`, with `counts1`, `name1` and so on */

export const PILES = ["winner", "loser1", "loser2"];

/**
 * @param {Piles} count
 * @param {string} pile
 */
export function cardsIn(count, pile) {
  return count[pile]?.split(" ").filter(Boolean) ?? [];
}

/**
 * @param {Piles} count
 * @param {Code} code
 */
export function holderOf(count, code) {
  return PILES.find((pile) => cardsIn(count, pile).includes(code));
}

/**
 * @param {Piles} count
 * @param {TableRules} rules
 * @returns {[pile: string, name: string][]}
 */
export function pilesOf(count, rules) {
  const hasThree = rules.players > 2 || [count["loser2"], count["counts2"]].some(Boolean);
  const plain = (/** @type {number} */ at) =>
    at === 0 ? t("이긴 사람", "Winner") : t("진 사람", "Loser") + (hasThree ? ` ${at}` : "");
  return PILES.slice(0, hasThree ? 3 : 2).map((pile, at) => [pile, count[`name${at}`]?.trim() || plain(at)]);
}

/**
 * The library's counts of each pile of cards.
 * @param {Piles} count
 * @param {AbortSignal} [signal]
 */
export function countsOf(count, signal) {
  return recall("piles", Object.fromEntries(PILES.map((pile) => [pile, count[pile] ?? ""])), signal);
}

/**
 * A tap takes a card out of the open pile, or brings it there from wherever it is.
 * @param {Piles} count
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
 * @param {Piles} count
 * @param {TableRules} rules
 * @param {Record<string, string>} counted the library's counts of each pile of cards
 * @param {string} wanted the pile that a tap fills
 * @param {(pile: string) => unknown} onOpen
 * @param {(changes: Piles, wiped?: string) => unknown} change
 */
export function piles(count, rules, counted, wanted, onOpen, change) {
  const names = new Map(pilesOf(count, rules));
  const open = names.has(wanted) ? wanted : "winner";
  const countsKey = (/** @type {string} */ pile) => `counts${PILES.indexOf(pile)}`;
  const counts = count[countsKey(open)];
  const label = (/** @type {string} */ pile, /** @type {string} */ name) => [
    h("strong", {}, name),
    row(cardsIn(count, pile)),
    h("small", {}, inWords(withoutSets(count[countsKey(pile)] || (counted[pile] ?? "")))),
  ];
  const stateOf = (/** @type {Code} */ code) => {
    const pile = holderOf(count, code);
    return { pile, name: names.get(pile ?? ""), isPressed: pile === open };
  };
  const chooseWay = (/** @type {string} */ way) => {
    if (way === "counts" && !counts) {
      return change(
        { [open]: "", [countsKey(open)]: withoutSets(counted[open] ?? "") },
        count[open] ? t("패를 장수로 바꿨습니다.", "The cards are now counts.") : "",
      );
    }
    return (
      way === "cards" &&
      counts &&
      change({ [countsKey(open)]: "" }, counts === NO_CARD ? "" : t("장수를 지웠습니다.", "The counts are cleared."))
    );
  };
  /** @type {[string, string][]} */
  const ways = [
    ["cards", t("패로", "By cards")],
    ["counts", t("장수만", "By counts")],
  ];
  const codes = deck.cards
    .map((each) => each.code)
    .filter((code) => rules.deck.includes(code) || holderOf(count, code));
  return [
    segments(
      "piles",
      t("채울 더미", "The pile to fill"),
      [...names].map(([pile, name]) => [pile, label(pile, name)]),
      open,
      onOpen,
    ),
    open !== "winner" &&
      segments("pile-way", t("적는 방법", "How the pile is given"), ways, counts ? "counts" : "cards", chooseWay),
    counts
      ? countsForm(countsKey(open), counts, false, (changed) => change({ [countsKey(open)]: changed }))
      : deckButtons("deck", codes, stateOf, (code) => change(tapped(count, open, code))),
  ];
}
