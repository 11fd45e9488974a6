// A seat: its name and score, its pile, and its hand.
/** @import { Badge, CardKind, Code, Scene, Seat } from "../types.js" */
/** @import { Offer } from "./table.js" */
import { back, card, facts, fan, inDeckOrder } from "../cards.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";

/** @param {Badge} badge */
export function badge({ text, isAlarm }) {
  return h("span", { class: isAlarm ? "badge alarm" : "badge" }, text);
}

/**
 * @param {Seat} seat
 * @param {Code} code
 * @returns {CardKind}
 */
function groupOf(seat, code) {
  const { kind } = facts(code);
  return kind === "ssangpi" || kind === "jokeo" || (code === "9Y" && seat.gukjinIsPi) ? "pi" : kind;
}

/**
 * @param {Seat} seat
 * @param {CardKind} kind
 * @param {string} name
 */
function group(seat, kind, name) {
  const cards = inDeckOrder(seat.pile.filter((code) => groupOf(seat, code) === kind));
  const count = kind === "pi" ? (seat.pi ?? 0) : cards.length;
  return h(
    "div",
    { class: `group ${kind}`, role: "group", "aria-label": name },
    cards.length > 0
      ? fan(cards.map((code) => card(code)))
      : h("span", { class: "empty", "aria-hidden": "true" }, name),
    cards.length > 0 && count > 0 && h("b", {}, String(count)),
  );
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function pile(scene, seat) {
  return scene.game === "ppong"
    ? [fan(seat.pile.map((code) => card(code)))]
    : [
        group(seat, "gwang", t("광", "gwang")),
        group(seat, "yeolkkeut", t("열끗", "animals")),
        group(seat, "tti", t("띠", "ribbons")),
        group(seat, "pi", t("피", "pi")),
      ];
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
function hiddenHand(seat, index) {
  const backs = Array.from({ length: seat.handSize - seat.hand.length }, back);
  const label = t(`손패 ${seat.handSize}장`, `${seat.handSize} in hand`);
  return fan([...seat.hand.map((code) => card(code)), ...backs], {
    class: "fan held",
    "data-place": `hand ${index}`,
    role: "group",
    "aria-label": label,
  });
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {number} index
 */
export function seatPanel(scene, seat, index) {
  return h(
    "section",
    { class: index === scene.toMove ? "seat to-move" : "seat", "aria-label": seat.name },
    h(
      "div",
      { class: "plate" },
      h("span", { class: "name" }, seat.name),
      seat.score !== undefined && h("span", { class: "score" }, seat.score),
      h("span", { class: "badges" }, seat.badges.map(badge)),
      index !== scene.viewer && hiddenHand(seat, index),
    ),
    h("div", { class: "pile", "data-place": `pile ${index}` }, pile(scene, seat)),
  );
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
export function ownHand(scene, offer) {
  const codes = inDeckOrder(scene.seats[scene.viewer]?.hand ?? []);
  const cards = codes.map((code, at) => {
    const choices = offer.choices.filter((choice) => choice.cards.includes(code));
    const matches = choices.some((choice) => choice.takes.length > 0);
    const marks = { "data-matches": matches, "data-marked": offer.marked.includes(code) };
    return choices.length === 0
      ? h("span", { class: "held-card", ...marks }, card(code))
      : button(
          { class: "held-card", "data-key": `hand ${code} ${at}`, ...marks },
          () => offer.onPick(choices),
          card(code),
          matches && h("span", { class: "unseen" }, t(", 바닥에 짝이 있음", ", matches the floor")),
        );
  });
  return h(
    "div",
    { class: "hand", "data-place": `hand ${scene.viewer}`, role: "group", "aria-label": t("손패", "Hand") },
    cards,
  );
}
