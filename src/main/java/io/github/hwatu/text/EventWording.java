package io.github.hwatu.text;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.internal.Text;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongResult;
import java.util.List;

/** Events and results as one line each. The Korean puts a colon after a name, so that no particle has to fit it. */
final class EventWording {
    private final Voice voice;

    EventWording(Voice voice) {
        this.voice = voice;
    }

    String of(GoStopEvent event) {
        String cards = cards(event.cards().toList(), event.count());
        return switch (event.kind()) {
            case DEALT -> by(event.seat(), cards + " 받음", "is dealt " + cards);
            case FLOOR_DEALT -> voice.say("바닥에 깔린 패: ", "Dealt to the floor: ") + cards;
            // Four may be a 총통 that wins at once, which doubles nothing.
            case SHOWN ->
                event.count() == 3
                        ? by(
                                event.seat(),
                                "흔들기! " + cards + " 보여 줌. 이기면 두 배",
                                "shakes, and shows " + cards + ": a win will count double")
                        : by(event.seat(), "같은 달 넉 장 " + cards + " 보여 줌", "shows a whole month: " + cards);
            case JOKER_PLAYED -> by(event.seat(), "조커 " + cards + " 냄", "plays the joker " + cards);
            case DREW -> by(event.seat(), cards + " 뽑음", "draws " + cards);
            case PLAYED -> by(event.seat(), cards + " 냄", "plays " + cards);
            case FLIP_ONLY -> by(event.seat(), "패를 내지 않고 뒤집기만 함", "plays no card, and only flips");
            case FLIPPED -> by(event.seat(), cards + " 뒤집음", "flips " + cards);
            case CAPTURED -> by(event.seat(), cards + " 가져감", "takes " + cards);
            case BURIED -> voice.say("뻑에 묻힌 조커: ", "Buried in the ppeok: ") + cards;
            case MOMENT -> moment(event.moment().get());
            case OPENING_BONUS ->
                by(
                        event.seat(),
                        "첫 차례 보너스로 상대마다 " + event.points() + "점 받음",
                        "earns an opening bonus of " + event.points() + " from each opponent");
            case PI_PAID ->
                event.count() == 0
                        ? by(event.seat(), "줄 피가 없음", "has no pi to give")
                        : by(
                                event.seat(),
                                voice.who(event.toSeat()) + "에게 피 " + cards + " 줌",
                                "gives " + cards + " to " + voice.who(event.toSeat()));
            case GO ->
                by(
                        event.seat(),
                        event.points() + "점에서 고!",
                        "calls go at " + voice.points(event.points()) + ", and plays on for more");
            case STOP -> by(event.seat(), event.points() + "점에서 스톱!", "calls stop at " + voice.points(event.points()));
            case ASKED -> asked(event, cards);
            case ENDED -> of(event.result().get());
        };
    }

    private String asked(GoStopEvent event, String cards) {
        return switch (event.question().get()) {
            case CHONGTONG -> by(event.seat(), "총통으로 끝낼지, 계속할지 고를 차례", "may win by chongtong, or play on");
            case TURN -> by(event.seat(), "칠 차례", "is to play");
            case TAKE -> by(event.seat(), cards + " 중에서 고를 차례", "must choose one of " + cards);
            case GO_OR_STOP ->
                by(event.seat(), event.points() + "점. 고? 스톱?", "has " + voice.points(event.points()) + ": go or stop?");
        };
    }

