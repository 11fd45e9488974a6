// An evening as one value: its sheet, whatever is half made on its forms, and the evenings that were put away.
// Score and Settle both show this value.
/** @import { Change } from "../kept.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Table } from "./table.js" */
import { button } from "../dom.js";
import { download, share } from "../hand-out.js";
import { Kept } from "../kept.js";
import { t } from "../language.js";
import { asFields, asJson, asText } from "../parts.js";
import { askToLast, isLasting } from "../store.js";
import { NO_DRAFT } from "./draft.js";
import { withoutLastLineEnds } from "./sheet-text.js";
import { NO_TABLE } from "./table.js";

/**
 * @typedef {object} Evening
 * @property {string} sheet
 * @property {Draft} next the entry that is being made
 * @property {Draft} edit the line that is being changed
 * @property {Table} table the players and the terms, while they are being changed
 * @property {Table} start those of the evening to come
 * @property {Record<string, string>} shelf each earlier sheet, under the time at which it was put away
 */

/** @type {Kept<Evening>} */
export const kept = new Kept({
  sheet: asText("sheet"),
  next: asJson("evening-next", NO_DRAFT),
  edit: asJson("evening-edit", NO_DRAFT),
  table: asJson("evening-table", NO_TABLE),
  start: asJson("evening-start", { ...NO_TABLE, preset: "gostop", stake: "100" }),
  shelf: asFields("evenings"),
});

/** @param {string} text */
export function saveSheet(text) {
  download("hwatu-sheet.txt", text);
}

/** @param {Evening} evening */
function putAwayNotice({ sheet, next, edit, table }) {
  const isHalfMade = Object.keys(next.entries).length > 0 || edit.isChanged || table.isChanged;
  const done =
    t("하던 점수표는 지난 판들에 넣었습니다.", "The sheet is put away, under the earlier evenings.") +
    (isHalfMade ? t(" 적다 만 것은 뺐습니다.", " What was half made is left out.") : "");
  const save = () => {
    saveSheet(sheet);
  };
  return isLasting
    ? done
    : [
        done,
        t(" 오래 안 열면 브라우저가 지울 수 있습니다. ", " This browser may delete it in time. "),
        button({ "data-key": "save-put-away" }, save, t("파일로 저장", "Save it")),
        " ",
        button({ "data-key": "share-put-away" }, () => share(sheet), t("보내기", "Share it")),
      ];
}

/**
 * Another sheet takes the place of this one, which goes on the shelf. Nothing that was half made is carried over.
 * @param {Evening} now
 * @param {string} text
 * @returns {Change<Evening>}
 */
export function replaced(now, text) {
  const { sheet, shelf } = now;
  // An evening that was opened again and has gone on takes the place of its shorter self.
  const others = Object.entries(shelf).filter(([, each]) => !sheet.startsWith(`${withoutLastLineEnds(each)}\n`));
  const isNew = sheet.trim() !== "" && !Object.values(shelf).includes(sheet);
  const time = Math.max(Date.now(), ...Object.keys(shelf).map((each) => Number(each) + 1 || 0));
  askToLast();
  return {
    sheet: text.replaceAll(/\r\n?/g, "\n"),
    next: NO_DRAFT,
    edit: NO_DRAFT,
    table: NO_TABLE,
    shelf: isNew ? { ...Object.fromEntries(others), [time]: sheet } : shelf,
    wiped: sheet.trim() && putAwayNotice(now),
  };
}

/**
 * Shuts the form that changes a line or the table, and gives an Undo if something had been changed in it.
 * @param {Evening} now
 * @returns {Change<Evening>}
 */
export function shut({ edit, table }) {
  const wiped = (edit.isChanged || table.isChanged) && t("고치던 내용을 버렸습니다.", "Your changes are dropped.");
  return { edit: NO_DRAFT, table: NO_TABLE, wiped };
}
