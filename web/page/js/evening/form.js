// The form of one entry. It shows what its line would come to before that is written down.
/** @import { Child } from "../dom.js" */
/** @import { Sheet, Transfer } from "../types.js" */
/** @import { Entry } from "./draft.js" */
/** @import { Evening } from "./evening.js" */
/** @import { proposal } from "./writing.js" */
import { amountField } from "../amount.js";
import { illustrated } from "../cards.js";
import { inWords } from "../count/counts.js";
import { button, h, segments, stepper, switched, textField } from "../dom.js";
import { Refusal } from "../engine.js";
import { t } from "../language.js";
import { closeMessage } from "../notice.js";
import { changed, kindsOf, losersOf, shown } from "./draft.js";
import { kept, shut } from "./evening.js";
import { word } from "./line.js";
import { chips, people } from "./people.js";
import { scoreFields } from "./scores.js";
import { figures, placed, roundAt } from "./standing.js";
import { winFields } from "./win.js";
import { editedLine, removed, written } from "./writing.js";

/** @typedef {Awaited<ReturnType<typeof proposal>>} Proposal */

/**
 * Changes some fields. Those that hold a list are given as a function of the draft, which has what is not shown too.
 * @typedef {(changes: Partial<Entry> | ((entry: Entry) => Partial<Entry>), wiped?: string) => unknown} ChangeEntry
 */

/** @returns {Record<string, string>} */
const kindNames = () => ({
  win: t("났다", "Win"),
  nagari: t("나가리", "Nagari"),
  push: t("밀기", "Push"),
  sale: t("광팔기", "Sale"),
  handover: t("돈 줌", "Paid"),
  stake: t("점당", "Stake"),
});

/**
 * @param {Transfer[]} transfers
 * @param {ChangeEntry} change
 */
function whatIsOwed(transfers, change) {
  const offered = (/** @type {Transfer} */ { from, to, amount, coins }) =>
    button(
      { "data-key": `owed ${from} ${to}`, class: "toggle" },
      () => change({ player: from, payers: [to], coins: amount }),
      h("span", {}, `${from} → ${to} `, h("span", { class: "figure" }, coins)),
    );
  return transfers.length > 0 && chips(t("줄 돈", "Owed"), transfers.map(offered));
}

/**
 * @param {Entry} entry
 * @param {Sheet | undefined} sheet
 * @param {Proposal} proposed
 * @param {boolean} isNew
 * @param {ChangeEntry} change
 * @returns {Child[]}
 */
function fieldsOf(entry, sheet, { counted, amount, ppong }, isNew, change) {
  const { kind, player, payers } = entry;
  if (kind === "text" || !sheet) {
    return [textField("line", t("줄", "Line"), entry.text, (text) => change({ text }), { class: "whole" })];
  }
  if (!sheet.rules) {
    return scoreFields(entry, sheet.players, ppong, change);
  }
  const coins = (/** @type {string} */ label) =>
    amountField("coins", label, entry.coins, amount, (typed) => change({ coins: typed }));
  const first = (/** @type {string} */ label) =>
    people("from", label, sheet.players, [player], (name) => change({ player: name }));
  const others = sheet.players.filter((name) => name !== player);
  switch (kind) {
    case "win":
      return winFields(entry, sheet, sheet.rules, counted, change);
    case "sale":
      return [
        first(t("판 사람", "Seller")),
        stepper("sold", t("판 장수", "Cards sold"), entry.sold, (sold) => change({ sold })),
        people("to", t("낸 사람", "Buyers"), others, payers, (name, isOn) =>
          change({ payers: switched(payers, name, isOn) }),
        ),
      ];
    case "handover":
      return [
        isNew && whatIsOwed(sheet.transfers ?? [], change),
        first(t("준 사람", "From")),
        people("to", t("받은 사람", "To"), others, payers, (name) => change({ payers: [name] })),
        coins(t("건넨 돈", "Coins handed over")),
      ];
    case "stake":
      return [
        coins(
          t("다음 판부터 점당", "Coins a point from the next round") +
            (isNew ? t(` (지금 ${sheet.stake ?? ""})`, ` (now ${sheet.stake ?? ""})`) : ""),
        ),
      ];
    default:
      return [
        h("p", {}, t(`${word(kind)}: 다음에 나는 판이 커집니다.`, `After a ${kind}, the next win is worth more.`)),
      ];
  }
}

/**
 * Money that is handed over changes no total, so its preview is what would be left to pay.
 * @param {Sheet} sheet
 */
