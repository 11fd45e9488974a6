// Gets a text out of the page: to another app, to the clipboard or into a file. The browser inside KakaoTalk on Android
// has none of these, so there the text is shown for the person to copy.
import { button, h } from "./dom.js";
import { t } from "./language.js";
import { notify } from "./notice.js";

/** A browser inside an Android app drops a download without a word, so nothing but its name gives it away. */
const SAVES_NO_FILE = /; wv\)|KAKAOTALK/.test(navigator.userAgent);

/** @param {string} text */
function showToCopy(text) {
  const asked = t("이 글을 길게 눌러 직접 복사해 주세요.", "Please copy this text yourself.");
  const box = h("textarea", { readonly: true, "data-key": "to-copy", "aria-label": asked }, text);
  const close = () => {
    dialog.close();
  };
  const dialog = h(
    "dialog",
    { class: "to-copy", "aria-label": asked },
    h("p", {}, asked),
    box,
    button({ "data-key": "copied" }, close, t("닫기", "Close")),
  );
  dialog.onclose = () => {
    dialog.remove();
  };
  document.querySelector("main")?.appendChild(dialog).showModal();
  box.select();
}

/**
 * @param {string} text
 * @param {string} done
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    showToCopy(text);
  }
}

/** @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (failure) {
    const wasCalledOff = failure instanceof DOMException && failure.name === "AbortError";
    if (!wasCalledOff) {
      await copy(text, t("글을 복사했습니다.", "The text is copied."));
    }
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  if (SAVES_NO_FILE) {
    showToCopy(text);
    return;
  }
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
