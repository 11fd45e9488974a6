// The table of any game, for playing and for replaying.
/** @import { Beat, Choice, Code, Scene } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { illustrated, row } from "../cards.js";
import { h, redraw } from "../dom.js";
import { t } from "../language.js";
import { afterBeat } from "./board.js";
import { floorPanel } from "./floor.js";
import { pause, withMotion } from "./motion.js";
import { ownHand, seatPanel } from "./seats.js";
import { chime, slap } from "./sound.js";
import { pace } from "../options.js";

/**
 * What the person may do with the cards.
 * @typedef {object} Offer
 * @property {Choice[]} choices
 * @property {Choice[]} narrowed the choices among which a floor card can decide
 * @property {Code[]} marked the cards that are picked or advised
 * @property {(choices: Choice[]) => unknown} onPick is given the choices that fit the card which was tapped
 */

/** @type {Offer} */
export const NOTHING = { choices: [], narrowed: [], marked: [], onPick: () => undefined };

const CALL_MS = 950;
const BEAT_MS = 160;
const READING_MS = 550;

export class Table {
  #others = h("div", { class: "others" });
  #middle = h("div", { class: "middle" });
  #own = h("div", { class: "own" });
  #prompt = h("div");
  #call = h("div", { class: "call", "aria-hidden": "true" });
  #log = h("ol");

  /**
   * What each seat's plate says beside its name, such as its level and its purse.
   * @type {{level: string, purse: string}[]}
   */
  plates = [];

  element = h(
    "div",
    { class: "table" },
    this.#others,
    this.#middle,
    h("div", { class: "prompt" }, this.#prompt),
    this.#own,
    this.#call,
  );
  log = h(
    "div",
    { class: "log", role: "log", tabindex: 0, "aria-label": t("진행 기록", "What has happened") },
    this.#log,
  );

  /**
   * @param {Scene} scene
   * @param {Offer} [offer]
   */
  show(scene, offer = NOTHING) {
    const seats = scene.seats.map((seat, index) => seatPanel(scene, seat, index, this.plates[index]));
    const { mission, missionCards = [], viewer } = scene;
    this.element.dataset["game"] = scene.game;
    this.element.dataset["seats"] = String(seats.length);
    redraw(this.#others, seats.slice(viewer + 1), seats.slice(0, viewer));
    redraw(
      this.#middle,
      mission && h("p", { class: "mission" }, row(missionCards), h("span", {}, mission)),
      floorPanel(scene, offer),
    );
    redraw(this.#own, seats[viewer], ownHand(scene, offer));
    redraw(this.#call);
    for (const code of missionCards) {
      this.element.querySelectorAll(`[data-place] [data-card="${code}"]`).forEach((each) => {
        each.classList.add("of-mission");
      });
    }
  }

  /**
   * Fills the line between the floor and the person's own cards.
   * @param {...(Child | Child[])} content
   */
  prompt(...content) {
    redraw(this.#prompt, ...content);
  }

  /** @param {string[]} sentences */
  retell(sentences) {
    redraw(this.#log);
    sentences.forEach((sentence) => {
      this.#tell(sentence);
    });
  }

  /**
   * Acts out a move's beats in turn, starting from a scene.
   * @param {Scene} from
   * @param {Beat[]} beats
   * @param {AbortSignal} signal
   */
  async act(from, beats, signal) {
    let scene = from;
    this.show(scene);
    for (const beat of beats) {
      this.#tell(beat.text);
      if (beat.kind !== "points") {
        const next = afterBeat(scene, beat);
        await this.#perform(next, beat, signal);
        scene = next;
      }
    }
  }

  /**
   * @param {Scene} scene
   * @param {Beat} beat
   * @param {AbortSignal} signal
   */
  async #perform(scene, beat, signal) {
    const began = performance.now();
    this.prompt(h("p", {}, illustrated(beat.text)));
    await withMotion(
      this.element,
      () => {
        this.show(scene);
      },
      beat,
    );
    signal.throwIfAborted();
    if (beat.flight?.to.zone === "floor" && pace() > 0) {
      slap();
    }
    if (beat.call) {
      const { by = "", look = "" } = beat;
      if (pace() > 0) {
        chime(look);
      }
      redraw(
        this.#call,
        h(
          "div",
          { "data-look": look },
          h("small", {}, by),
          h("strong", {}, `${beat.call}!`),
          beat.cards.length > 0 && row(beat.cards),
        ),
      );
    }
    const hasFlown = performance.now() - began > BEAT_MS / 2;
    await pause(beat.call ? CALL_MS : hasFlown ? BEAT_MS : READING_MS, signal);
  }

  /** @param {string} sentence */
  #tell(sentence) {
    this.#log.append(h("li", {}, illustrated(sentence)));
    this.log.scrollTop = this.log.scrollHeight;
  }
}
