// Cards as pictures, each with its name.
/** @import { CardFacts, Code, Month } from "./types.js" */
/** @import { Attributes } from "./dom.js" */
import { h } from "./dom.js";
import { ask } from "./engine.js";
import { t } from "./language.js";

/** @type {{cards: CardFacts[], months: Month[]}} */
export let deck = { cards: [], months: [] };

/**
 * Held for good, so that a card which is drawn again doesn't flicker.
 * @type {HTMLImageElement[]}
 */
const pictures = [];

const CODE = /\b(J[123]|(?:1[0-2]|[1-9])[GYTSPQ])\b/;

/**
 * Fetches the names in the page's language.
 * @param {AbortSignal} signal
 */
export async function loadDeck(signal) {
  deck = await ask("deck", {}, signal);
  if (pictures.length === 0) {
    const codes = [...deck.cards.map((each) => each.code), "back"];
    pictures.push(...codes.map((code) => h("img", { src: `cards/${code}.svg` })));
  }
}

/** @param {Code} code */
export function facts(code) {
  const found = deck.cards.find((each) => each.code === code);
  if (!found) {
    throw new Error(`no such card: ${code}`);
  }
  return found;
}

/** @param {Code[]} codes */
export function inDeckOrder(codes) {
  return [...codes].sort((a, b) => deck.cards.indexOf(facts(a)) - deck.cards.indexOf(facts(b)));
}

/**
 * Several months share a plant's colours, so a name has the number by which cards match.
 * @param {Code} code
 */
function nameOf(code) {
  const { month, name } = facts(code);
  return month > 0 ? t(`${month}월 ${name}`, `${name}, month ${month}`) : name;
}

/**
 * @param {Code} code
 * @param {Attributes} [attributes]
 */
export function card(code, attributes = {}) {
  const picture = h("img", { src: `cards/${code}.svg`, alt: nameOf(code), title: nameOf(code), draggable: "false" });
  return h(
    "span",
    { class: "card", "data-card": code, "data-month": facts(code).month || undefined, ...attributes },
    picture,
  );
}

export function back() {
  return h(
    "span",
    { class: "card", "data-card": "back" },
    h("img", { src: "cards/back.svg", alt: "", draggable: "false" }),
  );
}

/**
 * Cards side by side, which overlap as far as they must.
 * @param {HTMLElement[]} cards
 * @param {Attributes} [attributes]
 */
export function fan(cards, attributes = {}) {
  return h(
    "span",
    { class: "fan", ...attributes },
    cards.map((each) => h("span", {}, each)),
  );
}

/** @param {Code[]} codes */
export function row(codes) {
  return fan(codes.map((code) => card(code)));
}

/**
 * One of the library's sentences, with a picture for each code.
 * @param {string} text
 */
export function illustrated(text) {
  return text.split(CODE).map((part, at) => (at % 2 === 0 ? part : card(part, { class: "card inline" })));
}
