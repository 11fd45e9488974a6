// An amount of coins. It is kept as it was typed, and the library reads it as it does a sheet's.
import { h, textField } from "./dom.js";
import { orRefusal, recall, Refusal } from "./engine.js";

/** @typedef {{coins: string, problem: string}} Amount its digits, or why it has none. An empty field has neither. */

export const LONGEST_AMOUNT = 40;

/**
 * @param {string} typed
 * @param {AbortSignal} [signal]
 * @returns {Promise<Amount>}
 */
export async function amountOf(typed, signal) {
  const read = typed.trim() ? await orRefusal(recall("amount", { text: typed }, signal)) : { coins: "" };
  return read instanceof Refusal ? { coins: "", problem: read.message } : { coins: read.coins, problem: "" };
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string} typed
 * @param {Amount} amount
 * @param {(typed: string) => unknown} onInput
 */
export function amountField(key, label, typed, { problem }, onInput) {
  const attributes = { inputmode: "numeric", maxlength: LONGEST_AMOUNT, "aria-invalid": String(problem !== "") };
  return h(
    "div",
    {},
    textField(key, label, typed, onInput, attributes),
    h("span", { class: "error", role: "alert" }, problem || false),
  );
}
