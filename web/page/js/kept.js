// A value that the page keeps, such as a count, an evening or a game. It lives in its store and nowhere else, and
// `change` is the one way to alter it, so no screen or tab can hold a copy that has fallen behind.
/** @import { Child } from "./dom.js" */
/** @import { Part } from "./parts.js" */
/** @import { Key, Store } from "./store.js" */
import { orRefusal, Refusal } from "./engine.js";
import { lastUndo, rememberUndo } from "./last-undo.js";
import { notify, offerUndo, withdrawStaleUndo } from "./notice.js";
import { BROWSER } from "./store.js";

/**
 * The parts that take new values. `wiped` tells what is gone, which can then be undone for as long as those parts stay
 * as the change left them. A change that can be undone for longer brings its own `reverse`.
 * @template T
 * @typedef {Partial<T> & {wiped?: Child | Child[], reverse?: (now: T) => Partial<T> | undefined}} Change
 */

const changes = new EventTarget();

/** Changes are made in the order of the taps, though some must first ask the library. */
let queue = Promise.resolve(false);
let waiting = 0;

export function isChanging() {
  return waiting > 0;
}

function tell() {
  withdrawStaleUndo();
  changes.dispatchEvent(new Event("change"));
}

addEventListener("storage", tell);
// A page that the Back button brings out of the browser's memory has heard of nothing meanwhile.
addEventListener("pageshow", tell);

/**
 * Hears of each change to any value, in this tab or another.
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
export function onChange(signal, listener) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {() => Promise<boolean> | boolean} make */
function inTurn(make) {
  waiting++;
  const made = queue.then(make).finally(() => {
    waiting--;
    tell();
  });
  queue = made.catch(() => false);
  return made;
}

/** Offers again the Undo that a reload has interrupted. */
export function resumeUndo() {
  const { former, left } = lastUndo();
  const isPossible = () => left.length > 0 && left.every(([key, text]) => BROWSER.load(key) === text);
  const undo = () => {
    BROWSER.save(isPossible() ? former : []);
    return true;
  };
  if (isPossible()) {
    offerUndo(() => inTurn(undo), isPossible);
  }
}

/** @template {object} T */
export class Kept {
  #parts;
  #names;
  #store;

  /**
   * @param {{[Name in keyof T]: Part<T[Name]>}} parts
   * @param {Store} [store]
   */
  constructor(parts, store = BROWSER) {
    this.#parts = parts;
    this.#names = /** @type {(keyof T)[]} */ (Object.keys(parts));
    this.#store = store;
  }

  get value() {
    const parts = this.#names.map((name) => [name, this.#parts[name].read(this.#store.load(this.#parts[name].key))]);
    /** @type {unknown} */
    const value = Object.fromEntries(parts);
    return /** @type {T} */ (value);
  }

  /**
   * @param {(now: T) => Change<T> | undefined | Promise<Change<T> | undefined>} edit
   * @returns {Promise<boolean>} false if the edit gave nothing, or the library refused it
   */
  change(edit) {
    return inTurn(() => this.#make(edit));
  }

  /**
   * @param {Parameters<Kept<T>["change"]>[0]} edit
   * @returns {Promise<boolean>}
   */
  async #make(edit) {
    const isAsItWas = this.#watch(this.#names);
    const before = this.value;
    const change = await orRefusal(Promise.resolve(edit(before)));
    if (!isAsItWas()) {
      // Another tab has written while the library was asked.
      return this.#make(edit);
    }
    if (change instanceof Refusal) {
      notify(change.doubt.message);
    } else if (change) {
      this.#save(before, change);
    }
    return change !== undefined && !(change instanceof Refusal);
  }

  /**
   * @param {T} before
   * @param {Change<T>} change
   */
  #save(before, change) {
    const after = { ...before, ...change };
    const text = (/** @type {T} */ value, /** @type {keyof T} */ name) => this.#parts[name].write(value[name]);
    const names = this.#names.filter((name) => name in change && text(after, name) !== text(before, name));
    const texts = (/** @type {T} */ value) =>
      names.map((name) => /** @type {[Key, string]} */ ([this.#parts[name].key, text(value, name)]));
    this.#store.save(texts(after));
    if (change.wiped && names.length > 0) {
      rememberUndo(this.#store === BROWSER ? { former: texts(before), left: texts(after) } : undefined);
      const isAsLeft = this.#watch(names);
      const former = /** @type {Partial<T>} */ (Object.fromEntries(names.map((name) => [name, before[name]])));
      const reverse = (/** @type {T} */ now) => (isAsLeft() ? former : change.reverse?.(now));
      offerUndo(
        () => this.change(reverse),
        () => reverse(this.value) !== undefined,
        change.wiped,
      );
    }
  }

  /**
   * Gives a test of whether these parts are still stored as they are now.
   * @param {(keyof T)[]} names
   */
  #watch(names) {
    const stored = () => names.map((name) => this.#store.load(this.#parts[name].key));
    const first = stored();
    return () => stored().every((text, at) => text === first[at]);
  }
}
