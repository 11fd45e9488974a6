// Replay: takes a record, and keeps the last one that opened.
/** @import { Screen } from "../types.js" */
import { button, focus, h, redraw } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { t } from "../language.js";
import { isChanging, onChange } from "../kept.js";
import { closeNotice, notify } from "../notice.js";
import { fileButton } from "../text-file.js";
import { Editor } from "../editor.js";
import { replaying, withRecord } from "./replaying.js";
import { Viewer } from "./viewer.js";

/** @type {Screen} */
export async function replay(main, signal, query) {
  const nextRecord = latestOnly(signal);
  const [shown, earlier] = [h("div"), h("span")];
  /** @type {Editor} */
  const pasted = new Editor("record", t("기록", "A record"), "", (text) => {
    pasted.mark([], "error");
    return replaying.change(() => ({ pasted: text }));
  });

  /**
   * A record that is refused leaves the one before it as it was, and shows its bad line.
   * @param {string} text
   */
  const take = async (text) => {
    const opened = await orRefusal(ask("open", { text }, signal));
    if (opened instanceof Refusal) {
      await replaying.change((now) => ({
        pasted: text,
        wiped:
          now.pasted !== "" &&
          t("붙여 넣었던 글을 파일의 글로 바꿨습니다.", "The file's text has replaced what was pasted."),
      }));
      pasted.mark([opened.doubt], "error");
      pasted.select(opened.doubt.line);
      return;
    }
    closeNotice();
    form.open = false;
    await replaying.change((now) => ({
      ...withRecord(now, text),
      pasted: now.pasted === text ? "" : now.pasted,
      wiped:
        ![text, ""].includes(now.record) && t("보던 기록을 바꿨습니다.", "This takes the place of the last record."),
      reverse: ({ record, pasted: typed }) => (record === text ? { ...now, pasted: typed || now.pasted } : undefined),
    }));
    scrollTo(0, 0);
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
      earlier,
    ),
  );

  /** @type {string | undefined} */
  let viewed;

  /** @param {boolean} withCoach */
  const show = async (withCoach) => {
    const now = replaying.value;
    if (!isChanging() && pasted.text !== now.pasted) {
      pasted.text = now.pasted;
      pasted.mark([], "error");
    }
    redraw(
      earlier,
      now.earlier !== "" &&
        button({ "data-key": "earlier-record" }, () => take(now.earlier), t("그 전 기록", "The record before")),
    );
    if (viewed === now.record) {
      return;
    }
    const isFirst = viewed === undefined;
    const asked = nextRecord();
    viewed = now.record;
    const opened = now.record ? await orRefusal(ask("open", { text: now.record }, asked)) : undefined;
    if (opened instanceof Refusal) {
      await replaying.change((value) => ({ pasted: value.pasted || now.record }));
      pasted.mark(pasted.text === now.record ? [opened.doubt] : [], "error");
      notify(t("저장된 기록을 열 수 없습니다. ", "The stored record can't be opened. "), opened.message);
    }
    if (!opened || opened instanceof Refusal) {
      redraw(shown);
      form.open = true;
      return;
    }
    await new Viewer(shown, now.record, opened, asked).begin(withCoach);
    if (!isFirst) {
      focus(shown.querySelector('[data-key="next"]'));
    }
  };

  form.open = replaying.value.pasted !== "";
  pasted.mark([], "error");
  redraw(main, shown, form);
  history.replaceState(null, "", "#replay");
  onChange(signal, () => void show(false));
  await show(query === "coach");
}
