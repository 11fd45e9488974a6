// The form of one entry. It shows what its line would come to before that is written down.
/** @import { Sheet } from "../types.js" */
/** @import { Entry } from "./entry.js" */
import { amountField, amountsRead } from "../amount.js";
import { illustrated } from "../cards.js";
import { hasRule } from "../count/extras.js";
import { button, h, redraw, segments, stepper, textField } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { t } from "../language.js";
import { offerUndo } from "../notice.js";
import { draft, keepDraft } from "../store.js";
import { blank, lineOf, losersOf, word } from "./entry.js";
import { figures } from "./standing.js";
import { asPiles, people, switched, winFields } from "./win.js";
import { inWords } from "../count/counts.js";

/**
 * Tabs at the end stay, since they are the empty cells of a grid's last row.
 * @param {string} text
 */
export const withoutLastLineEnds = (text) => text.replace(/\n\s*$/, "");

/**
 * The sheet with the entry's line in its place, or at the end. A comment on the old line stays.
 * @param {string} text
 * @param {Pick<Entry, "line" | "kind">} entry
 * @param {string} line
 */
export function withLine(text, entry, line) {
  const lines = withoutLastLineEnds(text).split("\n");
  const at = entry.line || lines.length + 1;
  const [comment = ""] = entry.kind === "text" ? [] : (/\s#.*/.exec(lines[at - 1] ?? "") ?? []);
  lines[at - 1] = line + comment;
  return { text: `${lines.join("\n")}\n`, at };
}

export class EntryForm {
  #fields = h("div");
  #footer = h("div", { class: "entry-footer" });
  element = h("section", { class: "paper entry" }, this.#fields, this.#footer);
  #signal;
  #latest;
  #write;
  #text = "";

  /** @type {Sheet | undefined} */
  #sheet;

  /** @type {Record<string, string>} */
  #counted = {};

  #entry = blank("win");

  /**
   * The latest entry that the library was asked about, and the sheet's text with it.
   * @type {{entry: Entry, ready: Promise<{text?: string}>}}
   */
  #asked = { entry: this.#entry, ready: Promise.resolve({}) };

  /**
   * @param {AbortSignal} signal
   * @param {(text: string, wiped?: string) => unknown} write stores a changed sheet
   */
  constructor(signal, write) {
    this.#signal = signal;
    this.#latest = latestOnly(signal);
    this.#write = write;
    /** @type {unknown} */
    const begun = JSON.parse(draft("entry") || "{}");
    this.#entry = { ...this.#entry, .../** @type {Partial<Entry>} */ (begun) };
  }

  /**
   * @param {string} text
   * @param {Sheet | undefined} sheet nothing while the text is refused
   */
  async show(text, sheet) {
    const { line, was, kind } = this.#entry;
    this.#text = text;
    this.#sheet = sheet;
    // The sheet may have been typed in meanwhile, and the entry must never replace another line than its own.
    const isStale = line > 0 ? text.split("\n")[line - 1] !== was : !this.#kinds().some(([each]) => each === kind);
    await this.open(isStale ? this.#blank() : this.#entry);
  }

  /** @param {Entry} entry */
  async open(entry) {
    this.#entry = entry;
    await this.#change({});
  }

  #blank() {
    return blank(this.#kinds()[0]?.[0] ?? "text");
  }

  /** @returns {[string, string][]} */
  #kinds() {
    const rules = this.#sheet?.rules;
    if (!rules) {
      return this.#sheet ? [["scores", ""]] : [];
    }
    /** @type {[boolean, string, string][]} */
    const kinds = [
      [true, "win", t("났다", "Win")],
      [true, "nagari", t("나가리", "Nagari")],
      [hasRule(rules, "push-limit"), "push", t("밀기", "Push")],
      [(this.#sheet?.players.length ?? 0) > rules.players, "sale", t("광팔기", "Sale")],
      [true, "handover", t("돈 줌", "Paid")],
      [true, "stake", t("점당", "Stake")],
    ];
    return kinds.flatMap(([applies, kind, name]) => (applies ? [[kind, name]] : []));
  }

  /**
   * @param {Partial<Entry>} changes
   * @param {string} [wiped]
   */
  #change = async (changes, wiped) => {
    const before = this.#entry;
    if (wiped) {
      offerUndo(wiped, () => this.open(before));
    }
    const previewed = this.#typed(changes);
    this.#drawFields();
    await previewed;
  };

  /** A field that is being typed in is not drawn again. */
  #typed = async (/** @type {Partial<Entry>} */ changes) => {
    const entry = (this.#entry = { ...this.#entry, ...changes });
    const signal = this.#latest();
    keepDraft("entry", JSON.stringify(entry));
    const ready = this.#preview(entry, signal);
    // A tap that comes before the library's answer waits for it, and so always writes what the form shows.
    this.#asked = { entry, ready };
    this.#drawFooter([]);
    this.#drawFooter((await ready).said);
  };

  /**
   * @param {Entry} entry
   * @param {AbortSignal} signal
   * @returns {Promise<{text?: string, said: (HTMLElement | false)[]}>}
   */
  async #preview(entry, signal) {
    if (this.#sheet && entry.way === "piles") {
      const parties = [entry.player, ...losersOf(entry, this.#sheet)];
      const counts = Object.values(await ask("piles", asPiles(entry, parties), signal));
      this.#counted = Object.fromEntries(parties.map((name, at) => [name, counts[at] ?? ""]));
      this.#drawFields();
    }
    const line = lineOf(entry, this.#sheet, this.#counted);
    if (!line) {
      return { said: [h("p", { class: "headings" }, this.#lacking(entry))] };
    }
    const { text, at } = withLine(this.#text, entry, line);
    const sheet = await orRefusal(ask("settle", { text }, signal));
    if (sheet instanceof Refusal) {
      return {
        text: entry.kind === "text" ? text : undefined,
        said: [h("p", { class: "error" }, illustrated(sheet.doubt.message))],
      };
    }
    const doubts = sheet.warnings
      .filter((doubt) => doubt.line === at)
      .map(({ message }) => h("p", { class: "warning" }, illustrated(message)));
    const isEmpty = (/** @type {string} */ name) =>
      inWords(entry.counts[name] || (entry.way === "piles" ? (this.#counted[name] ?? "") : "")) === inWords("");
    const empty =
      entry.kind === "win" && ["counts", "piles"].includes(entry.way)
        ? losersOf(entry, sheet).filter(isEmpty).join(", ")
        : "";
    if (empty) {
      doubts.push(
        h(
          "p",
          { class: "warning" },
          t(`${empty}: 한 장도 못 먹은 것으로 셉니다.`, `${empty}: counted as having taken no card.`),
        ),
      );
    }
    const row = sheet.rows.find((each) => each.line === at);
    return {
      text,
      said: [...doubts, row?.figures.some(Boolean) ? figures(sheet.players, row.figures) : h("p", {}, line)],
    };
  }

  /** @param {Entry} entry */
  #lacking(entry) {
    if (entry.kind !== "win" || !this.#sheet) {
      return t("빈 곳을 채우세요.", "Fill in what is missing.");
    }
    if (!entry.player) {
      return t("이긴 사람을 누르세요.", "Tap the winner.");
    }
    return losersOf(entry, this.#sheet).length === 0
      ? t("쉰 사람을 누르세요.", "Tap who sat out.")
      : t("몇 점인가요? 고 점수는 빼고요.", "Give the win, without the points for go.");
  }

  /** @param {(HTMLElement | false)[]} said */
  #drawFooter(said) {
    const entry = this.#entry;
    const done = (/** @type {string} */ text, /** @type {string} */ wiped) => {
      this.#entry = this.#blank();
      keepDraft("evening pile", "");
      return this.#write(text, wiped);
    };
    const save = async () => {
      await amountsRead();
      const asked = this.#asked;
      const { text } = await asked.ready;
      return (
        text !== undefined &&
        asked.entry === this.#entry &&
        done(text, entry.line > 0 ? t("판을 고쳤습니다.", "The line is changed.") : "")
      );
    };
    const remove = () =>
      done(
        this.#text
          .split("\n")
          .filter((_, at) => at !== entry.line - 1)
          .join("\n"),
        t("한 줄을 지웠습니다.", "The line is removed."),
      );
    redraw(
      this.#footer,
      h("div", { role: "status" }, said),
      button(
        { "data-key": "write", class: "primary" },
        save,
        entry.line > 0 ? t("고치기", "Change") : t("적기", "Write"),
      ),
      entry.line > 0 && button({ "data-key": "remove" }, remove, t("지우기", "Remove")),
      entry.line > 0 && button({ "data-key": "cancel" }, () => this.open(this.#blank()), t("취소", "Cancel")),
    );
  }

  #drawFields() {
    const { kind, line } = this.#entry;
    this.element.hidden = !this.#sheet && line === 0;
    redraw(
      this.#fields,
      line > 0 && h("h2", {}, t(`${line}번째 줄 고치기`, `Changing line ${line}`)),
      this.#kinds().length > 1 &&
        kind !== "text" &&
        segments("kind", t("적을 것", "What happened"), this.#kinds(), kind, (chosen) =>
          this.#change({ kind: chosen, payers: [] }),
        ),
      this.#fieldsOf(this.#entry),
    );
  }

  /** @param {Entry} entry */
  #fieldsOf(entry) {
    const { kind, player, payers } = entry;
    const sheet = this.#sheet;
    const change = this.#change;
    if (kind === "text" || !sheet) {
      return [textField("line", t("줄", "Line"), entry.text, (text) => this.#typed({ text }), { class: "whole" })];
    }
    const amount = (/** @type {string} */ label) =>
      amountField("coins", label, entry.coins, this.#signal, (coins) => this.#typed({ coins: coins ?? "" }));
    const first = (/** @type {string} */ label) =>
      people("from", label, sheet.players, [player], (name) =>
        change({ player: name, payers: switched(payers, name, false) }),
      );
    const others = sheet.players.filter((name) => name !== player);
    switch (kind) {
      case "win":
        return sheet.rules ? winFields(entry, sheet, sheet.rules, this.#counted, change) : [];
      case "sale":
        return [
          first(t("판 사람", "Seller")),
          stepper("sold", t("판 장수", "Cards sold"), entry.sold, (sold) => change({ sold })),
          people("to", t("낸 사람", "Buyers"), others, payers, (name, isOn) =>
            change({ payers: switched(payers, name, isOn) }),
          ),
        ];
      case "handover":
        return [
          first(t("준 사람", "From")),
          people("to", t("받은 사람", "To"), others, payers, (name) => change({ payers: [name] })),
          amount(t("건넨 돈", "Coins handed over")),
        ];
      case "stake":
        return [
          amount(
            t(`다음 판부터 점당 (지금 ${sheet.stake ?? ""})`, `Coins a point from now on (now ${sheet.stake ?? ""})`),
          ),
        ];
      case "scores":
        return sheet.players.map((name, at) => this.#score(name, at, sheet));
      default:
        return [
          h("p", {}, t(`${word(kind)}: 다음에 나는 판이 커집니다.`, `After a ${kind}, the next win is worth more.`)),
        ];
    }
  }

  /**
   * A phone's number pad may have no minus, so that has a button.
   * @param {string} name
   * @param {number} seat
   * @param {Sheet} sheet
   */
  #score(name, seat, sheet) {
    const score = () => this.#entry.scores[seat] ?? "";
    const scores = (/** @type {string} */ text) => ({
      scores: sheet.players.map((_, at) => (at === seat ? text : (this.#entry.scores[at] ?? ""))),
    });
    const flip = () => this.#change(scores(score().startsWith("-") ? score().slice(1) : `-${score()}`));
    const field = textField(`score ${name}`, name, score(), (text) => this.#typed(scores(text.trim())), {
      inputmode: "numeric",
    });
    return h(
      "div",
      { class: "signed" },
      field,
      button({ "data-key": `sign ${name}`, "aria-label": t("부호 바꾸기", "Change the sign") }, flip, "±"),
    );
  }
}
