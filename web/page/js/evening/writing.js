// What the form of an entry does to the evening: it opens a line, and writes, changes or removes one.
/** @import { Change } from "../kept.js" */
/** @import { Sheet, Transfer } from "../types.js" */
/** @import { Draft, Entry } from "./draft.js" */
/** @import { Evening } from "./evening.js" */
import { amountOf } from "../amount.js";
import { countsOf, PILES } from "../count/piles.js";
import { switched } from "../dom.js";
import { ask, orRefusal, recall, Refusal } from "../engine.js";
import { t } from "../language.js";
import { askToLast } from "../store.js";
import { changed, entryOf, losersOf, NO_DRAFT, shown } from "./draft.js";
import { shut } from "./evening.js";
import { BAGAJI_NOTE, handoverLine, lackOf, lineOf, stakeSetBy } from "./line.js";
import { rewritten, withoutUnusedStake, withLine } from "./sheet-text.js";
import { asPiles } from "./win.js";

/**
 * @param {string} text
 * @param {AbortSignal} [signal]
 */
export function readSheet(text, signal) {
  return orRefusal(recall("settle", { text }, signal));
}

/**
 * @param {string} text
 * @param {AbortSignal} [signal]
 */
export async function sheetOf(text, signal) {
  const read = await readSheet(text, signal);
  return read instanceof Refusal ? undefined : read;
}

/**
 * Where the line that is being changed now stands, or 0. The sheet may have been typed in, and a draft must never
 * replace another line than its own.
 * @param {Evening} evening
 */
export function editedLine({ sheet, edit: { line, was } }) {
  const lines = sheet.split("\n");
  if (line === 0 || lines[line - 1] === was) {
    return line;
  }
  return lines.indexOf(was) === lines.lastIndexOf(was) ? lines.indexOf(was) + 1 : 0;
}

/**
 * The draft that the form shows.
 * @param {Evening} evening
 */
export function openDraft(evening) {
  const line = editedLine(evening);
  return line > 0 ? { ...evening.edit, line } : evening.next;
}

/**
 * A round keeps the number that it was written with, and a new one follows the last.
 * @param {string} text
 * @param {Sheet | undefined} sheet
 * @param {number} line
 */
function roundNumber(text, sheet, line) {
  const { rows = [] } = sheet ?? {};
  const numberAt = (/** @type {number} */ at) =>
    Number(
      /^(?:round (?=\d+ )|(?=\d+판))(\d{1,4})/.exec(text.split("\n")[at - 1] ?? "")?.[1] ??
        rows.filter((row) => row.line <= at).length,
    );
  return line > 0 ? numberAt(line) : numberAt(rows.at(-1)?.line ?? 0) + 1;
}

/**
 * What a draft would make of the sheet. `text` is empty while it lacks something, and `read` is the library's reading of it.
 * @param {string} before
 * @param {Draft} draft
 * @param {AbortSignal} [signal]
 */
