// Settle: a typed sheet, and what it comes to. It is stored at each key press.
/** @import { Change } from "../kept.js" */
/** @import { Evening } from "../evening/evening.js" */
/** @import { Screen } from "../types.js" */
import { button, h, redraw } from "../dom.js";
import { Editor } from "../editor.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { kept, replaced, saveSheet } from "../evening/evening.js";
import { isChanging, onChange } from "../kept.js";
import { t } from "../language.js";
import { askToLast } from "../store.js";
import { fileButton } from "../text-file.js";
import { accounts } from "./accounts.js";
import { help } from "./help.js";

const example = () =>
  t(
    "고스톱\n사람 엄마 아빠 이모\n점당 100\n엄마 5점 1고, 아빠 피박\n나가리\n이모 광3 피11, 엄마 광1 피4, 아빠 피8\n아빠 7점 흔들기, 엄마 고박\n",
    "gostop\nplayers Mum Dad Aunt\nstake 100\nMum 5 points 1 go, Dad pibak\nnagari\nAunt gwang 3 pi 11, Mum pi 4, Dad pi 8\nDad 7 points shake, Mum gobak\n",
  );

/** @param {() => unknown} useExample */
function welcome(useExample) {
  return [
    h(
      "p",
      {},
      t(
        "누가 쳤는지 적고, 한 줄에 한 판씩 적으세요. 카카오톡 대화나 스프레드시트의 표를 그대로 붙여 넣어도 됩니다.",
        "Name the players, and then write a line for each round, in English or Korean. You can paste a KakaoTalk chat, or a spreadsheet's cells, as they are.",
      ),
    ),
    button({ "data-key": "example", class: "primary" }, useExample, t("예시 넣어 보기", "Try the example")),
  ];
}

/**
 * To paste over a line, or to cut it, can be undone. More than one may be a whole evening, which is put away.
 * @param {Evening} now
 * @param {string} text
 * @param {string} selected the text that the edit took the place of
 * @returns {Change<Evening>}
 */
function typed(now, text, selected) {
  const linesOf = (/** @type {string} */ each) => each.split("\n").filter((line) => line.trim());
  const [were, stay] = [new Set(linesOf(now.sheet)), new Set(linesOf(text))];
  const lost = linesOf(selected).filter((line) => were.has(line) && !stay.has(line));
  if (lost.length > 1 || (lost.length > 0 && selected.trim() === now.sheet.trim())) {
    return replaced(now, text);
  }
  return { sheet: text, wiped: lost.length > 0 && t("한 줄이 없어졌습니다.", "A line is gone.") };
}

/** @type {Screen} */
export async function settle(main, signal) {
  const latest = latestOnly(signal);
  const result = h("div", { class: "accounts" });
  const editor = new Editor("sheet", t("점수표", "The sheet"), example(), (text, selected) => {
    askToLast();
    return kept.change((now) => typed(now, text, selected));
  });

  const show = async () => {
    const text = kept.value.sheet;
    const asked = latest();
    if (isChanging()) {
      return;
    }
    editor.text = text;
    result.setAttribute("aria-busy", "true");
    const sheet = text.trim() ? await orRefusal(ask("settle", { text }, asked)) : undefined;
    if (sheet instanceof Refusal) {
      editor.mark([sheet.doubt], "error");
      redraw(
        result,
        h("p", {}, t("표시한 곳을 고치면 합계가 나옵니다.", "There are no totals until the marked problem is mended.")),
      );
    } else {
      editor.mark(sheet?.warnings ?? [], "warning");
      redraw(result, sheet ? accounts(sheet) : welcome(useExample));
    }
    result.setAttribute("aria-busy", "false");
  };
  const useExample = () => {
    editor.focus();
    return kept.change((now) => replaced(now, example()));
  };
  const keep = () => {
    saveSheet(editor.text);
  };

  redraw(
    main,
    h(
      "div",
      { class: "columns" },
      h(
        "section",
        { class: "paper" },
        h("h2", {}, t("점수표", "The sheet")),
        editor.element,
        help(),
        h(
          "div",
          { class: "actions" },
          button({ "data-key": "save-sheet" }, keep, t("파일로 저장", "Save as a file")),
          fileButton((text) => kept.change((now) => replaced(now, text))),
          h("a", { href: "#score", class: "button" }, t("눌러서 적기", "Keep it by taps")),
        ),
      ),
      h("section", { class: "paper beside" }, h("h2", {}, t("정산", "The accounts")), result),
    ),
  );
  onChange(signal, () => void show());
  await show();
}
