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
 * Cards lie in rows of five, as at a table, so that they can be counted. A row of 피 is worth five.
 * @param {Code[]} codes
 * @param {(code: Code) => number} worthOf
 */
function inRows(codes, worthOf) {
  /** @type {Code[][]} */
  const rows = [];
  for (const code of [...codes].sort((a, b) => worthOf(b) - worthOf(a))) {
    const open = rows.find((row) => [...row, code].reduce((sum, each) => sum + worthOf(each), 0) <= 5);
    if (open) {
      open.push(code);
    } else {
      rows.push([code]);
    }
  }
  return rows.map((row) => h("span", { class: "rank" }, fan(row.map((code) => card(code)))));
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
      ? h(
          "span",
          { class: "ranks" },
          inRows(cards, (code) => (kind === "pi" ? facts(code).pi || facts("11S").pi : 1)),
        )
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
        group(seat, "yeolkkeut", t("열끗", "yeolkkeut")),
        group(seat, "tti", t("띠", "tti")),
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
 * @param {{level: string, purse: string}} [plate]
 */
export function seatPanel(scene, seat, index, plate) {
  return h(
    "section",
    {
      class: index === scene.toMove ? "seat to-move" : "seat",
      "aria-label": seat.name,
      "data-rests": scene.game === "gostop" && scene.seats.length > 3 && seat.score === undefined,
    },
    h(
      "div",
      { class: "plate" },
      index === scene.leader &&
        h(
          "span",
          { class: "leader", role: "img", "aria-label": t("선", "The leader"), title: t("선", "The leader") },
          t("선", "★"),
        ),
      h("span", { class: "name" }, seat.name),
      plate?.level && h("small", {}, plate.level),
      seat.score !== undefined && h("span", { class: "score" }, seat.score),
      plate?.purse && h("span", { class: "purse" }, plate.purse),
      index !== scene.viewer && hiddenHand(seat, index),
    ),
    h("div", { class: "pile", "data-place": `pile ${index}` }, pile(scene, seat)),
    seat.badges.length > 0 && h("div", { class: "badges" }, seat.badges.map(badge)),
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
