// A text box with numbered lines, which can be marked.
/** @import { Doubt } from "./types.js" */
import { button, h, redraw } from "./dom.js";
import { located } from "./engine.js";

export class Editor {
  #box = h("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
  });
  #numbers = h("div", { class: "numbers", "aria-hidden": "true" });
  #doubts = h("div", { class: "doubts", role: "status" });
  element = h("div", {}, h("div", { class: "editor" }, this.#numbers, this.#box), this.#doubts);

  /**
   * @param {string} key
   * @param {string} label
   * @param {string} placeholder
   * @param {(text: string, selected: string) => unknown} onInput `selected` is what the edit took the place of
   */
  constructor(key, label, placeholder, onInput) {
    this.#box.dataset["key"] = key;
    this.#box.setAttribute("aria-label", label);
    this.#box.placeholder = placeholder;
    let selected = "";
    this.#box.addEventListener("beforeinput", () => {
      selected = this.text.slice(this.#box.selectionStart, this.#box.selectionEnd);
    });
    this.#box.addEventListener("input", () => onInput(this.text, selected));
    this.#box.addEventListener("scroll", () => {
      this.#numbers.scrollTop = this.#box.scrollTop;
    });
  }

  get text() {
    return this.#box.value;
  }

  /** The same text is left alone, so that the caret stays where it is. */
  set text(text) {
    if (this.#box.value !== text) {
      this.#box.value = text;
    }
  }

  focus() {
    this.#box.focus();
  }

  /**
   * Each doubt colours its line's number, and is a button that selects the line.
   * @param {Doubt[]} doubts
   * @param {"warning" | "error"} kind
   */
  mark(doubts, kind) {
    const messages = new Map(doubts.map(({ line, message }) => [line, message]));
    const numbers = document.createDocumentFragment();
    this.text.split("\n").forEach((_, at) => {
      numbers.append(
        h("div", { class: messages.has(at + 1) && `has-${kind}`, title: messages.get(at + 1) }, String(at + 1)),
      );
    });
    redraw(this.#numbers, numbers);
    this.#numbers.scrollTop = this.#box.scrollTop;
    redraw(
      this.#doubts,
      doubts.map((doubt, at) =>
        button(
          { "data-key": `doubt ${at}`, class: kind },
          () => {
            this.select(doubt.line);
          },
          located(doubt),
        ),
      ),
    );
  }

  /** @param {number} line */
  select(line) {
    const lines = this.text.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    this.#box.focus();
    this.#box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    this.#box.scrollTop = (line - 3) * (this.#numbers.firstElementChild?.clientHeight ?? 0);
  }
}
