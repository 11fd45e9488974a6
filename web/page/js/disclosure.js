// A section that opens and shuts, and stays so in its tab.
/** @import { Attributes, Child } from "./dom.js" */
import { h } from "./dom.js";
import { Kept } from "./kept.js";
import { asFields } from "./parts.js";
import { TAB } from "./store.js";

const sections = new Kept({ opened: asFields("opened") }, TAB);

/** @param {string} key */
export function isOpen(key) {
  return Boolean(sections.value.opened[key]);
}

/**
 * @param {string} key
 * @param {Attributes} attributes
 * @param {Child | Child[]} title
 * @param {() => (Child | Child[])[]} content it is built only while the section is open
 */
export function disclosure(key, attributes, title, content) {
  const summary = h("summary", { "data-key": key }, title);
  summary.onclick = (tap) => {
    tap.preventDefault();
    return sections.change(({ opened }) => ({ opened: { ...opened, [key]: opened[key] ? "" : "open" } }));
  };
  return h("details", { ...attributes, open: isOpen(key) }, summary, ...(isOpen(key) ? content() : []));
}
