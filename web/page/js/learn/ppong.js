// The other game.
/** @import { Lesson } from "../types.js" */
import { ask } from "../engine.js";
import { t } from "../language.js";
import { captioned, lesson, term, topic } from "./layout.js";
import { ruleOf } from "../house-rules.js";

/** @returns {[hangul: string, english: string, hand: string, text: string][]} */
const hands = () => [
  [
    "손패의 합",
    "The hand sum",
    "3G 3T 3P 4Y 5P",
    t(
      "판이 끝나면 남은 패의 월을 더합니다. 같은 월 석 장은 세지 않습니다.",
      "When a round ends, you score the sum of your months. Three of a month count for nothing.",
    ),
  ],
  [
    "또이또이",
    "Two triples",
    "3G 3T 3P 4Y 4T 4P",
    t(
      "패를 가져온 뒤 손패 전체가 족보이면, 보여 주고 판을 끝낼 수 있습니다.",
      "If your whole hand is a combination after you draw, you may show it and end the round.",
    ),
  ],
  [
    "또이또이또이",
    "Three pairs",
    "3G 3P 5Y 5P 8G 8P",
    t("같은 월 두 장씩 세 쌍입니다.", "This combination is three pairs."),
  ],
  [
    "스트레이트",
    "A straight",
    "1G 2Y 3T 4P 5Y 6T",
    t("이어진 여섯 달입니다. 그 합만큼 점수를 뺍니다.", "Six months in a row take their sum off your score."),
  ],
  [
    "넉 장과 한 쌍",
    "Four and a pair",
    "4Y 4T 4P 4Q 6Y 6P",
    t("가장 좋은 족보입니다.", "This is the best hand of all."),
  ],
];

/** @type {Lesson} */
export async function ppong(signal) {
  const rules = await ask("settings", { preset: "ppong", players: "4" }, signal);
  const [bagaji = "", limit = "", failed = ""] = ["bagaji-penalty", "stop-limit", "failed-stop-penalty"].map((name) =>
    ruleOf(rules, name),
  );
  const inHand = t("손패", "hand");
  const calls = [
    topic(
      term("뽕", "Ppong"),
      "",
      t(
        "누가 버린 패와 같은 월을 두 장 들고 있으면, 내 차례가 아니어도 그 두 장을 내려놓고 한 장을 더 버립니다.",
        "If you hold two of the month that somebody discards, you may lay them down, even out of turn, and discard once more.",
      ),
      captioned(t("버린 패", "discard"), "7Y"),
      captioned(inHand, "7T 7P"),
    ),
    topic(
      term("바가지", "Bagaji"),
      "",
      t(
        `뽕 한 번이면 손을 털 수 있을 때 선언합니다. 그 패를 버린 사람이 벌점 ${bagaji}점을 받습니다.`,
        `Declare it when one claim would take you out. Whoever then discards your month takes a penalty of ${bagaji}.`,
      ),
      captioned(inHand, "9Y 9P"),
    ),
    topic(
      term("스톱", "Stop"),
      "",
      t(
        `절반 넘게 뽕을 했고 손패의 합이 ${limit} 이하이면 판을 끝낼 수 있습니다. 내가 가장 낮지 않으면 벌점 ${failed}점을 받습니다.`,
        `With a sum of ${limit} or less, once most players have claimed, you may end the round. You take a penalty of ${failed} unless your sum is the lowest.`,
      ),
      captioned(inHand, "1P 2P"),
    ),
  ];
  const scored = hands().map(async ([hangul, english, hand, text]) =>
    topic(term(hangul, english), (await ask("hand", { hand }, signal)).points, text, captioned(inHand, hand)),
  );
  const introduction = t(
    "뽕에서는 패의 월만 봅니다. 다섯 장으로 시작해, 차례마다 한 장을 가져오고 한 장을 버립니다. 여러 판을 쳐서 점수가 가장 낮은 사람이 이깁니다.",
    "In Ppong a card is only its month. You start with five, and on each turn you draw one and discard one. The lowest total after the last round wins.",
  );
  return lesson(introduction, [...calls, ...(await Promise.all(scored))]);
}
