// Brings what is drawn in line with newly built elements, and keeps those that are still right. A field that was
// replaced would lose its caret and a half-composed Hangul syllable, and a phone would put its keyboard away.
/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

/** @type {WeakMap<Element, {source: unknown, build: () => Child[]}>} */
const parts = new WeakMap();

/**
 * A large part of a screen, which is built again only when its source is another.
 * @param {unknown} source
 * @param {() => Child[]} build
 */
export function builtFrom(source, build) {
  const part = h("div", { "data-part": true });
  parts.set(part, { source, build });
  return part;
}

/**
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function patch(element, ...children) {
  const focused = document.activeElement?.getAttribute("data-key");
  const wanted = h("div", {}, ...children);
  patchChildren(element, wanted, focused ? wanted.querySelector(`[data-key="${CSS.escape(focused)}"]`) : null);
  for (const part of element.querySelectorAll("[data-part]:empty")) {
    part.append(...h("div", {}, parts.get(part)?.build() ?? []).childNodes);
  }
}

/**
 * @param {Element} drawn
 * @param {Element} wanted
 * @param {Element | null} focused the new twin of the control that has the focus
 */
function patchChildren(drawn, wanted, focused) {
  const [olds, news] = [[...drawn.childNodes], [...wanted.childNodes]];
  const from = olds.findIndex((node) => node.contains(document.activeElement));
  const to = news.findIndex((node) => node.contains(focused));
  // Whatever holds the focus stays in the document, however many nodes come or go before it.
  if (from >= 0 && to >= 0) {
    olds.slice(to, from).forEach((node) => {
      node.remove();
    });
    olds[from]?.before(...news.slice(from, to).map(() => ""));
  }
  news.forEach((fresh, at) => {
    const old = drawn.childNodes[at];
    if (old instanceof HTMLElement && fresh instanceof HTMLElement && isSameThing(old, fresh)) {
      patchElement(old, fresh, focused);
    } else if (!old) {
      drawn.append(fresh);
    } else if (!old.isEqualNode(fresh)) {
      old.replaceWith(fresh);
    }
  });
  while (drawn.childNodes.length > news.length) {
    drawn.lastChild?.remove();
  }
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function isSameThing(old, fresh) {
  return (
    old.tagName === fresh.tagName && ["key", "card", "part"].every((name) => old.dataset[name] === fresh.dataset[name])
  );
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 * @param {Element | null} focused
 */
function patchElement(old, fresh, focused) {
  const part = parts.get(fresh);
  if (part) {
    if (parts.get(old)?.source !== part.source) {
      parts.set(old, part);
      patch(old, part.build());
    }
    return;
  }
  const value = isAField(fresh) ? fresh.value : "";
  for (const name of old.getAttributeNames().filter((each) => !fresh.hasAttribute(each))) {
    old.removeAttribute(name);
  }
  for (const { name, value: text } of fresh.attributes) {
    if (old.getAttribute(name) !== text) {
      old.setAttribute(name, text);
    }
  }
  Object.assign(old, { onclick: fresh.onclick, oninput: fresh.oninput, onchange: fresh.onchange });
  patchChildren(old, fresh, focused);
  if (isAField(old) && old.value !== value) {
    old.value = value;
  }
}

/** @param {HTMLElement} element */
function isAField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
}
