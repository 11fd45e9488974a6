// What a person can't see or reach on the page as it stands.
/** @import { Page } from "@playwright/test" */

/**
 * Names each control and each text that is cut off or covered, and each figure that breaks inside its number. What
 * scrolling brings into sight is in sight. Behind a modal dialog or the open drawer, nothing counts.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export async function outOfSight(page) {
  return page.evaluate(survey);
}

/** It is sent to the browser as text, so it holds all that it uses. */
function survey() {
  /**
   * A control or a text. A text has a box for each of its lines.
   * @typedef {{element: Element, shape: Element | Range, boxes: DOMRect[], words: string}} Thing
   */
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const SKIPPED = '.unseen, [aria-hidden="true"], [inert], option, textarea *';
  /** A question lies over the floor and a hint over a seat, and each has a button that lifts it. */
  const ON_PURPOSE = [
    { over: ".panel", under: ".middle" },
    { over: ".advice", under: ".seat" },
  ];
  const NUMBER = /(?:(?<![\p{L}\d])[+−×-])?\d+(?:[,.]\d+)*/gu;
  /** Where in a scrolling box a point is tried, as a share of the box's height. */
  const PLACES = [0.5, 0.75, 0.25, 0.9, 0.1, 0.98, 0.02];
  const SLACK = 1;

  const root = document.documentElement;
  /** @type {Map<Element, ScrollToOptions>} */
  const scrolled = new Map();

  /** @param {Element} element */
  const isShown = (element) => !element.closest(SKIPPED) && element.checkVisibility({ visibilityProperty: true });

  /** @param {string} overflow */
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  /** @param {Element} element */
  function nameOf(element) {
    const own = (/** @type {Element} */ each) => [each.localName, ...each.classList].join(".");
    const key = element.closest("[data-key]")?.getAttribute("data-key");
    const holder = element.parentElement?.closest("[class], [id]");
    return key ? `${own(element)} [${key}]` : `${holder ? own(holder) : ""} ${own(element)}`.trim();
  }

  /**
   * @param {Element} scope
   * @returns {Thing[]}
   */
  function controls(scope) {
    return [...scope.querySelectorAll(CONTROLS)].filter(isShown).map((element) => ({
      element,
      shape: element,
      boxes: [...element.getClientRects()],
      words: element.getAttribute("aria-label") ?? element.textContent,
    }));
  }

  /**
   * A font's box is taller than its letters, by an amount that differs from font to font, so only its middle counts.
   * @param {Element} scope
   * @returns {Thing[]}
   */
  function texts(scope) {
    const found = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      const words = node.textContent ?? "";
      if (element && words.trim() && isShown(element) && !element.matches("textarea, details:not([open])")) {
        const shape = new Range();
        shape.setStart(node, words.length - words.trimStart().length);
        shape.setEnd(node, words.trimEnd().length);
        const height = parseFloat(getComputedStyle(element).fontSize) * 0.8;
        const boxes = [...shape.getClientRects()]
          .filter((line) => line.width > 0)
          .map((line) => new DOMRect(line.x, line.y + (line.height - height) / 2, line.width, height));
        found.push({ element, shape, boxes, words });
      }
    }
    return found;
  }

  /**
   * The boxes that can clip or scroll a thing, from the inside out. The page is the last, unless the thing is fixed.
   * @param {Thing} thing
   */
  function framesOf({ element, shape }) {
    const frames = [];
    /** @type {Element | null} */
    let each = element;
    while (each) {
      const { overflow, position, display } = getComputedStyle(each);
      if (each === root || (each !== shape && overflow !== "visible" && display !== "inline")) {
        frames.push(each);
      }
      const isLifted = position === "absolute" || position === "fixed";
      each = isLifted && each instanceof HTMLElement ? each.offsetParent : each.parentElement;
    }
    return frames;
  }

  /** @param {Element} frame */
  function windowOf(frame) {
    const { x, y } = frame === root ? { x: 0, y: 0 } : frame.getBoundingClientRect();
    return new DOMRect(x + frame.clientLeft, y + frame.clientTop, frame.clientWidth, frame.clientHeight);
  }

  /**
   * What cuts a box off along one axis, if anything does. The page may scroll down, but never sideways.
   * @param {DOMRect} box
   * @param {Element[]} frames
   * @param {"x" | "y"} axis
   */
  function cutter(box, frames, axis) {
    const size = axis === "x" ? "width" : "height";
    let [from, to] = [box[axis], box[axis] + box[size]];
    const liesIn = (/** @type {number} */ start, /** @type {number} */ length) =>
      from >= start - SLACK && to <= start + length + SLACK;
    for (const frame of frames) {
      const inside = windowOf(frame);
      const style = getComputedStyle(frame);
      const overflow = axis === "x" ? style.overflowX : style.overflowY;
      const [gone, whole] =
        axis === "x" ? [frame.scrollLeft, frame.scrollWidth] : [frame.scrollTop, frame.scrollHeight];
      if (frame === root ? axis === "y" : scrolls(overflow) && whole > inside[size]) {
        if (!liesIn(inside[axis] - gone, whole)) {
          return frame;
        }
        [from, to] = [inside[axis], inside[axis] + inside[size]];
      } else if (overflow !== "visible" && !liesIn(inside[axis], inside[size])) {
        return frame;
      }
    }
    return liesIn(0, windowOf(root)[size]) ? undefined : root;
  }

  /**
   * Scrolls as a person could, to bring a point to a place in each box that holds it.
   * @param {() => DOMPoint} point
   * @param {Element[]} frames
   * @param {number} place
   */
  function bring(point, frames, place) {
    for (const frame of frames) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      const inside = windowOf(frame);
      const { x, y } = point();
      if (!scrolled.has(frame)) {
        scrolled.set(frame, { left: frame.scrollLeft, top: frame.scrollTop });
      }
      frame.scrollBy({
        left: scrolls(overflowX) ? x - inside.x - inside.width * place : 0,
        top: scrolls(overflowY) || frame === root ? y - inside.y - inside.height * place : 0,
        behavior: "instant",
      });
    }
  }

  /**
   * The middle and the corners of each of a thing's boxes, wherever scrolling has taken it.
   * @param {Thing} thing
   * @param {DOMRect} origin where the thing lay when its boxes were measured
   */
  function pointsOf({ shape, boxes }, origin) {
    return boxes.flatMap(({ left, right, top, bottom, width, height }) => {
      const [across, down] = [Math.min(6, width / 4), Math.min(6, height / 4)];
      return [
        new DOMPoint(left + width / 2, top + height / 2),
        new DOMPoint(left + across, top + down),
        new DOMPoint(right - across, top + down),
        new DOMPoint(left + across, bottom - down),
        new DOMPoint(right - across, bottom - down),
      ].map(({ x, y }) => () => {
        const now = shape.getBoundingClientRect();
        return new DOMPoint(x + now.x - origin.x, y + now.y - origin.y);
      });
    });
  }

  /**
   * What lies over a point of an element, or undefined if some scrolling frees that point.
   * @param {Element} element
   * @param {() => DOMPoint} point
   * @param {Element[]} frames
   */
  function coverOf(element, point, frames) {
    /** @type {Element | undefined} */
    let cover;
    for (const place of [undefined, ...PLACES]) {
      if (place !== undefined) {
        bring(point, frames, place);
      }
      const { x, y } = point();
      const isInView = frames.map(windowOf).every((box) => y >= box.top && y <= box.bottom);
      const hit = isInView ? document.elementFromPoint(x, y) : null;
      if (hit && isHarmless(hit, element)) {
        return undefined;
      }
      cover = hit ?? cover;
    }
    return cover ?? root;
  }

  /**
   * @param {Element} hit
   * @param {Element} element
   */
  function isHarmless(hit, element) {
    return (
      element.closest(CONTROLS)?.contains(hit) === true ||
      hit.contains(element) ||
      element.closest(".fan")?.contains(hit) === true ||
      ON_PURPOSE.some(({ over, under }) => hit.closest(over) && element.closest(under))
    );
  }

  /** @param {Thing} thing */
  function brokenFigure({ shape, boxes, words }) {
    if (!(shape instanceof Range) || boxes.length < 2) {
      return undefined;
    }
    return [...words.matchAll(NUMBER)].find(({ index, 0: figure }) => {
      const part = new Range();
      part.setStart(shape.startContainer, index);
      part.setEnd(shape.startContainer, index + figure.length);
      return new Set([...part.getClientRects()].filter((line) => line.width > 0).map((line) => line.y)).size > 1;
    })?.[0];
  }

  /**
   * What can be told of a thing before anything is scrolled.
   * @param {Thing} thing
   * @param {Element[]} frames
   */
  function flawOf(thing, frames) {
    const cut = thing.boxes.map((box) => cutter(box, frames, "x") ?? cutter(box, frames, "y")).find(Boolean);
    if (cut) {
      return `is cut off by ${cut === root ? "the window" : nameOf(cut)}`;
    }
    const figure = brokenFigure(thing);
    return figure && `breaks inside ${figure}`;
  }

  /**
   * @param {Element} element
   * @param {(() => DOMPoint)[]} points
   * @param {Element[]} frames
   */
  function coveringOf(element, points, frames) {
    for (const point of points) {
      const cover = coverOf(element, point, frames);
      if (cover) {
        return cover === root ? "is cut off by the window" : `is covered by ${nameOf(cover)}`;
      }
    }
    return undefined;
  }

  // What is still sliding into place is judged where it will rest.
  for (const animation of document.getAnimations()) {
    if (animation.constructor !== Animation && animation.effect?.getComputedTiming().endTime !== Infinity) {
      animation.finish();
    }
  }
  const drawer = [...document.querySelectorAll("aside[data-open]")].find(
    (aside) => getComputedStyle(aside).position !== "static",
  );
  const scope = document.querySelector("dialog:modal") ?? drawer ?? document.body;
  const measured = [...controls(scope), ...texts(scope)].map((thing) => {
    const frames = framesOf(thing);
    return { thing, frames, flaw: flawOf(thing, frames), points: pointsOf(thing, thing.shape.getBoundingClientRect()) };
  });
  const faults = measured.flatMap(({ thing: { element, words }, frames, flaw, points }) => {
    const fault = flaw ?? coveringOf(element, points, frames);
    return fault ? [`${nameOf(element)} "${words.trim().slice(0, 60)}" ${fault}`] : [];
  });
  for (const [frame, position] of scrolled) {
    frame.scrollTo({ ...position, behavior: "instant" });
  }
  return [...new Set(faults)];
}
