// Steps through the rounds of a record, from any seat.
/** @import { Choice, Opened, Scene } from "../types.js" */
import { illustrated } from "../cards.js";
import { button, h, menu, redraw } from "../dom.js";
import { ask, latestOnly, located } from "../engine.js";
import { t } from "../language.js";
import { paceMenu, switches } from "../options.js";
import { pictured } from "../play/prompt.js";
import { outcomePanel } from "../table/outcome.js";
import { NOTHING, Table } from "../table/table.js";
import { Coach } from "./coach.js";
import { replaying } from "./replaying.js";
import { Side } from "../table/side.js";

/**
 * @param {string | undefined} stored
 * @param {number} most
 */
function within(stored, most) {
  return /^\d+$/.test(stored ?? "") && Number(stored) <= most ? Number(stored) : 0;
}

export class Viewer {
  #table = new Table();
  #steps = h("div");
  #slider = h("input", { type: "range", min: 0, "data-key": "slider", "aria-label": t("수", "Move") });
  #menus = h("div");
  #headline = h("h2");
  #outcome = h("div");
  #coach = new Coach((mistake) => {
    this.#side.show(false);
    return this.#go(mistake.at, mistake.best);
  });
  #side = new Side(
    this.#headline,
    this.#coach.element,
    this.#outcome,
    this.#menus,
    h("div", { class: "chips" }, switches()),
    paceMenu(),
    this.#table.log,
  );
  #text;
  #rounds;
  #round;
  #seat;
  #at;
  /** @type {{at: number, scene: Scene} | undefined} */
  #shown;
  #nextStep;
  #nextViewpoint;

  /**
   * @param {HTMLElement} main
   * @param {string} text
   * @param {Opened} opened
   * @param {AbortSignal} signal
   */
  constructor(main, text, { rounds, warnings }, signal) {
    const stored = replaying.value.viewpoint;
    this.#text = text;
    this.#rounds = rounds;
    this.#round = within(stored["round"], rounds.length - 1);
    this.#seat = within(stored["seat"], this.#facts.names.length - 1);
    this.#at = within(stored["at"], this.#facts.moves);
    this.#nextStep = latestOnly(signal);
    this.#nextViewpoint = latestOnly(signal);
    this.#slider.addEventListener("input", () => void this.#go(this.#slider.valueAsNumber));
    const stage = h(
      "div",
      { class: "stage" },
      h("div", { class: "tools" }, this.#steps, this.#slider, this.#side.button(t("결과·코치", "Review"))),
      this.#table.element,
    );

    redraw(
      main,
      warnings.map((warning) => h("p", { class: "warning" }, located(warning))),
      h("div", { class: "board" }, stage, this.#side.element),
    );
  }

  /** @param {boolean} withCoach whether the review starts without being asked for */
  async begin(withCoach) {
    await this.#look(this.#round, this.#seat, this.#at);
    if (withCoach) {
      this.#side.show(true);
      await this.#coach.review();
    }
  }

  get #facts() {
    const facts = this.#rounds[this.#round];
    if (!facts) {
      throw new Error(`no such round: ${this.#round}`);
    }
    return facts;
  }

  get #viewpoint() {
    return { text: this.#text, round: this.#round, seat: this.#seat };
  }

  /**
   * @param {number} round
   * @param {number} seat
   * @param {number} at
   */
  async #look(round, seat, at) {
    this.#round = round;
    this.#seat = seat;
    this.#shown = undefined;
    const signal = this.#nextViewpoint();
    this.#coach.offer(this.#viewpoint, this.#facts.isOver, signal);
    redraw(
      this.#menus,
      this.#rounds.length > 1 &&
        menu(
          "round",
          t("판", "Round"),
          this.#rounds.map(({ game }, each) => [String(each), `${each + 1}. ${game}`]),
          String(round),
          (chosen) => this.#look(Number(chosen), 0, 0),
        ),
      menu(
        "seat",
        t("보는 자리", "Seen by"),
        this.#facts.names.map((name, each) => [String(each), name]),
        String(seat),
        (chosen) => this.#look(round, Number(chosen), this.#at),
      ),
    );
    await this.#go(at);
    const { outcome, payout } = await ask("step", { ...this.#viewpoint, at: this.#facts.moves }, signal);
    const winner = outcome?.winner ?? -1;
    const won = payout?.coins[winner] ?? outcome?.seats[winner]?.figure ?? "";
    redraw(this.#headline, outcome ? `${outcome.headline} ${won}` : t("끝나지 않은 판", "The round is not over"));
    redraw(this.#outcome, outcome && outcomePanel(outcome, { payout }));
  }

  /**
   * One step forward is acted out, and any other is a jump.
   * @param {number} at the number of moves made
   * @param {Choice} [better] the coach's move from there
   */
  async #go(at, better) {
    const signal = this.#nextStep();
    const before = this.#shown;
    this.#at = at;
    this.#shown = undefined;
    const viewpoint = { round: String(this.#round), seat: String(this.#seat), at: String(at) };
    void replaying.change(({ record }) => (record === this.#text ? { viewpoint } : undefined));
    this.#drawSteps();
    const { scene, beats, told, outcome } = await ask("step", { ...this.#viewpoint, at }, signal);
    this.#shown = { at, scene };
    if (before?.at === at - 1 && !better) {
      this.#table.retell(told.slice(0, told.length - beats.length));
      await this.#table.act(before.scene, beats, signal);
    } else {
      this.#table.retell(told);
    }
    this.#table.show(scene, { ...NOTHING, marked: better ? [...better.cards, ...better.takes] : [] });
    const said = outcome ? outcome.headline : (beats.at(0)?.text ?? "");
    this.#table.prompt(
      h("b", {}, `${at} / ${this.#facts.moves}`),
      better ? [t("코치의 수:", "Better:"), ...pictured(better)] : h("p", {}, illustrated(said)),
      outcome && this.#side.button(t("결과", "Result"), "result"),
    );
    this.#table.element.dataset["waiting"] = "true";
  }

  #drawSteps() {
    const { moves } = this.#facts;
    const step = (
      /** @type {string} */ key,
      /** @type {string} */ sign,
      /** @type {string} */ label,
      /** @type {number} */ to,
    ) =>
      button(
        { "data-key": key, "aria-label": label, title: label, off: to === this.#at || to < 0 || to > moves },
        () => this.#go(to),
        sign,
      );
    this.#table.element.dataset["waiting"] = "false";
    this.#slider.max = String(moves);
    this.#slider.value = String(this.#at);
    redraw(
      this.#steps,
      step("first", "«", t("처음으로", "To the deal"), 0),
      step("previous", "‹", t("앞 수", "Back"), this.#at - 1),
      step("next", "›", t("다음 수", "Forward"), this.#at + 1),
      step("last", "»", t("끝으로", "To the end"), moves),
    );
  }
}
