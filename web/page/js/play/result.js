// The sheet that comes up when a round is over.
/** @import { Frame, Outcome } from "../types.js" */
import { button, h } from "../dom.js";
import { download } from "../hand-out.js";
import { t } from "../language.js";
import { replaying, withRecord } from "../replay/replaying.js";
import { largeFigure } from "../table/figure.js";
import { outcomePanel } from "../table/outcome.js";
import { card } from "../cards.js";
import { chime } from "../table/sound.js";

/**
 * @param {Frame} frame
 * @param {Outcome} outcome
 */
function title({ scene, places }, { winner, kind }) {
  const place = places?.[scene.viewer];
  if (place !== undefined) {
    return place === "1"
      ? t("1등입니다!", "You win the match!")
      : t(`${place}등으로 마쳤습니다`, `You finish in place ${place}`);
  }
  if (winner === undefined) {
    return scene.game === "ppong" ? t("판이 끝났습니다", "The round is over") : kind;
  }
  if (scene.seats[scene.viewer]?.score === undefined) {
    return t("판이 끝났습니다", "The round is over");
  }
  return winner === scene.viewer ? t("이겼습니다!", "You win!") : t("졌습니다", "You lose this one");
}

/**
 * @param {Frame} frame
 * @param {Outcome} outcome
 * @param {HTMLElement} onward the button or link that leads to the next round or game
 */
export function resultDialog(frame, outcome, onward) {
  const record = frame.record ?? "";
  const review = async () => {
    await replaying.change((now) => withRecord(now, record));
    location.hash = "#replay?coach";
  };
  const hasWon = outcome.winner === frame.scene.viewer || frame.places?.[frame.scene.viewer] === "1";
  const coins = frame.payout?.coins[frame.scene.viewer];
  const dialog = h("dialog", {
    "aria-labelledby": "result-title",
    "data-won": hasWon,
  });
  onward.autofocus = true;
  if (hasWon) {
    chime("win");
    dialog.append(
      h(
        "div",
        { class: "shower", "aria-hidden": "true" },
        ["1G", "2Y", "3G", "6Y", "8G", "10Y", "11G"].map((code) => card(code)),
      ),
    );
  }
  dialog.append(
    h(
      "h2",
      { id: "result-title" },
      title(frame, outcome),
      " ",
      coins && coins !== "0" && largeFigure("b", coins),
      outcome.headline !== title(frame, outcome) && h("small", {}, outcome.headline),
    ),
    h(
      "div",
      { class: "scroll", tabindex: 0, role: "group", "aria-label": t("결과", "Result") },
      outcomePanel(outcome, frame),
    ),
    h(
      "div",
      { class: "actions" },
      onward,
      button({ "data-key": "review" }, review, t("복기하기", "Review")),
      button(
        { "data-key": "save-record" },
        () => {
          download("hwatu-round.txt", record);
        },
        t("기록 저장", "Save"),
      ),
      button(
        { "data-key": "see-table" },
        () => {
          dialog.close();
        },
        t("판 보기", "See the table"),
      ),
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
  });
  return dialog;
}
