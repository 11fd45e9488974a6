// The coach's review of one seat's choices.
/** @import { Mistake, Review, Viewpoint } from "../types.js" */
import { button, focus, h, redraw } from "../dom.js";
import { ask } from "../engine.js";
import { language, t } from "../language.js";
import { pictured } from "../play/prompt.js";
import { illustrated } from "../cards.js";
import { replaying } from "./replaying.js";

/** @param {Viewpoint} viewpoint */
function keyOf({ round, seat }) {
  return `${round} ${seat}`;
}

export class Coach {
  #content = h("div", { "aria-live": "polite", tabindex: -1 });
  element = h("section", { class: "coach" }, h("h2", {}, t("코치", "The coach")), this.#content);
  /** @type {{viewpoint: Viewpoint, signal: AbortSignal} | undefined} */
  #offered;
  #onShow;

  /** @param {(mistake: Mistake) => Promise<void>} onShow */
  constructor(onShow) {
    this.#onShow = onShow;
  }

  /**
   * A review takes seconds, so it waits to be asked for, and is kept once it is finished.
   * @param {Viewpoint} viewpoint
   * @param {boolean} isOver
   * @param {AbortSignal} signal
   */
  offer(viewpoint, isOver, signal) {
    const finished = replaying.value.reviews.bySeat[keyOf(viewpoint)]?.[language];
    this.#offered = isOver && !finished ? { viewpoint, signal } : undefined;
    if (finished) {
      this.#draw(finished);
      return;
    }
    const start = () => {
      focus(this.#content);
      return this.review();
    };
    redraw(
      this.#content,
      isOver
        ? button(
            { "data-key": "review", class: "primary" },
            start,
            t("이 자리의 수 살펴보기", "Review this seat's choices"),
          )
        : h("p", {}, t("끝난 판만 살펴볼 수 있습니다.", "Only a finished round can be reviewed.")),
    );
  }

  async review() {
    if (this.#offered) {
      const working = t("한 수씩 따져 보는 중입니다…", "Weighing each choice…");
      const bar = h("progress", { "aria-label": working });
      redraw(this.#content, h("p", { class: "thinking" }, working), bar);
      const { viewpoint, signal } = this.#offered;
      const reviewed = await ask("review", viewpoint, signal, (done) => {
        bar.value = done;
      });
      this.#draw(reviewed[language]);
      await replaying.change(({ record, reviews }) =>
        record === viewpoint.text
          ? { reviews: { bySeat: { ...reviews.bySeat, [keyOf(viewpoint)]: reviewed } } }
          : undefined,
      );
    }
  }

  /** @param {Review} review */
  #draw({ choices, mistakes }) {
    const found =
      mistakes.length === 0
        ? t("뚜렷한 실수는 없습니다.", "None was a clear mistake.")
        : t("손해가 큰 수부터 보여 드립니다.", "These cost the most.");
    const summary = t(
      `그 자리에서 보이던 패만으로 선택 ${choices}번을 따져 보았습니다. ${found}`,
      `Choices weighed, from what the seat could see: ${choices}. ${found}`,
    );
    redraw(
      this.#content,
      h("p", { class: "verdict" }, summary),
      mistakes.map((each) => this.#mistake(each)),
    );
  }

  /** @param {Mistake} mistake */
  #mistake(mistake) {
    const show = () => {
      scrollTo(0, 0);
      return this.#onShow(mistake);
    };
    return button(
      { "data-key": `mistake ${mistake.at}`, class: "mistake" },
      show,
      h(
        "strong",
        {},
        t(`${mistake.at + 1}수: ${mistake.cost}점 손해`, `Move ${mistake.at + 1} cost ${mistake.cost} points`),
      ),
      h("span", {}, h("small", {}, t("실제", "Made")), pictured(mistake.made)),
      h("span", {}, h("small", {}, t("추천", "Better")), pictured(mistake.best)),
      mistake.best.why && h("p", {}, illustrated(mistake.best.why)),
      mistake.best.odds && h("p", {}, mistake.best.odds),
    );
  }
}
