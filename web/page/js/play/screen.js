// Play: goes on with the stored game, or sets up a new one.
/** @import { Screen } from "../types.js" */
import { button } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { download } from "../hand-out.js";
import { t } from "../language.js";
import { closeMessage, notify } from "../notice.js";
import { games, sittingOf, written } from "./games.js";
import { Match } from "./match.js";
import { setUp } from "./setup.js";

/** @type {Screen} */
export async function play(main, signal, query) {
  const stored = games.value.game;
  const frame = stored ? await orRefusal(ask("resume", sittingOf(stored), signal)) : undefined;
  if (frame instanceof Refusal) {
    const keep = () => {
      download("hwatu-broken-game.txt", sittingOf(stored).match || stored);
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
    await new Match(main, stored, frame, signal).begin();
    return;
  }
  const choosing = latestOnly(signal);
  await setUp(main, frame !== undefined && !(frame instanceof Refusal), choosing(), async (terms, first) => {
    const game = written({ ...terms, match: first.match, passes: first.passes });
    choosing();
    closeMessage();
    await games.change((now) => ({ game, earlier: now.game || now.earlier }));
    signal.throwIfAborted();
    history.replaceState(null, "", "#play");
    await new Match(main, game, first, signal).begin();
  });
}
