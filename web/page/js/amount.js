// A field for an amount of coins, which the library reads as it does a sheet's.
import { h, redraw } from "./dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "./engine.js";
import { draft, keepDraft } from "./store.js";

/** @type {Promise<void>} */
let reading = Promise.resolve();

/** Whatever uses an amount waits for this first, or on a slow phone it would get the amount as it was a keystroke before. */
export function amountsRead() {
  return reading;
}

/**
 * A text that is no amount stays in the field, with the reason beside it.
 * @param {string} key
 * @param {string} label
 * @param {string} coins
 * @param {AbortSignal} signal
 * @param {(coins: string | undefined) => unknown} onChange is given the digits, the empty text, or nothing for a bad amount
 */
export function amountField(key, label, coins, signal, onChange) {
  const latest = latestOnly(signal);
  const input = h("input", { "data-key": key, inputmode: "numeric", autocomplete: "off", value: draft(key) || coins });
  const problem = h("span", { class: "error", role: "alert" });
  const read = async () => {
    const text = input.value;
    const asked = latest();
    const amount = text.trim() ? await orRefusal(ask("amount", { text }, asked)) : { coins: "" };
    const isBad = amount instanceof Refusal;
    keepDraft(key, isBad ? text : "");
    input.setAttribute("aria-invalid", String(isBad));
    redraw(problem, isBad && amount.message);
    await onChange(isBad ? undefined : amount.coins);
  };
  const beginToRead = () => {
    reading = new Promise((resolve) => void read().finally(resolve));
  };
  input.addEventListener("input", beginToRead);
  if (draft(key)) {
    beginToRead();
  }
  return h("div", {}, h("label", { class: "field" }, h("span", {}, label), input), problem);
}
