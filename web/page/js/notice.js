// The two ways in which the page speaks up: a bar that stays until it is closed, and a line for screen readers.
/** @import { Child } from "./dom.js" */
import { button, h, redraw } from "./dom.js";
import { t } from "./language.js";

/**
 * While the bar offers an Undo, this tells whether that can still be done.
 * @type {(() => boolean) | undefined}
 */
let mayUndo;

/** @param {...(Child | Child[])} message */
export function notify(...message) {
  const bar = document.getElementById("notice");
  mayUndo = undefined;
  if (bar) {
    redraw(bar, h("p", {}, ...message), button({ "data-key": "close-notice" }, closeNotice, t("닫기", "Close")));
  }
}

export function closeNotice() {
  mayUndo = undefined;
  document.getElementById("notice")?.replaceChildren();
}

/** A message belongs to the screen that it came on. An Undo holds on any screen. */
export function leaveScreen() {
  if (!mayUndo?.()) {
    closeNotice();
  }
}

/** @param {string} text */
export function announce(text) {
  document.getElementById("spoken")?.replaceChildren(text);
}

/**
 * @param {Child | Child[]} done
 * @param {() => unknown} undo
 * @param {() => boolean} isPossible
 */
export function offerUndo(done, undo, isPossible) {
  const pressed = () => {
    closeNotice();
    return undo();
  };
  notify(done, " ", button({ "data-key": "undo-wipe" }, pressed, t("되돌리기", "Undo")));
  mayUndo = isPossible;
}

export function withdrawStaleUndo() {
  if (mayUndo?.() === false) {
    closeNotice();
  }
}

/** The styles keep this much of the window clear, so that the bar covers nothing. */
export function measureNotice() {
  const bar = document.getElementById("notice");
  if (bar) {
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--notice", `${bar.offsetHeight}px`);
    }).observe(bar);
  }
}
