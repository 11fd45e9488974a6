// Builds elements. A string is only ever added as text, so nothing that a person brings can become markup.
import { t } from "./language.js";
/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] those that are false or undefined are left out
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().filter((child) => child !== false && child !== undefined);
}

/**
 * Replaces what an element holds. The keyboard's focus goes to the new control with the same `data-key`.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...present(children));
  if (key) {
    focus(element.querySelector(`[data-key="${CSS.escape(key)}"]`));
  }
}

/** @param {Element | null} element */
export function focus(element) {
  if (element instanceof HTMLElement) {
    element.focus({ preventScroll: true });
  }
}

/**
 * A button that is `off` keeps its focus, which a disabled one would lose.
 * @param {Attributes & {"data-key": string, off?: boolean}} attributes
 * @param {() => unknown} onPress
 * @param {...(Child | Child[])} children
 */
export function button({ off, ...attributes }, onPress, ...children) {
  const element = h("button", { type: "button", "aria-disabled": off && "true", ...attributes }, ...children);
  element.onclick = off ? null : onPress;
  return element;
}

/**
 * @param {string} key
 * @param {Child | Child[]} label
 * @param {[value: string, text: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function menu(key, label, options, value, onChange) {
  const select = h(
    "select",
    { "data-key": key },
    options.map(([each, text]) => h("option", { value: each, selected: each === value }, text)),
  );
  select.onchange = (event) => onChange(fieldOf(event).value);
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/**
 * A row of buttons, of which one is chosen.
 * @param {string} key
 * @param {string} label
 * @param {[value: string, content: Child | Child[]][]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function segments(key, label, options, value, onChange) {
  const buttons = options.map(([each, content]) =>
    button({ "data-key": `${key} ${each}`, "aria-pressed": String(each === value) }, () => onChange(each), content),
  );
  return h("div", { class: `segments ${key}`, role: "group", "aria-label": label }, buttons);
}

/**
 * A button that stays pressed.
 * @param {string} key
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onChange
 * @param {Child | Child[]} label
 */
export function toggle(key, isOn, onChange, label) {
  return button({ "data-key": key, class: "toggle", "aria-pressed": String(isOn) }, () => onChange(!isOn), label);
}

/**
 * The list, as it is after an item's toggle.
 * @param {string[]} list
 * @param {string} item
 * @param {boolean} isOn
 */
export function switched(list, item, isOn) {
  return [...list.filter((each) => each !== item), ...(isOn ? [item] : [])];
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} onInput
 * @param {Attributes} [attributes]
 */
export function textField(key, label, value, onInput, attributes = {}) {
  const input = h("input", { "data-key": key, type: "text", autocomplete: "off", value, ...attributes });
  // A phone's keyboard may run past `maxlength` while it composes a word.
  input.oninput = (event) => onInput(fieldOf(event).value.slice(0, input.maxLength > 0 ? input.maxLength : undefined));
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * A handler may have been handed on to the field that was drawn before, so it asks the event which field that is.
 * @param {Event} event
 */
export function fieldOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * @param {string} key
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} onChange
 */
export function stepper(key, label, value, onChange) {
  return h(
    "div",
    { class: "field stepper", role: "group", "aria-label": label },
    h("span", {}, label),
    button(
      { "data-key": `${key} less`, "aria-label": t("빼기", "One less"), off: value === 0 },
      () => onChange(value - 1),
      "−",
    ),
    h("b", {}, String(value)),
    button({ "data-key": `${key} more`, "aria-label": t("더하기", "One more") }, () => onChange(value + 1), "+"),
  );
}

/**
 * The options of a menu of whole numbers.
 * @param {number} from
 * @param {number} to
 * @returns {[string, string][]}
 */
export function numbers(from, to) {
  return Array.from({ length: to - from + 1 }, (_, at) => [String(from + at), String(from + at)]);
}