export async function proposal(before, draft, signal) {
  const sheet = await sheetOf(before, signal);
  const entry = shown(draft, sheet);
  const parties = sheet ? [entry.player, ...losersOf(entry, sheet)] : [];
  const counts = await countsOf(asPiles(entry, parties), signal);
  const counted = Object.fromEntries(parties.map((name, at) => [name, counts[PILES[at] ?? ""] ?? ""]));
  const amount = await amountOf(entry.coins, signal);
  const ppong = await recall("ppong-scores", {}, signal);
  const reading = { counted, coins: amount.coins, bagaji: ppong.bagaji, round: roundNumber(before, sheet, draft.line) };
  const lack = lackOf(entry, sheet, reading);
  // A person's own comment on the old line stays.
  const [comment = ""] = entry.kind === "text" ? [] : (/\s#.*/.exec(draft.was.replace(BAGAJI_NOTE, "")) ?? []);
  const text = lack ? "" : withLine(before, draft.line, lineOf(entry, sheet, reading) + comment);
  const read = text ? await orRefusal(ask("settle", { text }, signal)) : undefined;
  return { entry, counted, amount, ppong, lack, text, read, at: draft.line || text.split("\n").length - 1 };
}

/**
 * Who has sold their 광 sits the round out.
 * @param {Draft} draft
 * @param {string} seller
 */
function withSellerOut(draft, seller) {
  return changed(draft, "win", ({ satOut }) => ({ satOut: [seller, ...switched(satOut, seller, false)] }));
}

/**
 * @param {Evening} now
 * @returns {Promise<Change<Evening> | undefined>}
 */
export async function written(now) {
  const draft = openDraft(now);
  const { entry, text, read } = await proposal(now.sheet, draft);
  // A sheet that is refused is mended a line at a time, so a typed line need not mend all of it.
  if (!text || (read instanceof Refusal && entry.kind !== "text")) {
    return undefined;
  }
  askToLast();
  const sheet = entry.kind === "stake" ? withoutUnusedStake(text) : text;
  if (draft.line > 0) {
    return { ...rewritten(now.sheet, sheet, t("고쳤습니다.", "It is changed.")), edit: NO_DRAFT };
  }
  const entries = Object.fromEntries(Object.entries(draft.entries).filter(([kind]) => kind !== entry.kind));
  return {
    sheet,
    next: entry.kind === "sale" ? withSellerOut({ ...NO_DRAFT, entries }, entry.player) : { ...NO_DRAFT, entries },
    wiped: sheet !== text && t("점당 금액을 바꿨습니다.", "The stake is changed."),
  };
}

/**
 * @param {Evening} now
 * @returns {Change<Evening> | undefined}
 */
export function removed(now) {
  const sheet = withoutUnusedStake(withLine(now.sheet, editedLine(now)));
  return editedLine(now) > 0
    ? { ...rewritten(now.sheet, sheet, t("지웠습니다.", "It is removed.")), edit: NO_DRAFT }
    : undefined;
}

/**
 * Records that a transfer was paid, if it is still owed.
 * @param {Evening} now
 * @param {Transfer} transfer
 * @returns {Promise<Change<Evening> | undefined>}
 */
export async function paid(now, { from, to, amount, coins }) {
  const owed = (await sheetOf(now.sheet))?.transfers ?? [];
  const said = t(`${from} → ${to} ${coins} 준 것으로 적었습니다.`, `${from} has paid ${to} ${coins}.`);
  return owed.some((each) => each.from === from && each.to === to && each.amount === amount)
    ? rewritten(now.sheet, withLine(now.sheet, 0, handoverLine(from, to, amount)), said)
    : undefined;
}

/**
 * Whether a sheet that was written again has the same rows and the same money, and no new doubt.
 * @param {Sheet | Refusal | undefined} again
 * @param {Sheet} sheet
 */
export function isAsGood(again, sheet) {
  const effect = (/** @type {Sheet} */ { headings, rows, totals, left }) =>
    JSON.stringify([headings, rows.map(({ entry, figures }) => [entry.kind, figures]), totals, left]);
  return (
    again !== undefined &&
    !(again instanceof Refusal) &&
    effect(again) === effect(sheet) &&
    again.warnings.every(({ line }) => sheet.warnings.some((doubt) => doubt.line === line))
  );
}

/**
 * The sheet has only the sum of a hand and its 바가지, and the line's note says whose that was.
 * @param {Partial<Entry>} entry
 * @param {string} line
 */
async function withBagaji(entry, line) {
  const player = BAGAJI_NOTE.exec(line)?.[1]?.replaceAll('"', "") ?? "";
  const score = Number(entry.scores?.[player]) - (await recall("ppong-scores", {})).bagaji;
  return Number.isNaN(score) ? entry : { ...entry, player, scores: { ...entry.scores, [player]: String(score) } };
}

/**
 * A line opens in the form only if the form would write it back to the same effect. Any other opens as its text.
 * @param {Evening} now
 * @param {number} line
 * @returns {Promise<Change<Evening>>}
 */
export async function opened(now, line) {
  const sheet = await sheetOf(now.sheet);
  const was = now.sheet.split("\n")[line - 1] ?? "";
  const [row, coins] = [sheet?.rows.find((each) => each.line === line), stakeSetBy(was)];
  const kind = row?.entry.kind ?? "stake";
  const entry = row && sheet ? entryOf(row.entry, sheet) : { coins };
  const inTheForm = {
    ...NO_DRAFT,
    line,
    was,
    kind,
    entries: { [kind]: await withBagaji(entry, was) },
  };
  const asText = { ...NO_DRAFT, line, was, kind: "text", entries: { text: { text: was } } };
  const fits = sheet && isAsGood((await proposal(now.sheet, inTheForm)).read, sheet);
  return { ...shut(now), edit: fits ? inTheForm : asText };
}
