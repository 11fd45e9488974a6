// A turn, and the moments that it can have.
/** @import { Calls, Lesson } from "../types.js" */
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { t } from "../language.js";
import { captioned, lesson, term, topic } from "./layout.js";

/** @typedef {Calls["capture"][0] & {title: [string, string], played: string, text: string}} Example */

/** @returns {Example[]} */
const examples = () => [
  {
    title: ["먹기", "A match"],
    floor: "1P 5T",
    move: "play 1G",
    played: "1G",
    flip: "7P",
    text: t(
      "낸 패와 같은 월이 바닥에 있으면 두 장을 가져옵니다. 짝이 없는 패는 바닥에 남습니다.",
      "Your card takes the floor card of its month. A card that matches nothing stays on the floor.",
    ),
  },
  {
    title: ["쪽", "Jjok"],
    floor: "5T",
    move: "play 3P",
    played: "3P",
    flip: "3G",
    text: t(
      "짝이 없어 그냥 낸 패를, 뒤집은 패가 먹었습니다.",
      "Your card matched nothing, and then the flip matched your card.",
    ),
  },
  {
    title: ["따닥", "Ttadak"],
    floor: "5T 6P 6Q",
    move: "play 6Y 6P",
    played: "6Y",
    flip: "6T",
    text: t(
      "바닥의 두 장을 낸 패와 뒤집은 패로 모두 먹었습니다.",
      "The floor had two of a month, and your card and the flip were the other two.",
    ),
  },
  {
    title: ["뻑", "Ppeok"],
    floor: "5T 8P",
    move: "play 8G",
    played: "8G",
    flip: "8Y",
    text: t(
      "먹으려는데 뒤집은 패도 같은 월이면, 석 장이 모두 바닥에 묶입니다. 한 판에 세 번 싸면 바로 이깁니다.",
      "You matched a card, but the flip was of that month too, so all three are stuck on the floor. A third ppeok in a round wins it.",
    ),
  },
  {
    title: ["뻑 먹기", "Taking a ppeok"],
    floor: "8G 8Y 8P",
    ppeokOf: "1",
    move: "play 8Q",
    played: "8Q",
    flip: "7P",
    text: t(
      "남은 한 장으로 묶인 석 장을 한꺼번에 가져옵니다.",
      "The month's last card takes the three that somebody left.",
    ),
  },
  {
    title: ["자뻑", "Jappeok"],
    floor: "8G 8Y 8P",
    ppeokOf: "0",
    move: "play 8Q",
    played: "8Q",
    flip: "7P",
    text: t("내가 싼 뻑을 내가 먹었습니다.", "You take the ppeok that you left yourself."),
  },
  {
    title: ["싹쓸이", "Ssaksseuri, the sweep"],
    floor: "2P 10T",
    move: "play 2Y",
    played: "2Y",
    flip: "10Y",
    text: t("바닥에 한 장도 남기지 않았습니다.", "Your turn leaves the floor empty."),
  },
  {
    title: ["폭탄", "Poktan, the bomb"],
    floor: "5T 11Q",
    move: "bomb 11",
    played: "11G 11S 11P",
    flip: "7P",
    text: t(
      "손에 든 석 장을 한꺼번에 냅니다. 그 뒤 두 번은 패를 내지 않고 뒤집기만 해도 됩니다. 이기면 점수도 커집니다.",
      "You play three of a month on the fourth. On two later turns you may just flip, and if you win, the bill is larger.",
    ),
  },
];

/**
 * @param {Example} example
 * @param {AbortSignal} signal
 */
async function worked({ title, text, played, ...turn }, signal) {
  const { taken, piOwed } = await ask("capture", turn, signal);
  return topic(
    term(...title),
    piOwed > 0 ? t(`상대마다 피 ${piOwed}장`, `${piOwed} pi from each`) : "",
    text,
    captioned(t("바닥", "floor"), turn.floor),
    captioned(t("냄", "play"), played),
    captioned(t("뒤집음", "flip"), turn.flip),
    h("span", { class: "arrow", "aria-hidden": "true" }, "→"),
    captioned(taken.length > 0 ? t("가져옴", "take") : t("없음", "nothing"), taken.join(" ")),
  );
}

/** @type {Lesson} */
export async function moments(signal) {
  const inHand = t("손패", "hand");
  const shake = topic(
    term("흔들기", "Heundeulgi, the shake"),
    "",
    t(
      "같은 월 석 장을 보여 주고 그중 한 장을 냅니다. 패를 들키는 대신, 이기면 점수가 커집니다.",
      "You show three of a month, and play one. The others know what you hold, but if you win, the bill is larger.",
    ),
    captioned(inHand, "9Y 9T 9P"),
  );
  const four = topic(
    term("총통", "Chongtong"),
    "",
    t(
      "처음 받은 패에 같은 월 넉 장이 있으면, 치지 않고 바로 이길 수 있습니다.",
      "If you are dealt a whole month, you may win at once.",
    ),
    captioned(inHand, "4Y 4T 4P 4Q"),
  );
  const introduction = t(
    "차례가 오면 손에서 한 장을 내고, 더미에서 한 장을 뒤집습니다. 두 장 모두 바닥에서 같은 월의 패를 먹습니다. 운이 좋은 차례에는 상대의 피도 가져옵니다.",
    "On your turn you play a card from your hand, and then flip one from the stock. Each takes a floor card of its month. Some lucky moments also take pi from your opponents' piles.",
  );
  return lesson(introduction, [...(await Promise.all(examples().map((each) => worked(each, signal)))), shake, four]);
}
