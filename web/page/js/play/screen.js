// Play: goes on with the stored game, or sets up a new one.
/** @import { Screen } from "../types.js" */
import { button, download } from "../dom.js";
import { ask, orRefusal, Refusal } from "../engine.js";
import { t } from "../language.js";
import { notify } from "../notice.js";
import { load, loadFields, save } from "../store.js";
import { Match } from "./match.js";
import { setUp } from "./setup.js";

/** @type {Screen} */
export async function play(main, signal, query) {
  const stored = load("game");
  const { match = "", level = "", stake = "", purse = "", passes = "" } = loadFields("game");
  const frame = stored ? await orRefusal(ask("resume", { match, level, stake, purse, passes }, signal)) : undefined;
  if (frame instanceof Refusal) {
    const keep = () => {
      download("hwatu-broken-game.txt", match || stored);
    };
    notify(
      t(
        "저장된 게임을 열 수 없습니다. 새 게임을 시작할 때까지 지우지 않고 둡니다. ",
        "The stored game can't be opened. It is kept until you start a new one. ",
      ),
      frame.message,
      " ",
      button({ "data-key": "keep-broken" }, keep, t("파일로 저장", "Save it as a file")),
    );
  } else if (frame && query !== "new") {
    await new Match(main, { level, stake, purse }, frame, signal).begin();
    return;
  }
  await setUp(main, frame !== undefined && !(frame instanceof Refusal), signal, (terms, first) => {
    save("earlier-game", load("game") || load("earlier-game"));
    history.replaceState(null, "", "#play");
    return new Match(main, terms, first, signal).begin();
  });
}
