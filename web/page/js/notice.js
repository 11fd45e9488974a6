// The two ways in which the page speaks up: a bar that stays until it is closed, and a line for screen readers.
/** @import { Child } from "./dom.js" */
import { button, h, redraw } from "./dom.js";
import { t } from "./language.js";
import { rememberUndo } from "./last-undo.js";

/**
 * The Undo that the bar offers.
 * @type {{undo: () => unknown, isPossible: () => boolean} | undefined}
 */
let offered;

/** @param {...(Child | Child[])} message */
function show(...message) {
  const bar = document.getElementById("notice");
  if (bar) {
    redraw(bar, h("p", {}, ...message), button({ "data-key": "close-notice" }, closeNotice, t("닫기", "Close")));
  }
}

/** @param {...(Child | Child[])} message */
export function notify(...message) {
  closeNotice();
  show(...message);
}

export function closeNotice() {
  offered = undefined;
  rememberUndo();
  document.getElementById("notice")?.replaceChildren();
}

/** A message belongs to the moment that it came at. An Undo stays for as long as it can be done, on any screen. */
export function closeMessage() {
  if (!offered?.isPossible()) {
    closeNotice();
  }
}

/** @param {string} text */
export function announce(text) {
  document.getElementById("spoken")?.replaceChildren(text);
}

/**
 * @param {() => unknown} undo
 * @param {() => boolean} isPossible
 * @param {Child | Child[]} [done]
 */
export function offerUndo(undo, isPossible, done) {
  const pressed = () => {
    closeNotice();
    return undo();
  };
  show(
    done ?? t("방금 지우거나 바꾼 것을 되살릴 수 있습니다.", "What was last wiped or replaced can be brought back."),
    " ",
    button({ "data-key": "undo-wipe" }, pressed, t("되돌리기", "Undo")),
  );
  offered = { undo, isPossible };
}

/** The offer's own words are in the language before, so general ones take their place. */
export function translateUndo() {
  if (offered) {
    offerUndo(offered.undo, offered.isPossible);
  }
}

export function withdrawStaleUndo() {
  if (offered?.isPossible() === false) {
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
