package io.github.hwatu.text;

import io.github.hwatu.game.Kind;

/** The Korean for each of the games' terms. English uses the romanized id. */
final class Terms {
    private Terms() {}

    static String name(Kind kind, Voice voice) {
        return voice.korean() ? korean(kind) : kind.id().replace('-', ' ');
    }

    /** Constants of different enums that share an id share a word. */
    private static String korean(Kind kind) {
        return switch (kind.id()) {
            case "samgwang" -> "삼광";
            case "bisamgwang" -> "비삼광";
            case "sagwang" -> "사광";
            case "ogwang" -> "오광";
            case "yeolkkeut" -> "열끗";
            case "godori" -> "고도리";
            case "tti" -> "띠";
            case "hongdan" -> "홍단";
            case "cheongdan" -> "청단";
            case "chodan" -> "초단";
            case "pi" -> "피";
            case "ssangpi" -> "쌍피";
            case "counted" -> "센 점수";
            case "chongtong" -> "총통";
            case "samppeok" -> "삼뻑";
            case "go" -> "고";
            case "stop" -> "스톱";
            case "shake" -> "흔들기";
            case "bomb", "poktan" -> "폭탄";
            case "meongtta" -> "멍따";
            case "meongbak" -> "멍박";
            case "pibak" -> "피박";
            case "gwangbak" -> "광박";
            case "nagari" -> "나가리";
            case "host" -> "판의 배수";
            case "gobak" -> "고박";
            case "empty-pile" -> "면제";
            case "redeal" -> "다시 돌리기";
            case "jjok" -> "쪽";
            case "ttadak" -> "따닥";
            case "ppeok" -> "뻑";
            case "ssaksseuri" -> "싹쓸이";
            case "ppeok-taken" -> "뻑 먹기";
            case "jappeok" -> "자뻑";
            case "dealt-three" -> "바닥 석 장";
            case "playon" -> "계속";
            case "joker" -> "조커";
            case "play" -> "내기";
            case "flip" -> "뒤집기";
            case "take" -> "가져오기";
            case "join" -> "치기";
            case "fold" -> "죽기";
            case "draw" -> "뽑기";
            case "discard" -> "버리기";
            case "withdraw" -> "바가지 취소";
            case "show" -> "패 보이기";
            case "ppong" -> "뽕";
            case "bagaji" -> "바가지";
            case "combination" -> "족보";
            case "failed-stop" -> "스톱 실패";
            case "exhausted" -> "더미 소진";
            case "triple" -> "석 장";
            case "four-and-pair" -> "넉 장과 두 장";
            case "two-triples" -> "또이또이";
            case "three-pairs" -> "또이또이또이";
            case "straight" -> "스트레이트";
            case "low-hand" -> "낮은 패";
            case "high-hand" -> "높은 패";
            case "out" -> "났음";
            case "hand-sum" -> "손패 합";
            case "win" -> "승";
            case "sale" -> "광팔기";
            default -> kind.id();
        };
    }
}
