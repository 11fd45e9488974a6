// The evenings that have been put away, each with its totals.
/** @import { Sheet } from "../types.js" */
/** @import { Evening } from "./evening.js" */
import { disclosure, isOpen } from "../disclosure.js";
import { button, h } from "../dom.js";
import { language, t } from "../language.js";
import { kept, replaced } from "./evening.js";
import { figures } from "./standing.js";
import { sheetOf } from "./writing.js";

/**
 * @param {Evening} evening
 * @param {AbortSignal} signal
 * @returns {Promise<Map<string, Sheet | undefined>>}
 */
export async function learnShelf({ shelf }, signal) {
  const texts = isOpen("shelf") ? Object.values(shelf) : [];
  return new Map(
    await Promise.all(texts.map(async (text) => /** @type {const} */ ([text, await sheetOf(text, signal)]))),
  );
}

/**
 * @param {Evening} evening
 * @param {Map<string, Sheet | undefined>} sheets
 */
export function shelf({ shelf: evenings }, sheets) {
  const shown = (/** @type {[string, string]} */ [time, text]) => {
    const sheet = sheets.get(text);
    const date = new Date(Number(time)).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const open = () => {
      scrollTo(0, 0);
      return kept.change((now) => (now.sheet === text ? undefined : replaced(now, text)));
    };
    const remove = () =>
      kept.change((now) => ({
        shelf: Object.fromEntries(Object.entries(now.shelf).filter(([each]) => each !== time)),
        wiped: t(`${date}의 점수표를 지웠습니다.`, `The evening of ${date} is deleted.`),
      }));
    return h(
      "div",
      { class: "shelved" },
      button(
        { "data-key": `evening ${time}`, class: "line" },
        open,
        h("span", {}, `${date} `, h("small", { class: "headings" }, sheet?.headings)),
        sheet ? figures(sheet.players, sheet.totals) : h("small", {}, text.split("\n", 2).join(" · ").slice(0, 80)),
      ),
      button(
        { "data-key": `delete ${time}`, "aria-label": t(`${date} 지우기`, `Delete ${date}`) },
        remove,
        t("지우기", "Delete"),
      ),
    );
  };
  return (
    Object.keys(evenings).length > 0 &&
    disclosure("shelf", { class: "paper" }, t("지난 판들", "Earlier evenings"), () =>
      Object.entries(evenings).reverse().map(shown),
    )
  );
}
