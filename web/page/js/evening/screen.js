// Score: an evening kept by taps, in the same sheet that Settle types.
/** @import { Doubt, Screen, Sheet } from "../types.js" */
/** @import { Evening } from "./evening.js" */
import { button, h } from "../dom.js";
import { Refusal } from "../engine.js";
import { follow } from "../follow.js";
import { share } from "../hand-out.js";
import { t } from "../language.js";
import { builtFrom } from "../patch.js";
import { fileButton } from "../text-file.js";
import { kept, replaced } from "./evening.js";
import { entryForm } from "./form.js";
import { quoted } from "./line.js";
import { isTableOpen, tableOpened, tableToStart } from "./seating.js";
import { withoutLastLineEnds } from "./sheet-text.js";
import { learnShelf, shelf } from "./shelf.js";
import { lines, standing } from "./standing.js";
import { learnTable, startForm, tableForm } from "./table-form.js";
import { tableOf } from "./table.js";
import { openDraft, opened, paid, proposal, readSheet, sheetOf } from "./writing.js";

/**
 * @param {Evening} evening
 * @param {AbortSignal} signal
 */
async function learn(evening, signal) {
  const { sheet: text } = evening;
  const shelved = await learnShelf(evening, signal);
  if (!text.trim()) {
    return { shelved, start: await learnTable("", await tableToStart(evening), signal) };
  }
  const read = await readSheet(text, signal);
  const sheet = read instanceof Refusal ? undefined : read;
  return {
    shelved,
    text,
    sheet,
    doubts: read instanceof Refusal ? [read.doubt] : read.warnings,
    table: isTableOpen(evening, sheet) ? await learnTable(text, evening.table, signal) : undefined,
    proposed: await proposal(text, openDraft(evening), signal),
  };
}

/**
 * The totals go with it as a line that any reader of the sheet checks.
 * @param {string} text
 * @param {Sheet | undefined} sheet
 */
function withTotals(text, sheet) {
  const totals = sheet?.players.map((name, at) => `${quoted(name)} ${sheet.totals[at] ?? ""}`).join(", ");
  return `${withoutLastLineEnds(text)}\n${totals ? `${t("합계", "Total")} ${totals}\n` : ""}`;
}

/** @param {Parameters<typeof kept.change>[0]} edit */
async function changeAtTheTop(edit) {
  await kept.change(edit);
  scrollTo(0, 0);
}

/** @param {Evening} now */
async function anew(now) {
  const names = (await sheetOf(now.sheet))?.players ?? now.start.names;
  return { ...replaced(now, ""), start: { ...now.start, names } };
}

function openFile() {
  return fileButton((text) => changeAtTheTop((now) => replaced(now, text)));
}

/**
 * @param {string} text
 * @param {Sheet | undefined} sheet
 * @param {Doubt[]} doubts
 */
function soFar(text, sheet, doubts) {
  const headings = sheet ? tableOf(text, sheet).headings.split("\n").slice(0, -1) : [];
  const isOfTheTable = (/** @type {number} */ line) => headings[line - 1]?.startsWith("#") === false;
  const openLine = (/** @type {number} */ line) =>
    changeAtTheTop((now) =>
      now.sheet !== text ? undefined : isOfTheTable(line) ? tableOpened(now) : opened(now, line),
    );
  return h(
    "section",
    { class: "paper" },
    h("h2", {}, t("지금까지", "So far")),
    sheet && h("p", { class: "headings" }, sheet.headings),
    builtFrom(sheet ?? text, () => lines(text, sheet, doubts, openLine)),
    h(
      "div",
      { class: "actions" },
      button({ "data-key": "share" }, () => share(withTotals(text, sheet)), t("글로 보내기", "Share as text")),
      sheet &&
        button(
          { "data-key": "rename" },
          () => changeAtTheTop(tableOpened),
          t("이름 바꾸기·사람 넣기", "Rename or add players"),
        ),
      openFile(),
      h("a", { href: "#settle", class: "button" }, t("글로 고치기", "Type it")),
      button({ "data-key": "new-evening" }, () => changeAtTheTop(anew), t("새 점수판", "New evening")),
    ),
  );
}

/** @type {Screen} */
export function evening(main, signal) {
  return follow(main, kept, signal, learn, (value, facts, isStale) => {
    if (facts.start) {
      const opener = h("div", { class: "actions" }, openFile());
      return [h("div", { class: "setup" }, startForm(value, facts.start), opener, shelf(value, facts.shelved))];
    }
    const { text, sheet, doubts, table, proposed } = facts;
    return [
      h(
        "div",
        { class: "standing" },
        sheet
          ? standing(sheet, (transfer) => kept.change((now) => paid(now, transfer)))
          : h("p", { class: "waits" }, doubts[0]?.message),
      ),
      h(
        "div",
        { class: "columns" },
        table && isTableOpen(value, sheet)
          ? tableForm(value, table, isStale)
          : entryForm(value, sheet, proposed, isStale),
        h("div", {}, soFar(text, sheet, doubts), shelf(value, facts.shelved)),
      ),
    ];
  });
}
