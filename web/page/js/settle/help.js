// The lines that a sheet can have, by example. Together they are a sheet.
import { h } from "../dom.js";
import { t } from "../language.js";

/** @returns {[line: string, meaning: string][]} */
const lines = () => [
  [t("고스톱", "gostop"), t("게임: 맞고, 고스톱, 뽕", "The game: matgo, gostop or ppong")],
  [t("사람 엄마 아빠 이모", "players Mum Dad Aunt"), t("치는 사람", "Who plays")],
  [
    t("점당 100, 상한 5천", "stake 100, limit 5,000"),
    t("점당 금액과 한 판의 상한", "The coins for a point, and the most that one pays in a round"),
  ],
  [
    t("엄마 7점 2고, 아빠 피박", "Mum 7 points 2 go, Dad pibak"),
    t(
      "이긴 사람부터 적습니다. 고 점수는 알아서 더합니다",
      "A win. Name the winner first, and leave out the points for go",
    ),
  ],
  [
    t("이모 광3 피11, 엄마 피4, 아빠 광1 피8", "Aunt gwang 3 pi 11, Mum pi 4, Dad gwang 1 pi 8"),
    t("장수만 적으면 점수와 박을 계산합니다", "A win by counts, from which the points and each bak are worked out"),
  ],
  [t("나가리", "nagari"), t("아무도 나지 못한 판", "A round that nobody won")],
  [t("아빠 총통", "Dad chongtong"), t("총통이나 삼뻑", "A flat win: chongtong or samppeok")],
  [t("아빠 → 엄마 500", "Dad pays Mum 500"), t("새로 생긴 빚", "A new debt")],
  [t("아빠가 엄마에게 500원 줌", "Dad paid Mum 500"), t("이미 건넨 돈", "Money that has been handed over")],
  [
    t("엄마 +600 아빠 -300 이모 -300", "Mum +600 Dad -300 Aunt -300"),
    t("딴 돈과 잃은 돈으로 적은 판", "A round as each player's coins"),
  ],
];

export function help() {
  return h(
    "details",
    { class: "help" },
    h("summary", {}, t("적는 법", "How to write it")),
    h(
      "dl",
      {},
      lines().flatMap(([line, meaning]) => [h("dt", {}, line), h("dd", {}, meaning)]),
    ),
    h(
      "p",
      {},
      t(
        "뽕은 한 줄에 사람 순서대로 점수를 적습니다: 0 12 -21",
        "In ppong, a line has each player's score in turn: 0 12 -21",
      ),
    ),
    h(
      "p",
      {},
      t(
        "사람마다 칸을 나눈 표도 읽습니다. 맨 윗줄에 이름을 적은 표를 붙여 넣거나 CSV 파일을 여세요.",
        "A grid with a column for each player is read too. Paste it with the names in its top row, or open its CSV file.",
      ),
    ),
  );
}
