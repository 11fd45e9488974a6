// The evenings that have been put away. Nothing takes the place of a sheet without putting it here first.
import { button, h } from "../dom.js";
import { language, t } from "../language.js";
import { load, loadFields, saveFields } from "../store.js";

/** Each is kept under the time at which it was put away. */
export function putAway() {
  const shelf = loadFields("evenings");
  if (load("sheet").trim() && !Object.values(shelf).includes(load("sheet"))) {
    saveFields("evenings", { ...shelf, [Date.now()]: load("sheet") });
  }
}

/** @param {(text: string) => unknown} onOpen */
export function shelf(onOpen) {
  const evenings = Object.entries(loadFields("evenings")).reverse();
  const shown = (/** @type {[string, string]} */ [time, text]) =>
    button(
      { "data-key": `evening ${time}`, class: "line" },
      () => onOpen(text),
      h("span", {}, new Date(Number(time)).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })),
      h("small", {}, text.split("\n").slice(0, 2).join(" · ")),
    );
  return (
    evenings.length > 0 &&
    h("details", { class: "paper" }, h("summary", {}, t("지난 판들", "Earlier evenings")), evenings.map(shown))
  );
}