    private String moment(Moment moment) {
        String name = Terms.name(moment, voice);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1) + "! "
                + switch (moment) {
                    case JJOK -> voice.say("방금 낸 패를 뒤집은 패로 먹었습니다", "The flip takes the card just played");
                    case TTADAK ->
                        voice.say("낸 패와 뒤집은 패로 같은 달 넉 장을 다 먹었습니다", "The play and the flip take all four of a month");
                    case PPEOK ->
                        voice.say(
                                "같은 달 석 장이 바닥에 묶입니다. 세 번 하면 이깁니다",
                                "Three of a month stay on the floor; a third ppeok wins");
                    case SSAKSSEURI -> voice.say("바닥의 패를 모두 먹었습니다", "The floor is swept clean");
                    case PPEOK_TAKEN ->
                        voice.say("남이 낸 뻑을 넉 장째 패로 가져갑니다", "The fourth card takes another player's stack");
                    case JAPPEOK -> voice.say("자기가 낸 뻑을 넉 장째 패로 가져갑니다", "The fourth card takes the player's own stack");
                    case POKTAN -> voice.say("같은 달 넉 장을 한꺼번에 먹었습니다", "A bomb takes a whole month at once");
                    case DEALT_THREE ->
                        voice.say("처음부터 깔려 있던 석 장을 가져갑니다", "The fourth card takes three that were dealt to the floor");
                };
    }

    String of(PpongEvent event) {
        String cards = cards(event.cards(), event.count());
        return switch (event.kind()) {
            case DEALT -> by(event.seat(), cards + " 받음", "is dealt " + cards);
            case UPTURNED -> voice.say("처음 뒤집은 패: ", "Turned up: ") + cards;
            case DREW -> by(event.seat(), cards + " 뽑음", "draws " + cards);
            case DISCARDED -> by(event.seat(), cards + " 버림", "discards " + cards);
            case CLAIMED -> by(event.seat(), "뽕! 버려진 " + cards + " 가져감", "calls ppong, and claims " + cards);
            case LAID -> by(event.seat(), cards + " 내려놓음", "lays down " + cards);
            case BAGAJI_DECLARED ->
                by(
                        event.seat(),
                        "바가지! 기다리는 달을 버리면 벌점을 받습니다",
                        "declares bagaji: discarding the awaited month costs extra");
            case BAGAJI_WITHDRAWN -> by(event.seat(), "바가지 취소", "withdraws the bagaji");
            case BAGAJI_LAPSED -> by(event.seat(), "바가지 풀림", "no longer has a bagaji");
            case SHOWN -> by(event.seat(), "족보 " + cards + " 보여 줌", "shows the combination " + cards);
            case STOP -> by(event.seat(), "스톱! 손패 합을 견줍니다", "calls stop: the hand sums are compared");
            case ASKED ->
                event.question().get() == PpongQuestion.DRAW
                        ? by(event.seat(), "뽑을 차례", "is to draw")
                        : by(event.seat(), "버릴 차례", "is to discard");
            case ENDED -> of(event.result().get());
        };
    }

    String of(GwangpalgiEvent event) {
        String cards = cards(event.cards().toList(), event.count());
        return switch (event.kind()) {
            case DEALT -> by(event.seat(), cards + " 받음", "is dealt " + cards);
            case ASKED -> by(event.seat(), "칠지 죽을지 고를 차례", "is to join or fold");
            case JOINED -> by(event.seat(), "침", "joins");
            case FOLDED -> by(event.seat(), "죽음", "folds");
            case SOLD ->
                event.count() == 0
                        ? by(event.seat(), "팔 광이 없음", "has nothing to sell")
                        : by(event.seat(), "광 " + cards + " 팖", "sells " + cards);
            case PLAY ->
                new EventWording(new Voice(voice.korean(), Rounds.map(event.playing(), voice::who)))
                        .of(event.play().get());
        };
    }

    String of(Result result) {
        List<Long> figures = result.figures();
        boolean scores = result instanceof PpongResult;
        List<String> parts = Rounds.bySeat(
                figures.size(),
                seat -> voice.who(seat) + " "
                        + (scores ? Voice.number(figures.get(seat)) : Voice.signed(figures.get(seat))));
        return voice.say("판 끝 (", "Round over (") + Terms.name(result.kind(), voice) + "): " + String.join(", ", parts);
    }

    private String cards(List<Card> cards, int count) {
        return cards.isEmpty() ? voice.say(count + "장", count == 1 ? "a card" : count + " cards") : Text.spaced(cards);
    }

    private String by(int seat, String korean, String english) {
        return voice.who(seat) + voice.say(": " + korean, " " + english);
    }
}
