// What scores.
/** @import { Lesson } from "../types.js" */
import { row } from "../cards.js";
import { ask } from "../engine.js";
import { t } from "../language.js";
import { lesson, term, topic } from "./layout.js";

/** @returns {[hangul: string, english: string, pile: string, text: string][]} */
const examples = () => [
  ["삼광", "Samgwang", "1G 3G 8G", t("비광이 없는 광 석 장입니다.", "Any three gwang, without the umbrella.")],
  ["비삼광", "Bisamgwang", "1G 8G 12G", t("비광이 낀 광 석 장입니다.", "Three gwang, with the umbrella among them.")],
  ["사광", "Sagwang", "1G 3G 11G 12G", t("광 넉 장입니다.", "Any four gwang.")],
  ["오광", "Ogwang", "1G 3G 8G 11G 12G", t("광 다섯 장을 모두 모았습니다.", "All five gwang.")],
  [
    "고도리",
    "Godori",
    "2Y 4Y 8Y",
    t(
      "새 다섯 마리입니다. 12월의 제비는 끼지 못합니다.",
      "Five birds on three cards. The swallow of the twelfth month is not one of them.",
    ),
  ],
  ["홍단", "Hongdan", "1T 2T 3T", t("글씨가 있는 붉은 띠 석 장입니다.", "The three red tti with writing.")],
  ["청단", "Cheongdan", "6T 9T 10T", t("푸른 띠 석 장입니다.", "The three blue tti.")],
  [
    "초단",
    "Chodan",
    "4T 5T 7T",
    t(
      "글씨가 없는 붉은 띠 석 장입니다. 12월의 띠는 끼지 못합니다.",
      "Three plain red tti. The tti of the twelfth month is not one of them.",
    ),
  ],
  [
    "열끗",
    "Yeolkkeut",
    "2Y 5Y 6Y 7Y 10Y",
    t("다섯 장부터, 한 장마다 점수가 오릅니다.", "The fifth yeolkkeut scores, and so does each one after it."),
  ],
  [
    "띠",
    "Tti",
    "1T 2T 4T 6T 12T",
    t("다섯 장부터, 한 장마다 점수가 오릅니다.", "The fifth tti scores, and so does each one after it."),
  ],
  [
    "피",
    "Pi",
    "1P 2P 3P 5P 6P 8P 9P 10P 11S",
    t(
      "열 장부터, 한 장마다 점수가 오릅니다. 쌍피는 두 장으로 셉니다.",
      "The tenth pi scores, and so does each one after it. A ssangpi counts as two.",
    ),
  ],
];

/** @type {Lesson} */
export async function sets(signal) {
  const topics = examples().map(async ([hangul, english, pile, text]) =>
    topic(term(hangul, english), (await ask("score", { pile }, signal)).points, text, row(pile.split(" "))),
  );
  const lineOf = async (/** @type {string} */ preset) =>
    (await ask("settings", { preset }, signal)).settings.find((each) => each.name === "line")?.value ?? "";
  const [two, three, ...drawn] = await Promise.all([lineOf("matgo"), lineOf("gostop"), ...topics]);
  const introduction = t(
    `맞고는 ${two}점, 고스톱은 ${three}점이 나면 고나 스톱을 고릅니다. 스톱하면 그대로 이깁니다. 고를 하면 더 크게 이길 수 있지만, 점수를 더 내기 전에 상대가 먼저 날 수도 있습니다.`,
    `When your pile reaches ${two} points in Matgo, or ${three} in Go-Stop, you choose. Stop wins the round at once. Go plays on for a bigger win, but somebody else may win before you score again.`,
  );
  return lesson(introduction, drawn, "counted");
}
