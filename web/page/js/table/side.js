// What stands beside the table on a desk. On a phone it is a drawer over the table, so that nothing scrolls.
/** @import { Child } from "../dom.js" */
import { button, focus, h } from "../dom.js";
import { t } from "../language.js";

export class Side {
  element;

  /** @param {...(Child | Child[])} content */
  constructor(...content) {
    const close = button(
      { "data-key": "close-side", class: "of-drawer" },
      () => {
        this.show(false);
      },
      t("판으로", "Back to the table"),
    );
    this.element = h("aside", {}, close, ...content);
  }

  /** @param {string} label */
  button(label, key = "side") {
    return button(
      { "data-key": key, class: "of-drawer" },
      () => {
        this.show(true);
        focus(this.element.querySelector("button"));
      },
      label,
    );
  }

  /** @param {boolean} isOpen */
  show(isOpen) {
    this.element.toggleAttribute("data-open", isOpen);
  }
}
