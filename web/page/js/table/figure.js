// A figure in large type.
import { h } from "../dom.js";

/**
 * It tells the style sheet the length of its longest word, so that the type can shrink before a number has to break.
 * @param {"b" | "strong"} tag
 * @param {string} text
 */
export function largeFigure(tag, text) {
  const element = h(tag, {}, text);
  element.style.setProperty("--letters", String(Math.max(...text.split(" ").map((word) => word.length))));
  return element;
}
