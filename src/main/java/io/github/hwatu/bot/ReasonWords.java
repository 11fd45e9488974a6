package io.github.hwatu.bot;

import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.text.Wording;
import io.github.hwatu.text.words.Voice;

/**
 * A {@link MoveReason} in both languages. No Korean particle follows a card, so a screen may put a name in place of its
 * code.
 */
final class ReasonWords {
    private ReasonWords() {}

    static String of(MoveReason reason, Wording wording) {
        Voice voice = new Voice(
                wording.isKorean(), wording.names(), wording.addressed().orElse(Round.NO_SEAT));
        String cards = reason.cards().toString();
        String points = voice.points(reason.points());
        String seat = reason.seat().isPresent() ? voice.whom(reason.seat().getAsInt()) : "";
        String set = reason.set()
                .map(named -> voice.say(named.koreanName(), named.romanizedName()))
                .orElse(reason.ownSet().map(OwnSet::name).orElse(""));
        String bak = reason.bak().map(wording::name).orElse("");
        return switch (reason.kind()) {
            case TAKES -> voice.say(cards + " 먹음", "takes " + cards);
            case SCORES -> voice.say(points + " 늘어남", "adds " + points);
            case COMPLETES_SET -> voice.say(set + " 완성", "completes " + set);
            case NEARS_SET -> voice.say(set + "까지 " + cards + " 남음", "brings " + set + " within " + cards);
            case KILLS_SET -> voice.say(seat + "의 " + set + " 깨뜨림", "kills " + set + " for " + seat);
            case ESCAPES_BAK -> voice.say(bak + " 면함", "escapes " + bak);
            case TAKES_MISSION_CARDS -> voice.say("미션 패 " + cards + " 얻음", "gains " + cards + " for the mission");
            case DOUBLES -> voice.say("이기면 두 배", "doubles a win");
            case SAFE_DISCARD -> voice.say("남이 먹을 수 없는 패", "leaves a card that nobody else can take");
            case RISKS_CARD ->
                voice.say(
                        cards + " 가운데 한 장이 나오면 먹힘",
                        "leaves a card for " + (reason.cards().size() > 1 ? "any of " : "") + cards + " to take");
            case RISKS_SET -> voice.say(seat + "에게 " + set + " 내줄 위험", "could give " + seat + " " + set);
            case WINS -> voice.say(points + " 받음", "wins " + points);
            case REACHES_CAP -> voice.say("더 쳐도 더 받을 수 없음", "takes all that can be paid");
            case PASSES_UP_WIN -> voice.say("지금 받을 " + points + " 포기", "passes up " + points + " now");
            case RISKS_GOBAK -> voice.say("남이 나면 고박", "risks gobak if another seat wins");
        };
    }
}
