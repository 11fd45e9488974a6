// The fields of a round of 뽕: each player's score, and who took the 바가지. The library gives what those are worth.
/** @import { PpongScores } from "../types.js" */
/** @import { Entry } from "./draft.js" */
/** @import { ChangeEntry } from "./form.js" */
import { button, h, menu, textField } from "../dom.js";
import { t } from "../language.js";
import { people } from "./people.js";

/**
 * A minus goes first, wherever the caret stood when the digits were typed.
 * @param {string} typed
 */
function signFirst(typed) {
  const text = typed.normalize("NFKC").replaceAll(/[\s+]/g, "");
  return /^\d*[-−]\d*$/.test(text) && /^[-−]|[-−]$/.test(text) ? `-${text.replace(/[-−]/, "")}` : text;
}

/**
 * @param {Entry} entry
 * @param {string[]} players
 * @param {PpongScores} ppong
 * @param {ChangeEntry} change
 */
export function scoreFields(entry, players, { bagaji, combinations }, change) {
  /** @type {[string, string][]} */
  const hands = [
    ["", t("족보", "Hand")],
    ...combinations.map(({ name, points }) => /** @type {[string, string]} */ ([points, `${name}: ${points}`])),
  ];
  const row = (/** @type {string} */ name) => {
    const score = entry.scores[name] ?? "";
    const set = (/** @type {string} */ text) => change(({ scores }) => ({ scores: { ...scores, [name]: text } }));
    // A phone's number pad may have no minus, so that has a button.
    const flip = () => set(score.startsWith("-") ? score.slice(1) : `-${score}`);
    return h(
      "div",
      { class: "signed" },
      textField(`score ${name}`, name, score, (typed) => set(signFirst(typed)), { inputmode: "numeric" }),
      button({ "data-key": `sign ${name}`, "aria-label": t("부호 바꾸기", "Change the sign") }, flip, "±"),
      menu(
        `hand ${name}`,
        h("span", { class: "unseen" }, t(`${name}의 족보`, `${name}'s combination`)),
        hands,
        "",
        (points) => set(points || score),
      ),
    );
  };
  return [
    ...players.map(row),
    people("bagaji", t(`바가지 +${bagaji}`, `Bagaji +${bagaji}`), players, [entry.player], (name, isOn) =>
      change({ player: isOn ? name : "" }),
    ),
  ];
}
