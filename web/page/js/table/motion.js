// Makes cards fly from where they were drawn last to where they are drawn now.
/** @import { Beat, Place } from "../types.js" */
import { pace } from "../options.js";

const FLIGHT_MS = 300;
const FLIP_MS = 620;
const STAGGER_MS = 30;

/** @param {Place} place */
function placeName({ zone, seat }) {
  return zone === "hand" || zone === "pile" ? `${zone} ${seat}` : zone;
}

/**
 * Names each card by its place, its code, and how many like it come before it there.
 * @param {HTMLElement} table
 */
function cardsOf(table) {
  /** @type {Map<string, {element: Element, place: string, code: string}>} */
  const cards = new Map();
  for (const element of table.querySelectorAll("[data-place] [data-card]")) {
    const place = element.closest("[data-place]")?.getAttribute("data-place") ?? "";
    const code = element.getAttribute("data-card") ?? "";
    let name = `${place} ${code}`;
    while (cards.has(name)) {
      name += "+";
    }
    cards.set(name, { element, place, code });
  }
  return cards;
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function offset(from, to) {
  const across = from.x + from.width / 2 - to.x - to.width / 2;
  const down = from.y + from.height / 2 - to.y - to.height / 2;
  return { translate: `${across}px ${down}px`, scale: from.width / to.width };
}

/**
 * @param {Element} element
 * @param {DOMRect} from
 * @param {number} order its place among the cards that fly together
 * @param {boolean} isFlip a flipped card is held up over the stock for all to see
 */
function fly(element, from, order, isFlip) {
  const start = { ...offset(from, element.getBoundingClientRect()), zIndex: 5 };
  const held = { ...start, scale: start.scale * 1.5 };
  const pause = isFlip
    ? [
        { ...held, offset: 0.25 },
        { ...held, offset: 0.65 },
      ]
    : [];
  // It comes down from above, as a card is slapped.
  const raised = { translate: "0 0", scale: 1.3, zIndex: 5, offset: 0.88 };
  return element.animate(
    [start, ...pause, ...(element.closest(".ring, .last") ? [raised] : []), { translate: "0 0", scale: 1, zIndex: 5 }],
    {
      duration: (isFlip ? FLIP_MS : FLIGHT_MS) * pace(),
      delay: order * STAGGER_MS * pace(),
      easing: isFlip ? "linear" : "cubic-bezier(.3, 0, .2, 1)",
      fill: "backwards",
    },
  );
}

/**
 * Draws the table again, and waits until its cards have landed.
 * @param {HTMLElement} table
 * @param {() => void} draw
 * @param {Beat} beat
 */
export async function withMotion(table, draw, { flight, kind }) {
  if (!flight || pace() === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    draw();
    return;
  }
  const before = new Map([...cardsOf(table)].map(([name, { element }]) => [name, element.getBoundingClientRect()]));
  draw();
  const source = placeName(flight.from);
  /** @type {Animation[]} */
  const flights = [];
  for (const [name, { element, place, code }] of cardsOf(table)) {
    const stayed = before.get(name);
    const came = before.get(`${source} ${code}`) ?? before.get(`${source} back`);
    if (stayed) {
      element.animate([offset(stayed, element.getBoundingClientRect()), { translate: "0 0", scale: 1 }], {
        duration: FLIGHT_MS * pace(),
        easing: "ease-out",
      });
    } else if (came && place === placeName(flight.to)) {
      flights.push(fly(element, came, flights.length, kind === "flipped"));
    }
  }
  await Promise.allSettled(flights.map((each) => each.finished));
}

/**
 * @param {number} milliseconds at the normal pace
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  if (pace() > 0) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds * pace()));
  }
  signal.throwIfAborted();
}
