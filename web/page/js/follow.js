// Keeps a screen drawn from its value. A screen has no state of its own, so whatever counts is also shown.
/** @import { Child } from "./dom.js" */
/** @import { Kept } from "./kept.js" */
import { latestOnly } from "./engine.js";
import { isChanging, onChange } from "./kept.js";
import { patch } from "./patch.js";

/**
 * Each change is drawn at once with the library's last answers, and again with its new ones.
 * @template {object} T
 * @template Facts
 * @param {HTMLElement} main
 * @param {Kept<T>} kept
 * @param {AbortSignal} signal
 * @param {(value: T, signal: AbortSignal) => Promise<Facts>} learn asks the library what the value comes to
 * @param {(value: T, facts: Facts, isStale: boolean) => (Child | Child[])[]} view
 */
export async function follow(main, kept, signal, learn, view) {
  const latest = latestOnly(signal);
  /** @type {Facts | undefined} */
  let facts;
  const draw = (/** @type {T} */ value, /** @type {boolean} */ isStale) => {
    // A change that waits its turn may have a field's newest text.
    if (facts && !isChanging()) {
      patch(main, ...view(value, facts, isStale));
    }
  };
  const show = async () => {
    const asked = latest();
    const { value } = kept;
    draw(value, true);
    const learned = await learn(value, asked);
    asked.throwIfAborted();
    facts = learned;
    draw(value, false);
  };
  onChange(signal, () => void show());
  await show();
}
