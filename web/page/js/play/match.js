// A match against the bots. Each frame from the library is stored before it is shown, so a reload loses nothing.
/** @import { Choice, Frame, Outcome, Scene, Sitting } from "../types.js" */
import { button, focus, h, redraw } from "../dom.js";
import { ask, latestOnly } from "../engine.js";
import { onChange } from "../kept.js";
import { t } from "../language.js";
import { announce } from "../notice.js";
import { paceMenu, switches } from "../options.js";
import { beforeTheDeal } from "../table/board.js";
import { pause } from "../table/motion.js";
import { Side } from "../table/side.js";
import { Table } from "../table/table.js";
import { games, sittingOf, written } from "./games.js";
import { advicePanel, choiceButton, isAMoment, moment, passButton, question } from "./prompt.js";
import { resultDialog } from "./result.js";
import { newSeed } from "./seed.js";
import { levelName } from "./setup.js";

const THINKING_MS = 350;

export class Match {
  #table = new Table();
  #tools = h("div", { class: "tools" });
  #standings = h("div");
  #side;
  /** The stored game that the frame is of. */
  #game;
  #frame;
  /** Whatever the person does ends what was still going on, such as a hint that is being worked out. */
  #latest;

  /**
   * @param {HTMLElement} main
   * @param {string} game
   * @param {Frame} frame
   * @param {AbortSignal} signal
   */
  constructor(main, game, frame, signal) {
    this.#game = game;
    this.#frame = frame;
    this.#latest = latestOnly(signal);
    const anew = h("a", { href: "#play?new", class: "button", "data-key": "new" }, t("새 게임", "New game"));
    this.#side = new Side(this.#standings, h("div", { class: "chips" }, switches(), anew), paceMenu(), this.#table.log);
    redraw(
      main,
      h("div", { class: "board" }, h("div", { class: "stage" }, this.#tools, this.#table.element), this.#side.element),
    );
    scrollTo(0, 0);
    onChange(signal, () => {
      if (games.value.game !== this.#game) {
        this.#yieldToOtherTab();
      }
    });
  }

  async begin() {
    await this.#run(this.#frame, this.#latest(), beforeTheDeal(this.#frame.scene));
  }

  /** @returns {Sitting} */
  get #sitting() {
    return sittingOf(this.#game);
  }

  /**
   * Shows a frame, and then the bots' moves, until the person is needed.
   * @param {Frame} frame
   * @param {AbortSignal} signal
   * @param {Scene} [undealt] the empty table, if the frame starts a round
   */
  async #run(frame, signal, undealt) {
    const before = undealt ?? this.#frame.scene;
    await this.#store(frame);
    signal.throwIfAborted();
    this.#drawTools(false);
    if (undealt ?? frame.beats.length === 0) {
      this.#table.retell(frame.told);
    }
    if (undealt) {
      this.#drawStandings();
    }
    await this.#table.act(before, frame.beats, signal);
    this.#drawStandings();
    this.#table.show(frame.scene);
    if (frame.outcome) {
      this.#finish(frame.outcome);
    } else if (frame.choices.length > 0) {
      this.#offer([]);
    } else {
      const [next] = await Promise.all([ask("opponent", this.#sitting, signal), pause(THINKING_MS, signal)]);
      await this.#run(next, signal);
    }
  }

  /**
   * A move is stored only on top of the game that it was made in.
   * @param {Frame} frame
   */
  #store(frame) {
    const [before, game] = [this.#game, written({ ...this.#sitting, match: frame.match, passes: frame.passes })];
    return games.change((now) => {
      if (now.game !== before) {
        return undefined;
      }
      [this.#game, this.#frame] = [game, frame];
      return { game };
    });
  }

  /**
   * Takes the controls away, asks the library for the next frame, and shows it.
   * @param {(signal: AbortSignal) => Promise<Frame>} next
   * @param {boolean} [startsRound]
   */
  async #advance(next, startsRound = false) {
    const signal = this.#latest();
    document.querySelector("dialog")?.close();
    this.#table.show(this.#frame.scene);
    this.#table.prompt();
    this.#drawTools(false);
    const frame = await next(signal);
    await this.#run(frame, signal, startsRound ? beforeTheDeal(frame.scene) : undefined);
  }

  #pass = () => this.#advance((signal) => ask("opponent", this.#sitting, signal));

  #make = (/** @type {Choice} */ { move }) =>
    move ? this.#advance((signal) => ask("move", { ...this.#sitting, move }, signal)) : this.#pass();

  #pick = async (/** @type {Choice[]} */ choices) => {
    const [only] = choices;
    if (only && choices.length === 1) {
      await this.#make(only);
    } else {
      this.#offer(choices);
    }
  };

  /** @param {Choice[]} picked the ways to play the card that was tapped, if it has several */
  #offer(picked) {
    const { choices, scene } = this.#frame;
    const asked = picked.length > 0 ? t("어떻게 낼까요?", "Which way?") : question(this.#frame);
    const narrowed = picked.length > 0 ? picked : choices.filter((choice) => choice.kind === "take");
    const cancel = button({ "data-key": "cancel" }, this.#offerAll, t("취소", "Cancel"));
    this.#latest();
    this.#table.show(scene, { choices, narrowed, marked: picked[0]?.cards ?? [], onPick: this.#pick });
    if (picked.length > 0) {
      this.#table.prompt(
        moment(
          this.#frame,
          asked,
          picked.map((each) => choiceButton(each, this.#make)),
        ),
        cancel,
      );
    } else if (isAMoment(this.#frame)) {
      this.#table.prompt(
        moment(
          this.#frame,
          asked,
          choices.map((each) => choiceButton(each, this.#make)),
        ),
      );
    } else {
      this.#table.prompt(h("p", {}, asked), this.#buttons());
    }
    this.#drawTools(true);
    announce(asked);
    if (picked.length > 0 || document.activeElement === document.body) {
      focus(this.#table.element.querySelector(".prompt button, .hand button"));
    }
  }

  /** Leads from a narrower question, or from a hint, back to all the moves. */
  #offerAll = () => {
    this.#offer([]);
  };

  /** The moves that no card of the hand stands for. */
  #buttons() {
    const { choices, mayPass } = this.#frame;
    return [
      ...choices.filter((choice) => choice.cards.length === 0).map((choice) => choiceButton(choice, this.#make)),
      mayPass && passButton(this.#pass),
    ];
  }

  async #hint() {
    this.#table.prompt(h("p", { class: "thinking" }, t("수를 따져 보는 중입니다…", "Weighing the moves…")));
    const { advice } = await ask("hint", this.#sitting, this.#latest());
    const { choices, scene } = this.#frame;
    const [best] = advice;
    const said = t("추천하는 순서입니다.", "Best first:");
    this.#table.show(scene, {
      choices,
      narrowed: [],
      marked: best ? [...best.cards, ...best.takes] : [],
      onPick: this.#pick,
    });
    this.#table.prompt(
      advicePanel(
        said,
        advice.map((each) => choiceButton(each, this.#make)),
        this.#offerAll,
      ),
    );
    announce(said);
    focus(this.#table.element.querySelector(".prompt button"));
  }

  /** @param {Outcome} outcome */
  #finish(outcome) {
    const deal = () => this.#advance((signal) => ask("deal", { ...this.#sitting, seed: newSeed() }, signal), true);
    const onward = () =>
      this.#frame.mayDeal
        ? button({ "data-key": "deal", class: "primary" }, deal, t("다음 판", "Next round"))
        : h("a", { href: "#play?new", class: "button primary" }, t("새 게임", "New game"));
    const showResult = () => {
      this.#table.element.appendChild(resultDialog(this.#frame, outcome, onward())).showModal();
    };
    this.#table.prompt(
      h("p", {}, outcome.headline),
      button({ "data-key": "result" }, showResult, t("결과", "Result")),
      onward(),
    );
    this.#drawTools(true);
    focus(this.#table.element.querySelector('[data-key="result"]'));
    showResult();
  }

  /** @param {boolean} isWaiting whether the table waits for the person */
  #drawTools(isWaiting) {
    const { title, stake, choices, mayUndo } = this.#frame;
    const undo = () => this.#advance((signal) => ask("undo", this.#sitting, signal));
    this.#table.element.dataset["waiting"] = String(isWaiting);
    redraw(
      this.#tools,
      h("h2", {}, title, stake && h("small", {}, stake)),
      button({ "data-key": "hint", off: !isWaiting || choices.length === 0 }, () => this.#hint(), t("훈수", "Hint")),
      button({ "data-key": "undo", off: !isWaiting || !mayUndo }, undo, t("무르기", "Undo")),
      this.#side.button(t("메뉴", "Menu")),
    );
  }

  #drawStandings() {
    const { scene, totals, purses } = this.#frame;
    this.#table.plates = scene.seats.map((_, seat) => ({
      level: seat === scene.viewer ? "" : levelName(this.#sitting.level),
      purse: purses?.[seat] ?? "",
    }));
    const lines = scene.seats.map(({ name }, seat) =>
      h("tr", {}, h("th", { scope: "row" }, name), h("td", { class: "figure" }, totals[seat])),
    );
    const caption =
      scene.game === "ppong"
        ? t("누적 점수 (낮을수록 좋음)", "The match so far (lowest wins)")
        : t("누적 점수", "The match so far");
    redraw(this.#standings, h("table", { class: "scores" }, h("caption", {}, caption), h("tbody", {}, lines)));
  }

  /** Two tabs that both played on would overwrite each other's moves. */
  #yieldToOtherTab() {
    this.#latest();
    document.querySelector("dialog")?.close();
    this.#table.show(this.#frame.scene);
    this.#drawTools(false);
    this.#table.prompt(
      h("p", {}, t("다른 탭에서 이어 치고 있습니다.", "This game has gone on in another tab.")),
      button(
        { "data-key": "reload" },
        () => {
          location.reload();
        },
        t("여기서 이어 치기", "Go on here"),
      ),
    );
  }
}
