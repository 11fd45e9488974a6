import { h, toggle } from "../dom.js";

/**
 * A row of names, of which some are chosen.
 * @param {string} key
 * @param {string} label
 * @param {string[]} names
 * @param {string[]} chosen
 * @param {(name: string, isOn: boolean) => unknown} onTap
 */
export function people(key, label, names, chosen, onTap) {
  return chips(
    label,
    names.map((name) => toggle(`${key} ${name}`, chosen.includes(name), (isOn) => onTap(name, isOn), name)),
  );
}

/**
 * A row of buttons after its label.
 * @param {string} label
 * @param {HTMLElement[]} buttons
 */
export function chips(label, buttons) {
  return h(
    "div",
    { class: "people", role: "group", "aria-label": label },
    h("span", {}, label),
    h("div", { class: "chips" }, buttons),
  );
}
