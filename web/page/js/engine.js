// Asks the library, which runs in workers. Every rule of the games is on the far side of this file.
/** @import { Calls, Doubt } from "./types.js" */
import { language, t } from "./language.js";
import { engine } from "./platform.js";

/** The playouts for one choice. The JavaScript build has to imitate each 64-bit number, and so searches less. */
const SEARCH = engine === "js" ? { effort: 100 } : {};

/** For a question that must be answered even if its screen is left. */
const ALWAYS = new AbortController().signal;

const MOST_RECALLED = 200;

/** @param {Doubt} doubt */
export function located({ line, message }) {
  return line > 0 ? t(`${line}번째 줄: ${message}`, `Line ${line}: ${message}`) : message;
}

/** The library has refused what it was given. */
export class Refusal extends Error {
  /** @param {Doubt} doubt */
  constructor(doubt) {
    super(located(doubt));
    this.doubt = doubt;
  }
}

class Engine {
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {string[]} words
   * @param {AbortSignal} signal
   * @param {(done: number) => void} onProgress
   * @returns {Promise<string>}
   */
  send(words, signal, onProgress) {
    const worker = (this.#worker ??= new Worker(new URL(`worker.js?${engine}`, import.meta.url)));
    const { port1, port2 } = new MessageChannel();
    const answered = new AbortController();
    return new Promise((resolve, reject) => {
      const fail = () => {
        this.stop();
        reject(new Error("the library's worker did not start"));
      };
      worker.addEventListener("error", fail, { signal: within(signal, answered).signal });
      port1.onmessage = (/** @type {MessageEvent<string | number>} */ { data }) => {
        if (typeof data === "number") {
          onProgress(data);
          return;
        }
        answered.abort();
        port1.close();
        resolve(data);
      };
      worker.postMessage(words, [port2]);
    });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

const referee = new Engine();

/** A review takes seconds, so it has a worker of its own, which is stopped when nobody waits for it. */
const coach = new Engine();

/**
 * Once the signal is aborted this never gives an answer, so a screen that was left does nothing more.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} values
 * @param {AbortSignal} [signal]
 * @param {(done: number) => void} [onProgress] hears what share of a review is done
 * @returns {Promise<Calls[Name][1]>}
 */
export async function ask(name, values, signal = ALWAYS, onProgress = () => undefined) {
  signal.throwIfAborted();
  const words = [
    name,
    ...Object.entries({ ...values, ...SEARCH, language })
      .flat()
      .map(String),
  ];
  const stop = () => {
    coach.stop();
  };
  if (name === "review") {
    signal.addEventListener("abort", stop);
  }
  const json = await (name === "review" ? coach : referee).send(words, signal, onProgress);
  signal.removeEventListener("abort", stop);
  signal.throwIfAborted();
  /** @type {unknown} */
  const parsed = JSON.parse(json);
  const answer = /** @type {{value: Calls[Name][1]} | {error: Doubt}} */ (parsed);
  if ("error" in answer) {
    throw new Refusal(answer.error);
  }
  return answer.value;
}

/** @type {Map<string, unknown>} */
const answers = new Map();

/**
 * Asks only once what a screen needs again at each tap.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} values
 * @param {AbortSignal} [signal]
 */
export async function recall(name, values, signal) {
  const question = JSON.stringify([name, values, language]);
  const answer = /** @type {Calls[Name][1] | undefined} */ (answers.get(question)) ?? (await ask(name, values, signal));
  if (answers.size >= MOST_RECALLED) {
    answers.clear();
  }
  answers.set(question, answer);
  return answer;
}

/**
 * For input that a person may well have got wrong: a refusal comes back as a value.
 * @template T
 * @param {Promise<T>} asked
 * @returns {Promise<T | Refusal>}
 */
export async function orRefusal(asked) {
  try {
    return await asked;
  } catch (failure) {
    if (failure instanceof Refusal) {
      return failure;
    }
    throw failure;
  }
}

/**
 * Gives a new signal at each call and aborts the one before, so that only the latest question is answered.
 * @param {AbortSignal} signal
 */
export function latestOnly(signal) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = within(signal, new AbortController());
    return current.signal;
  };
}

/**
 * Aborts the inner one with the outer, as `AbortSignal.any` would in a newer browser.
 * @param {AbortSignal} outer
 * @param {AbortController} inner
 */
function within(outer, inner) {
  if (outer.aborted) {
    inner.abort();
  }
  outer.addEventListener(
    "abort",
    () => {
      inner.abort();
    },
    { signal: inner.signal },
  );
  return inner;
}