function leftToPay({ transfers = [] }) {
  const left = transfers.map(({ from, to, coins }) => `${from} → ${to} ${coins}`).join(", ");
  return left
    ? t(`남는 돈: ${left}`, `Then left: ${left}`)
    : t("주고받을 돈이 남지 않습니다.", "Then nobody owes anything.");
}

/**
 * @param {Proposal} proposed
 * @param {Sheet | undefined} sheet
 * @returns {Child[]}
 */
function preview({ entry, counted, lack, read, at }, sheet) {
  if (!read) {
    return [h("p", { class: "headings" }, lack)];
  }
  if (read instanceof Refusal) {
    return [
      h("p", { class: "error" }, illustrated(read.doubt.line === at ? read.doubt.message : placed(read.doubt, sheet))),
    ];
  }
  const isEmpty = (/** @type {string} */ name) =>
    inWords(entry.counts[name] || (entry.way === "piles" ? (counted[name] ?? "") : "")) === inWords("");
  const empty = ["counts", "piles"].includes(entry.way) ? losersOf(entry, read).filter(isEmpty).join(", ") : "";
  const doubts = read.warnings
    .filter((doubt) => doubt.line === at && entry.kind !== "stake")
    .map(({ message }) => message);
  const row = read.rows.find((each) => each.line === at);
  return [
    ...doubts.map((message) => h("p", { class: "warning" }, illustrated(message))),
    empty !== "" &&
      h(
        "p",
        { class: "warning" },
        t(`${empty}: 한 장도 못 먹은 것으로 셉니다.`, `${empty}: counted as having taken no card.`),
      ),
    row?.entry.kind === "handover"
      ? h("p", { class: "headings" }, leftToPay(read))
      : row?.figures.some(Boolean)
        ? figures(read.players, row.figures)
        : h("p", {}, row?.label ?? read.headings),
  ];
}

/**
 * The bar under a form. What it says is dimmed until the library has answered.
 * @param {Child[]} said
 * @param {boolean} isStale
 * @param {...Child} buttons
 */
export function footer(said, isStale, ...buttons) {
  return h(
    "div",
    { class: "entry-footer" },
    h("div", { role: "status", "aria-busy": String(isStale) }, said),
    ...buttons,
  );
}

export function cancelButton() {
  return button({ "data-key": "cancel" }, () => kept.change(shut), t("취소", "Cancel"));
}

/**
 * @param {Evening} evening
 * @param {Sheet | undefined} sheet nothing while the text is refused
 * @param {Proposal} proposed
 * @param {boolean} isStale
 */
export function entryForm(evening, sheet, proposed, isStale) {
  const line = editedLine(evening);
  const isNew = line === 0;
  const part = isNew ? "next" : "edit";
  const entry = shown(evening[part], sheet);
  const changeKind = (/** @type {string} */ kind) => kept.change((now) => ({ [part]: { ...now[part], kind } }));
  /** @type {ChangeEntry} */
  const change = (changes, wiped) =>
    kept.change((now) => ({
      [part]: changed(now[part], entry.kind, typeof changes === "function" ? changes : () => changes),
      wiped,
    }));
  const write = async () => {
    closeMessage();
    // Once this entry is written, the form may hold a half-made one, which a second tap must not write too.
    const isStillShown = (/** @type {Evening} */ now) =>
      editedLine(now) === line && shown(now[part], sheet).kind === entry.kind;
    if (await kept.change((now) => (isStillShown(now) ? written(now) : undefined))) {
      scrollTo(0, 0);
    }
  };
  const kinds = sheet?.rules && entry.kind !== "text" ? kindsOf(sheet) : [];
  const round = roundAt(sheet, line);
  return (
    (sheet !== undefined || !isNew) &&
    h(
      "section",
      { class: "paper entry" },
      !isNew &&
        h(
          "h2",
          {},
          round ? t(`${round}판 고치기`, `Changing round ${round}`) : t("적은 것 고치기", "Changing an entry"),
        ),
      kinds.length > 0 &&
        segments(
          "kind",
          t("적을 것", "What happened"),
          kinds.map((kind) => [kind, kindNames()[kind] ?? kind]),
          entry.kind,
          changeKind,
        ),
      fieldsOf(entry, sheet, proposed, isNew, change),
      footer(
        preview(proposed, sheet),
        isStale,
        button(
          { "data-key": "write", "data-of": `${part} ${entry.kind}`, class: "primary" },
          write,
          isNew ? t("적기", "Write") : t("고치기", "Change"),
        ),
        !isNew && button({ "data-key": "remove" }, () => kept.change(removed), t("지우기", "Remove")),
        !isNew && cancelButton(),
      ),
    )
  );
}
