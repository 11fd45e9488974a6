// Replay: takes a record, and keeps the last one that opened.
/** @import { Screen } from "../types.js" */
import { button, focus, h, redraw } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { t } from "../language.js";
import { closeNotice, notify } from "../notice.js";
import { load, save } from "../store.js";
import { fileButton } from "../text-file.js";
import { Viewer } from "./viewer.js";

/** @type {Screen} */
export async function replay(main, signal, query) {
  const nextRecord = latestOnly(signal);
  const shown = h("div");
  const problem = h("div", { role: "alert" });
  const pasted = h("textarea", {
    "data-key": "record",
    rows: 6,
    spellcheck: "false",
    "aria-label": t("기록", "A record"),
  });

  /** A record that is refused leaves the one before it as it was. */
  const take = async (/** @type {string} */ text) => {
    const opened = await orRefusal(ask("open", { text }, signal));
    if (opened instanceof Refusal) {
      redraw(
        problem,
        h("p", { class: "error" }, t("기록을 열 수 없습니다. ", "The record can't be opened. "), opened.message),
      );
      return;
    }
    save("record", text);
    save("viewpoint", "");
    redraw(problem);
    closeNotice();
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
    pasted,
    problem,
    h(
      "div",
      { class: "actions" },
      button({ "data-key": "open", class: "primary" }, () => take(pasted.value), t("열기", "Open")),
      fileButton(take),
    ),
  );
  redraw(main, shown, form);

  const text = load("record");
  const opened = text ? await orRefusal(ask("open", { text }, signal)) : undefined;
  history.replaceState(null, "", "#replay");
  if (opened instanceof Refusal) {
    pasted.value = text;
    notify(
      t(
        "저장된 기록을 열 수 없어 아래 칸에 옮겨 두었습니다. ",
        "The stored record can't be opened. Its text is in the box below. ",
      ),
      opened.message,
    );
  } else if (opened) {
    await new Viewer(shown, text, opened, nextRecord()).begin(query === "coach");
    return;
  }
  form.open = true;
}
