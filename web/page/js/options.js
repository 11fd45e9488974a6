// How the person likes to see the table.
import { button, menu } from "./dom.js";
import { t } from "./language.js";
import { loadFields, saveFields } from "./store.js";

const options = loadFields("options");

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** What each wait at the table is multiplied by. */
export function pace() {
  return PACES[options["pace"] ?? ""] ?? 1;
}

export function applyOptions() {
  document.body.classList.toggle("with-months", options["months"] === "on");
}

/**
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  options[name] = value;
  saveFields("options", options);
  applyOptions();
}

export function monthsButton() {
  const isOn = () => options["months"] === "on";
  const element = button(
    { "data-key": "months", "aria-pressed": String(isOn()) },
    () => {
      choose("months", isOn() ? "off" : "on");
      element.setAttribute("aria-pressed", String(isOn()));
    },
    t("월 표시", "Months"),
  );
  return element;
}

export function paceMenu() {
  /** @type {[string, string][]} */
  const paces = [
    ["slow", t("느리게", "Slow")],
    ["normal", t("보통", "Normal")],
    ["fast", t("빠르게", "Fast")],
    ["instant", t("기다림 없이", "No waiting")],
  ];
  return menu("pace", t("속도", "Pace"), paces, options["pace"] ?? "normal", (value) => {
    choose("pace", value);
  });
}
