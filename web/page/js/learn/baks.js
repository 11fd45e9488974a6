// What multiplies a bill.
/** @import { Count, Lesson, TableRules } from "../types.js" */
import { linkTo } from "../count/link.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { t } from "../language.js";
import { captioned, lesson, term, topic } from "./layout.js";
import { inWords } from "../count/counts.js";
import { hasRule, ruleOf } from "../house-rules.js";

/** @typedef {{title: [string, string], factor: string, count: Count, text: string}} Example */

const WIN = { preset: "matgo", winner: "1T 2T 3T 2Y 4Y 8Y", loser1: "11G 5P 6P" };

/**
 * @param {TableRules} matgo
 * @param {TableRules} gostop
 * @returns {Example[]}
 */
const examples = (matgo, gostop) => [
  {
    title: ["피박", "Pibak"],
    factor: "pibak",
    count: { ...WIN, winner: "2Y 4Y 8Y 1P 2P 3P 4P 7P 11S 12S J1", loser1: "11G 5P 5Q 6P 6Q 8P 9P 10P" },
    text: t(
      `이긴 사람이 피로 점수를 냈는데, 진 사람의 피가 맞고에서는 ${ruleOf(matgo, "pibak-limit")}장, 고스톱에서는 ${ruleOf(gostop, "pibak-limit")}장 이하입니다.${hasRule(matgo, "pibak-spares-zero") ? " 피가 한 장도 없으면 면합니다." : ""}`,
      `The winner scored with pi, and the loser has at most ${ruleOf(matgo, "pibak-limit")} in Matgo, or ${ruleOf(gostop, "pibak-limit")} in Go-Stop.${hasRule(matgo, "pibak-spares-zero") ? " A loser with no pi at all is spared." : ""}`,
    ),
  },
  {
    title: ["광박", "Gwangbak"],
    factor: "gwangbak",
    count: { ...WIN, winner: "1G 3G 8G 2Y 4Y 8Y", loser1: "5T 5P 6P" },
    text: t(
      "이긴 사람이 광으로 점수를 냈는데, 진 사람은 광이 한 장도 없습니다.",
      "The winner scored with gwang, and the loser has none.",
    ),
  },
  {
    title: ["멍따", "Meongtta"],
    factor: "meongtta",
    count: { ...WIN, winner: "2Y 4Y 5Y 6Y 7Y 8Y 10Y" },
    text: t(
      `이긴 사람이 열끗을 ${ruleOf(matgo, "meongtta-from")}장 이상 모았습니다.`,
      `The winner has ${ruleOf(matgo, "meongtta-from")} yeolkkeut or more.`,
    ),
  },
  {
    title: ["고박", "Gobak"],
    factor: "gobak",
    count: { ...WIN, loser1: "1G 3G 8G 11G 6T 9T 10T", gobak: "0" },
    text: t("고를 불렀는데 상대가 먼저 났습니다.", "The loser had called go, and was overtaken."),
  },
  {
    title: ["독박", "Dokbak"],
    factor: "dokbak",
    count: { preset: "gostop", winner: "1T 2T 3T", loser1: "6T 9T 10T", loser2: "5P 6P", gobak: "0" },
    text: t(
      "셋이 칠 때의 고박입니다. 고를 부른 사람이 다른 사람의 몫까지 냅니다.",
      "This is gobak at a table of three: the loser who called go pays the other loser's share too.",
    ),
  },
  {
    title: ["쓰리고", "Three goes"],
    factor: "go",
    count: { ...WIN, winner: `${WIN.winner} 6T 9T 10T`, goes: "3" },
    text: t(
      "고를 부를 때마다 점수가 붙고, 세 번째부터는 곱절이 됩니다.",
      "Each go adds to the points, and from the third on each also multiplies them.",
    ),
  },
  {
    title: ["흔들기, 폭탄", "Shakes and bombs"],
    factor: "shake",
    count: { ...WIN, shakes: "1" },
    text: t(
      "이긴 사람이 흔들거나 폭탄을 했다면, 한 번마다 곱합니다.",
      "Each shake or bomb that the winner made multiplies the bill.",
    ),
  },
  {
    title: ["나가리", "Nagari"],
    factor: "nagari",
    count: { ...WIN, nagari: "1" },
    text: t(
      "아무도 나지 못한 판의 다음 판은 판이 커집니다.",
      "After a round that nobody won, the next win is worth more.",
    ),
  },
  {
    title: ["띠박", "Ttibak"],
    factor: "ttibak",
    count: { ...WIN, rules: "ttibak=on", winner: "1T 2T 3T 4T 5T 7T" },
    text: t(
      "하우스 룰입니다. 이긴 사람이 띠를 다섯 장 이상 모았는데, 진 사람은 한 장도 없습니다.",
      "Under this house rule, the winner has five tti or more, and the loser has none.",
    ),
  },
  {
    title: ["멍박", "Meongbak"],
    factor: "meongbak",
    count: { ...WIN, rules: "meongtta=meongbak", winner: "2Y 4Y 5Y 6Y 7Y 8Y 10Y" },
    text: t(
      "하우스 룰입니다. 열끗이 한 장도 없는 사람만 멍따를 씁니다.",
      "Under this house rule, meongtta falls only on a loser who has no yeolkkeut.",
    ),
  },
];

/**
 * @param {Example} example
 * @param {AbortSignal} signal
 */
async function worked({ title, factor, count, text }, signal) {
  const { receipt } = await ask("count", count, signal);
  const counted = await ask("piles", count, signal);
  const line = receipt.parts.flatMap((part) => part.rows).find((each) => each.id === factor);
  const section = topic(
    term(...title),
    line?.figure ?? "",
    text,
    captioned(`${t("이긴 사람", "winner")}: ${inWords(counted["winner"] ?? "")}`, count["winner"] ?? ""),
    captioned(`${t("진 사람", "loser")}: ${inWords(counted["loser1"] ?? "")}`, count["loser1"] ?? ""),
  );
  section.append(h("a", { href: linkTo(count) }, t(`계산 보기: ${receipt.total}`, `See this bill: ${receipt.total}`)));
  return section;
}

/** @type {Lesson} */
export async function baks(signal) {
  const introduction = t(
    "진 사람은 이긴 사람의 점수만큼 냅니다. 여기에 박을 쓰면 곱절이 되고, 여러 개가 겹치면 모두 곱합니다.",
    "Each loser pays the winner's points. A bak is a penalty that multiplies what one loser pays. Where several factors apply, they all multiply.",
  );
  const [matgo, gostop] = [
    await ask("settings", { preset: "matgo" }, signal),
    await ask("settings", { preset: "gostop" }, signal),
  ];
  return lesson(
    introduction,
    await Promise.all(examples(matgo, gostop).map((each) => worked(each, signal))),
    "counted",
  );
}
