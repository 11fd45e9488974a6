package io.github.hwatu.text.games;

import static io.github.hwatu.text.words.Verb.to;

import io.github.hwatu.game.Result;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.text.words.Terms;
import io.github.hwatu.text.words.Verb;
import io.github.hwatu.text.words.Voice;

/** The events and results of 맞고 and 고스톱 as one line each. */
final class GoStopWords {
    private GoStopWords() {}

    static String event(Voice voice, GoStopEvent event) {
        int seat = event.seat();
        int points = event.points();
        String cards = voice.cards(event.cards().toList(), event.count());
        return switch (event.kind()) {
            case DEALT -> voice.does(seat, cards + " 받음", Verb.BE, "dealt " + cards);
            case FLOOR_DEALT -> voice.say("바닥에 깔린 패: ", "Dealt to the floor: ") + cards;
            case SHOWN -> shown(voice, event, cards);
            case JOKER_PLAYED -> voice.does(seat, "조커 " + cards + " 냄", to("play"), "the joker " + cards);
            case DREW -> voice.does(seat, cards + " 뽑음", to("draw"), cards);
            case PLAYED -> voice.does(seat, cards + " 냄", to("play"), cards);
            case FLIP_ONLY ->
                voice.does(seat, "패를 내지 않고 뒤집기만 함", to("play"), "no card, and only " + voice.form(seat, to("flip")));
            case FLIPPED -> voice.does(seat, cards + " 뒤집음", to("flip"), cards);
            case CAPTURED -> voice.does(seat, cards + " 가져감", to("take"), cards);
            case BURIED -> voice.say("뻑에 묻힌 조커: ", "Buried in the ppeok: ") + cards;
            case MOMENT -> moment(voice, event.moment().get());
            case OPENING_BONUS ->
                voice.does(
                        seat,
                        "첫 차례 보너스로 상대마다 " + points + "점 받음",
                        to("earn"),
                        "an opening bonus of " + points + " from each opponent");
            case PI_PAID -> paid(voice, event, cards);
            case GO ->
                voice.does(
                        seat,
                        points + "점에서 고!",
                        to("call"),
                        "go at " + voice.points(points) + ", and " + voice.form(seat, to("play")) + " on for more");
            case STOP -> voice.does(seat, points + "점에서 스톱!", to("call"), "stop at " + voice.points(points));
            case ASKED -> asked(voice, event, cards);
            case ENDED -> result(voice, event.result().get());
        };
    }

    static String result(Voice voice, Result result) {
        return voice.roundOver(result, Terms.GO_STOP, Voice::signed);
    }

    /** Four may be a 총통 that wins at once, which doubles nothing. */
    private static String shown(Voice voice, GoStopEvent event, String cards) {
        int seat = event.seat();
        if (event.count() == 4) {
            return voice.does(seat, "같은 달 넉 장 " + cards + " 보여 줌", to("show"), "a whole month: " + cards);
        }
        return voice.does(seat, "흔들기! " + cards + " 보여 줌. 이기면 두 배", to("shake"), "")
                + voice.say("", ", and " + voice.form(seat, to("show")) + " " + cards + ": a win will count double");
    }

    private static String paid(Voice voice, GoStopEvent event, String cards) {
        String payee = voice.whom(event.toSeat());
        return event.count() == 0
                ? voice.does(event.seat(), "줄 피가 없음", Verb.HAVE, "no pi to give")
                : voice.does(event.seat(), payee + "에게 피 " + cards + " 줌", to("give"), cards + " to " + payee);
    }

    private static String asked(Voice voice, GoStopEvent event, String cards) {
        int seat = event.seat();
        return switch (event.question().get()) {
            case CHONGTONG -> voice.does(seat, "총통으로 끝낼지, 계속할지 고를 차례", Verb.MAY, "win by chongtong, or play on");
            case TURN -> voice.does(seat, "칠 차례", Verb.BE, "to play");
            case TAKE -> voice.does(seat, cards + " 중에서 고를 차례", Verb.MUST, "choose one of " + cards);
            case GO_OR_STOP ->
                voice.does(
                        seat, event.points() + "점. 고? 스톱?", Verb.HAVE, voice.points(event.points()) + ": go or stop?");
        };
    }

    private static String moment(Voice voice, Moment moment) {
        String name = Terms.GO_STOP.name(moment, voice);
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
}
