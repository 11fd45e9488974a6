// How the person likes to see and hear the table. Each is read when it is needed, so two tabs agree.
import { button, menu } from "./dom.js";
import { Kept } from "./kept.js";
import { t } from "./language.js";
import { asFields } from "./parts.js";

const kept = new Kept({ options: asFields("options") });

/** @type {Record<string, string>} */
const STANDARD = { pace: "normal", months: "off", sound: "on", deck: "month" };

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** @param {string} name */
export function option(name) {
  return kept.value.options[name] ?? STANDARD[name] ?? "";
}

/** What each wait at the table is multiplied by. */
export function pace() {
  return PACES[option("pace")] ?? 1;
}

export function applyOptions() {
  document.body.classList.toggle("with-months", option("months") === "on");
}

/**
 * @param {string} name
 * @param {string} value
 */
export async function choose(name, value) {
  await kept.change(({ options }) => ({ options: { ...options, [name]: value } }));
  applyOptions();
}

/**
 * @param {string} name
 * @param {string} label
 */
function onOrOff(name, label) {
  const isOn = () => option(name) === "on";
  const flip = async () => {
    await choose(name, isOn() ? "off" : "on");
    element.setAttribute("aria-pressed", String(isOn()));
  };
  const element = button({ "data-key": name, class: "toggle", "aria-pressed": String(isOn()) }, flip, label);
  return element;
}

export function switches() {
  return [onOrOff("months", t("월 표시", "Months")), onOrOff("sound", t("소리", "Sound"))];
}

export function paceMenu() {
  /** @type {[string, string][]} */
  const paces = [
    ["slow", t("느리게", "Slow")],
    ["normal", t("보통", "Normal")],
    ["fast", t("빠르게", "Fast")],
    ["instant", t("기다림 없이", "No waiting")],
  ];
  return menu("pace", t("속도", "Pace"), paces, option("pace"), (value) => choose("pace", value));
}
