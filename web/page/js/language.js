import { BROWSER } from "./store.js";

/** @type {"ko" | "en"} */
export let language = (BROWSER.load("language") || navigator.language).startsWith("ko") ? "ko" : "en";

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  BROWSER.save([["language", language]]);
}

/**
 * Each text stands beside its translation, so that neither can be forgotten.
 * @param {string} korean
 * @param {string} english
 */
export function t(korean, english) {
  return language === "ko" ? korean : english;
}
