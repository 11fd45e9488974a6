// The middle of the table: the stock, with the floor around it or the discards of 뽕 beside it.
/** @import { Code, Scene } from "../types.js" */
/** @import { Offer } from "./table.js" */
import { back, card, facts, fan } from "../cards.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";
import { badge } from "./seats.js";

/** Each month has a place of its own in a grid of five by three, clockwise, so that no card moves without cause. Jokers come first. */
const PLACES = [
  "2 / 2",
  "1 / 1",
  "1 / 2",
  "1 / 3",
  "1 / 4",
  "1 / 5",
  "2 / 5",
  "3 / 5",
  "3 / 4",
  "3 / 3",
  "3 / 2",
  "3 / 1",
  "2 / 1",
];

const DISCARDS_SHOWN = 24;

/** @param {Scene} scene */
function stock({ stock: size }) {
  const label = size === undefined ? t("더미", "Stock") : t(`더미 ${size}장`, `Stock of ${size}`);
  return h(
    "div",
    { class: "stock", "data-place": "stock", role: "img", "aria-label": label },
    size !== 0 && back(),
    size !== undefined && h("b", {}, String(size)),
  );
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {Code} code
 */
function floorCard(scene, offer, code) {
  const picture = card(code, { "data-open": code === scene.open, "data-marked": offer.marked.includes(code) });
  const takes = offer.narrowed.filter((choice) => choice.takes.includes(code));
  return takes.length === 1 && code !== scene.open
    ? button({ class: "target", "data-key": `floor ${code}` }, () => offer.onPick(takes), picture)
    : picture;
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
function monthSlots(scene, offer) {
  const monthOf = (/** @type {Code} */ code) =>
    scene.ppeoks.find((ppeok) => ppeok.buried.includes(code))?.month ?? facts(code).month;
  return PLACES.map((place, month) => {
    const codes = scene.floor.filter((code) => monthOf(code) === month);
    const isPpeok = codes.length > 0 && scene.ppeoks.some((ppeok) => ppeok.month === month);
    const slot = h(
      "div",
      { class: "slot" },
      fan(codes.map((code) => floorCard(scene, offer, code))),
      isPpeok && badge({ text: t("뻑", "ppeok"), isAlarm: true }),
    );
    slot.style.gridArea = place;
    return slot;
  });
}

/** @param {Scene} scene */
function discards({ floor, open }) {
  const last = floor.at(-1);
  return [
    h("div", { class: "last" }, last !== undefined && card(last, { "data-open": last === open })),
    h(
      "div",
      { class: "earlier" },
      floor.slice(-DISCARDS_SHOWN - 1, -1).map((code) => card(code)),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
export function floorPanel(scene, offer) {
  const isPpong = scene.game === "ppong";
  return h(
    "section",
    { class: "floor", "data-place": "floor", "aria-label": isPpong ? t("버린 패", "Discards") : t("바닥", "Floor") },
    h(
      "div",
      { class: isPpong ? "discards" : "ring" },
      stock(scene),
      isPpong ? discards(scene) : monthSlots(scene, offer),
      scene.badges.length > 0 && h("div", { class: "carried" }, scene.badges.map(badge)),
    ),
  );
}
