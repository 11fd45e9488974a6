// What the tab's history holds beside an address, so that Back and a reload find a screen as it was left.

/** @returns {Record<string, string>} */
export function placeOfVisit() {
  /** @type {unknown} */
  const state = history.state;
  return /** @type {Record<string, string>} */ (state ?? {});
}

export function rememberScroll() {
  history.replaceState({ ...placeOfVisit(), top: String(scrollY) }, "");
}
