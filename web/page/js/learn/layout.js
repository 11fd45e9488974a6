// The parts that every lesson is made of.
/** @import { Child } from "../dom.js" */
import { row } from "../cards.js";
import { h } from "../dom.js";
import { language } from "../language.js";

/**
 * @param {string} introduction
 * @param {HTMLElement[]} topics
 * @param {string} [style]
 */
export function lesson(introduction, topics, style = "") {
  return [h("p", { class: "introduction" }, introduction), h("div", { class: `topics ${style}` }, topics)];
}

/**
 * A Korean reader needs only the Hangul. Anybody else gets the term as it sounds, with the Hangul beside it.
 * @param {string} hangul
 * @param {string} english
 */
export function term(hangul, english) {
  return language === "ko" ? [hangul] : [english, " ", h("small", { lang: "ko" }, hangul)];
}

/**
 * @param {Child[]} title
 * @param {string} figure what it is worth, or the empty text
 * @param {string} text
 * @param {...(Child | Child[])} pictures
 */
export function topic(title, figure, text, ...pictures) {
  return h(
    "section",
    { class: "paper topic" },
    h("h2", {}, h("span", {}, title), figure && h("b", {}, figure)),
    h("div", { class: "pictures" }, ...pictures),
    text && h("p", {}, text),
  );
}

/**
 * @param {string} caption
 * @param {string} codes parted by spaces
 */
export function captioned(caption, codes) {
  return h("figure", {}, codes ? row(codes.split(" ")) : h("span", { class: "no-card" }), h("figcaption", {}, caption));
}
