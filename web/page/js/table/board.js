// Where the cards lie between two scenes. This only follows the library's events, and knows no rule.
/** @import { Beat, Code, Place, Scene } from "../types.js" */
import { inDeckOrder } from "../cards.js";

/**
 * The table of a scene, with every card back in the stock.
 * @param {Scene} scene
 * @returns {Scene}
 */
export function beforeTheDeal(scene) {
  const dealt = scene.seats.reduce((sum, seat) => sum + seat.handSize + seat.pile.length, scene.floor.length);
  const seats = scene.seats.map(({ name, score }) => ({
    name,
    score: score && "",
    hand: [],
    handSize: 0,
    pile: [],
    badges: [],
  }));
  return { ...scene, stock: (scene.stock ?? 0) + dealt, floor: [], seats };
}

/**
 * @param {Scene} scene
 * @param {Beat} beat
 * @returns {Scene}
 */
export function afterBeat(scene, { flight, cards }) {
  const after = structuredClone(scene);
  delete after.open;
  if (flight) {
    change(after, flight.from, -flight.count, (held) => without(held, cards));
    change(after, flight.to, flight.count, (held) => [...held, ...cards]);
  }
  return after;
}

/**
 * @param {Scene} scene
 * @param {Place} place
 * @param {number} gain
 * @param {(held: Code[]) => Code[]} changed
 */
function change(scene, place, gain, changed) {
  const seat = scene.seats[place.seat];
  if (place.zone === "stock") {
    scene.stock = (scene.stock ?? 0) + gain;
  } else if (place.zone === "floor") {
    scene.floor = changed(scene.floor);
  } else if (seat && place.zone === "pile") {
    seat.pile = changed(seat.pile);
  } else if (seat) {
    seat.hand = inDeckOrder(changed(seat.hand));
    seat.handSize += gain;
  }
}

/**
 * 뽕 has each card twice, and then it is the later one that leaves.
 * @param {Code[]} held
 * @param {Code[]} leaving
 */
function without(held, leaving) {
  return leaving.reduce((rest, code) => rest.filter((_, at) => at !== rest.lastIndexOf(code)), held);
}
