// What a wanderer can tell of the page: its controls, what they show, and all that has been entered.
/** @import { Page } from "@playwright/test" */

/** @typedef {{key: string, type: "button" | "toggle" | "segment" | "step" | "menu" | "field", state: string, options: string[]}} Control */

/** Runs before the page does. It counts the questions that the library has not answered yet. */
export function countQuestions() {
  const open = new Set();
  const Channel = MessageChannel;
  const close = /** @type {(this: MessagePort) => void} */ (Reflect.get(MessagePort.prototype, "close"));
  const terminate = /** @type {(this: Worker) => void} */ (Reflect.get(Worker.prototype, "terminate"));
  globalThis.MessageChannel = class extends Channel {
    constructor() {
      super();
      open.add(this.port1);
    }
  };
  MessagePort.prototype.close = function () {
    open.delete(this);
    close.call(this);
  };
  Worker.prototype.terminate = function () {
    open.clear();
    terminate.call(this);
  };
  Object.defineProperty(globalThis, "openQuestions", { get: () => open.size });
}

/**
 * Waits until the page has drawn all that follows from the last step.
 * @param {Page} page
 */
export async function atRest(page) {
  await page.evaluate(async () => {
    const isBusy = () =>
      Reflect.get(globalThis, "openQuestions") !== 0 ||
      document.querySelector(".splash, .thinking") !== null ||
      document.querySelector('.table:not([data-waiting="true"], :has([data-key="reload"]))') !== null ||
      document.querySelector("main > div > *") === null;
    const deadline = performance.now() + 60_000;
    for (let quiet = 0; quiet < 3; quiet = isBusy() ? 0 : quiet + 1) {
      if (performance.now() > deadline) {
        throw new Error("the page never came to rest");
      }
      await new Promise((resolve) => setTimeout(resolve, 8));
    }
  });
}

/**
 * Each control that a person could use now.
 * @param {Page} page
 * @returns {Promise<Control[]>}
 */
export function controls(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog:modal") ?? document.querySelector("aside[data-open]") ?? document.body;
    const usable = [
      ...scope.querySelectorAll('[data-key]:not([aria-disabled="true"], [type="file"], [type="range"], [readonly])'),
    ];
    return usable
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const key = element.getAttribute("data-key") ?? "";
        const state =
          element.getAttribute("aria-pressed") ?? element.closest(".stepper")?.querySelector("b")?.textContent;
        if (element instanceof HTMLSelectElement) {
          return { key, type: "menu", state: element.value, options: [...element.options].map(({ value }) => value) };
        }
        if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
          return { key, type: "field", state: element.value, options: [] };
        }
        const type = element.closest(".stepper") ? "step" : element.closest(".segments") ? "segment" : "toggle";
        return { key, type: state === undefined ? "button" : type, state: state ?? "", options: [] };
      });
  });
}

/**
 * What the screen shows of its value, in no language: the state of each control, the cards, and the figures.
 * @param {Page} page
 */
export async function seen(page) {
  const isOfTheTab = /^(rule|set|order|set-name|set-worth|peek|pace|months|sound|seat|round|record)\b/;
  const states = (await controls(page))
    .filter(({ key, type }) => type !== "button" && !isOfTheTab.test(key))
    .map(({ key, state }) => `${key}=${state}`);
  const shown = await page.evaluate(() => {
    const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
    return {
      cards: all(":is(.piles, [data-place]) [data-card]").map((card) => card.getAttribute("data-card")),
      figures: all(":is(.standing, .entry-footer, .bill .total) strong, .accounts tfoot td, .mistake strong").map(
        (each) => each.textContent.match(/\d+/g)?.join(),
      ),
      counts: [".line:not(.shelved *)", ".stated", ".verdict"].map((selector) => all(selector).length),
    };
  });
  return { states, ...shown };
}

/**
 * Each thing that has been entered and is still there, wherever the page keeps it.
 * @param {Page} page
 */
export function entered(page) {
  return page.evaluate(() => {
    const stored = (/** @type {string} */ key) => localStorage.getItem(`hwatu.${key}`) ?? "";
    const fields = (/** @type {string} */ text) => [...new URLSearchParams(text)].filter(([, value]) => value);
    const ofACount = (/** @type {string} */ whose, /** @type {string[]} */ texts) =>
      texts
        .flatMap(fields)
        .filter(([key]) => !["preset", "rules", "v"].includes(key))
        .flatMap(([key, value]) => (/^(winner|loser)/.test(key) ? value.split(" ") : [`${key}=${value}`]))
        .map((each) => `${whose} ${each}`);
    const rules = (/** @type {string} */ key) =>
      fields(stored(key)).flatMap(([game, all]) => all.split(" ").map((rule) => `${key} ${game} ${rule}`));
    /** @type {(path: string, value: unknown) => string[]} */
    const leaves = (path, value) =>
      typeof value === "object" && value
        ? Object.entries(value).flatMap(([name, each]) => leaves(Array.isArray(value) ? path : `${path}.${name}`, each))
        : [`${path}=${String(value)}`].filter(() => value);
    const halfMade = leaves("draft", JSON.parse(stored("evening-next") || "{}")).filter((leaf) =>
      leaf.startsWith("draft.entries"),
    );
    const sheets = [stored("sheet"), ...fields(stored("evenings")).map(([, text]) => text)];
    return [
      ...ofACount("count", [stored("count"), stored("count-aside")]),
      ...rules("count-rules"),
      ...rules("play-rules"),
      ...halfMade,
      ...sheets.flatMap((text) => text.split("\n").filter((line) => line.trim())).map((line) => `line ${line}`),
    ];
  });
}

/**
 * The library's doubts about the stored sheet, in English.
 * @param {Page} page
 */
export function doubts(page) {
  return page.evaluate(async () => {
    const boot = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
    const kept = /** @type {{reader?: Worker}} */ (globalThis);
    kept.reader ??= new Worker(new URL("worker.js?wasm", boot.src));
    const { port1, port2 } = new MessageChannel();
    kept.reader.postMessage(["settle", "text", localStorage.getItem("hwatu.sheet") || "players A B"], [port2]);
    /** @type {MessageEvent<string>} */
    const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
    port1.close();
    /** @type {unknown} */
    const parsed = JSON.parse(data);
    const { value, error } = /** @type {{value?: {warnings: {message: string}[]}, error: {message: string}}} */ (
      parsed
    );
    return (value?.warnings ?? [error]).map(({ message }) => message);
  });
}
