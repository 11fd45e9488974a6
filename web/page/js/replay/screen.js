// Replay: takes a record, and keeps the last one that opened.
/** @import { Screen } from "../types.js" */
import { button, focus, h, redraw } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { t } from "../language.js";
import { closeNotice, notify, offerUndo } from "../notice.js";
import { draft, keepDraft, load, save } from "../store.js";
import { fileButton } from "../text-file.js";
import { Viewer } from "./viewer.js";
import { Editor } from "../editor.js";

/** @type {Screen} */
export async function replay(main, signal, query) {
  const nextRecord = latestOnly(signal);
  const shown = h("div");
  const pasted = new Editor("record", t("기록", "A record"), "", () => {
    keepDraft("pasted", pasted.text);
    pasted.mark([], "error");
  });
  pasted.text = draft("pasted");
  pasted.mark([], "error");
  const offerBack = (/** @type {string} */ earlier) => {
    if (earlier && earlier !== load("record")) {
      offerUndo(t("보던 기록을 바꿨습니다.", "This takes the place of the last record."), () => take(earlier));
    }
  };

  /**
   * A record that is refused leaves the one before it as it was, and shows its bad line.
   * @param {string} text
   * @returns {Promise<void>}
   */
  const take = async (text) => {
    const opened = await orRefusal(ask("open", { text }, signal));
    if (opened instanceof Refusal) {
      pasted.text = text;
      keepDraft("pasted", text);
      pasted.mark([opened.doubt], "error");
      pasted.select(opened.doubt.line);
      return;
    }
    const earlier = load("record");
    save("record", text);
    save("viewpoint", "");
    keepDraft("pasted", "");
    pasted.mark([], "error");
    closeNotice();
    offerBack(earlier);
    form.open = false;
    await new Viewer(shown, text, opened, nextRecord()).begin(false);
    scrollTo(0, 0);
    focus(shown.querySelector('[data-key="next"]'));
  };

  const form = h(
    "details",
    { class: "paper opener" },
    h("summary", {}, t("기록 열기", "Open a record")),
    h(
      "p",
      {},
      t("저장해 둔 기록을 열거나 붙여 넣으세요. ", "Open or paste the record of a round. "),
      h(
        "a",
        { href: "#play" },
        t("한 판 치고 나면 바로 복기할 수도 있습니다.", "Any round that you play here can be reviewed too."),
      ),
    ),
    pasted.element,
    h(
      "div",
      { class: "actions" },
      button({ "data-key": "open", class: "primary" }, () => take(pasted.text), t("열기", "Open")),
      fileButton(take),
      draft("earlier record") &&
        button(
          { "data-key": "earlier-record" },
          () => take(draft("earlier record")),
          t("그 전 기록", "The record before"),
        ),
    ),
  );
  redraw(main, shown, form);

  const text = load("record");
  const opened = text ? await orRefusal(ask("open", { text }, signal)) : undefined;
  history.replaceState(null, "", "#replay");
  if (opened instanceof Refusal) {
    pasted.text = text;
    pasted.mark([opened.doubt], "error");
    notify(
      t(
        "저장된 기록을 열 수 없어 아래 칸에 옮겨 두었습니다. ",
        "The stored record can't be opened. Its text is in the box below. ",
      ),
      opened.message,
    );
  } else if (opened) {
    form.open = pasted.text !== "";
    await new Viewer(shown, text, opened, nextRecord()).begin(query === "coach");
    return;
  }
  form.open = true;
}
