// Score: an evening kept by taps. It has no state but the sheet that Settle types, so either edits the other's.
/** @import { Row, Screen, Sheet } from "../types.js" */
import { button, download, h, redraw } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { t } from "../language.js";
import { closeNotice, notify, offerUndo } from "../notice.js";
import { load, onSavedInAnotherTab, save } from "../store.js";
import { fileButton } from "../text-file.js";
import { blank, entryOf, lineOf, quoted } from "./entry.js";
import { EntryForm, withLine, withoutLastLineEnds } from "./form.js";
import { putAway, shelf } from "./shelf.js";
import { lines, standing } from "./standing.js";
import { rememberNames, startForm } from "./start.js";

/**
 * A line opens in the form only if the form would write it back to the same effect. Any other opens as its text.
 * @param {string} text
 * @param {Sheet | undefined} sheet
 * @param {number} line
 * @param {Row[]} rows
 * @param {AbortSignal} signal
 */
async function entryAt(text, sheet, line, [row], signal) {
  const was = text.split("\n")[line - 1] ?? "";
  const typed = { ...blank("text"), text: was, line, was };
  if (!sheet || !row) {
    return typed;
  }
  const entry = { ...entryOf(row.entry, sheet), line, was };
  const again = await orRefusal(ask("settle", { text: withLine(text, entry, lineOf(entry, sheet)).text }, signal));
  const effect = (/** @type {Sheet} */ each) =>
    JSON.stringify([each.rows.map(({ label, figures }) => [label, figures]), each.warnings]);
  return again instanceof Refusal || effect(again) !== effect(sheet) ? typed : entry;
}

/**
 * The totals go with it as a line that any reader of the sheet checks.
 * @param {string} sheetText
 * @param {Sheet | undefined} sheet
 */
async function share(sheetText, sheet) {
  const totals = sheet?.players.map((name, at) => `${quoted(name)} ${sheet.totals[at] ?? ""}`).join(", ");
  const text = `${withoutLastLineEnds(sheetText)}\n${totals ? `${t("합계", "Total")} ${totals}\n` : ""}`;
  try {
    if (Reflect.has(navigator, "share")) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      notify(t("점수표를 복사했습니다.", "The sheet is copied."));
    }
  } catch (failure) {
    if (!(failure instanceof DOMException && failure.name === "AbortError")) {
      download("hwatu-sheet.txt", text);
    }
  }
}

/** @type {Screen} */
export async function evening(main, signal) {
  const latest = latestOnly(signal);
  const [totals, list] = [h("div", { class: "standing" }), h("div")];

  const write = (/** @type {string} */ text, wiped = "") => {
    const before = load("sheet");
    save("sheet", text);
    closeNotice();
    if (wiped) {
      offerUndo(wiped, () => write(before));
    }
    scrollTo(0, 0);
    return show();
  };
  const replace = (/** @type {string} */ text) => {
    const wiped =
      load("sheet").trim() &&
      t("하던 점수표는 지난 판들에 넣었습니다.", "The sheet is put away, under the earlier evenings.");
    putAway();
    return write(text.replaceAll(/\r\n?/g, "\n"), wiped);
  };
  const form = new EntryForm(signal, write);
  const page = h("div", {}, totals, h("div", { class: "columns" }, form.element, list));

  /** @returns {Promise<void>} */
  async function show() {
    const text = load("sheet");
    const asked = latest();
    if (!text.trim()) {
      redraw(
        main,
        h(
          "div",
          { class: "setup" },
          await startForm(asked, write),
          h("div", { class: "actions" }, fileButton(replace)),
          shelf(replace),
        ),
      );
      return;
    }
    const read = await orRefusal(ask("settle", { text }, asked));
    const sheet = read instanceof Refusal ? undefined : read;
    const open = async (/** @type {number} */ line, /** @type {Row[]} */ rows) => {
      await form.open(await entryAt(text, sheet, line, rows, asked));
      scrollTo(0, 0);
    };
    const anew = () => {
      rememberNames(sheet?.players ?? []);
      return replace("");
    };
    redraw(totals, read instanceof Refusal ? h("p", { class: "waits" }, read.message) : standing(read));
    redraw(
      list,
      h(
        "section",
        { class: "paper" },
        h("h2", {}, t("지금까지", "So far")),
        lines(text, sheet, read instanceof Refusal ? [read.doubt] : read.warnings, open),
        h(
          "div",
          { class: "actions" },
          button({ "data-key": "share" }, () => share(text, sheet), t("글로 보내기", "Share as text")),
          fileButton(replace),
          h("a", { href: "#settle", class: "button" }, t("글로 고치기", "Type it")),
          button({ "data-key": "new-evening" }, anew, t("새 점수판", "New evening")),
        ),
      ),
      shelf(replace),
    );
    if (!page.isConnected) {
      redraw(main, page);
    }
    await form.show(text, sheet);
  }

  onSavedInAnotherTab("sheet", signal, () => void show());
  await show();
}
