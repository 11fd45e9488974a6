// The two ways in which the page speaks up: a bar that stays until it is closed, and a line for screen readers.
/** @import { Child } from "./dom.js" */
import { button, h, redraw } from "./dom.js";
import { t } from "./language.js";

/** @param {...Child} message */
export function notify(...message) {
  const bar = document.getElementById("notice");
  if (bar) {
    redraw(bar, h("p", {}, ...message), button({ "data-key": "close-notice" }, closeNotice, t("닫기", "Close")));
  }
}

export function closeNotice() {
  document.getElementById("notice")?.replaceChildren();
}

/** @param {string} text */
export function announce(text) {
  document.getElementById("spoken")?.replaceChildren(text);
}

/**
 * Follows whatever wipes something.
 * @param {string} done
 * @param {() => unknown} undo
 */
export function offerUndo(done, undo) {
  const pressed = () => {
    closeNotice();
    return undo();
  };
  notify(done, " ", button({ "data-key": "undo-wipe" }, pressed, t("되돌리기", "Undo")));
}
