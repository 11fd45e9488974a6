// Learn: the deck and the rules, in pictures. The words are here, and every figure is worked out by the library.
/** @import { Lesson, Screen } from "../types.js" */
import { redraw, segments } from "../dom.js";
import { latestOnly } from "../engine.js";
import { t } from "../language.js";
import { baks } from "./baks.js";
import { kinds, months } from "./deck.js";
import { moments } from "./moments.js";
import { ppong } from "./ppong.js";
import { sets } from "./sets.js";

/** @returns {{id: string, name: string, lesson: Lesson}[]} */
const chapters = () => [
  { id: "months", name: t("월별", "Months"), lesson: months },
  { id: "kinds", name: t("종류", "Kinds"), lesson: kinds },
  { id: "turn", name: t("치는 법", "A turn"), lesson: moments },
  { id: "sets", name: t("점수", "Sets"), lesson: sets },
  { id: "bak", name: t("박", "Bak"), lesson: baks },
  { id: "ppong", name: t("뽕", "Ppong"), lesson: ppong },
];

/** @type {Screen} */
export async function learn(main, signal, query) {
  const latest = latestOnly(signal);
  const open = async (/** @type {string} */ wanted) => {
    const { id, lesson } = chapters().find((each) => each.id === wanted) ?? { id: "months", lesson: months };
    const content = await lesson(latest());
    history.replaceState(null, "", `#learn?${id}`);
    redraw(
      main,
      segments(
        "chapter",
        t("차례", "Chapters"),
        chapters().map((each) => [each.id, each.name]),
        id,
        open,
      ),
      content,
    );
  };
  await open(query);
}
