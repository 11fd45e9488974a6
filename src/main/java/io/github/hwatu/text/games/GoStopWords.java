package io.github.hwatu.text.games;

import static io.github.hwatu.text.words.Verb.to;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Result;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.text.words.Receipt;
import io.github.hwatu.text.words.Verb;
import io.github.hwatu.text.words.Voice;
import java.util.ArrayList;
import java.util.List;

/** The events and results of 맞고 and 고스톱 as one line each. */
public final class GoStopWords {
    private static final int MOST_SEATS = GoStopRules.goStop().players();

    private GoStopWords() {}

    static String event(Voice voice, GoStopEvent given) {
        GoStopEvent event = InternalPlayReaders.GO_STOP.isForTheHost(given) ? given.forSeat(voice.you()) : given;
        voice.requireNoMoreThan(MOST_SEATS);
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
            case CAPTURED -> voice.does(seat, cards + " 먹음", to("take"), cards);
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
            case GUKJIN_PLACED -> placed(voice, seat, event.placement().get());
            case PUSHED ->
                voice.does(
                        seat,
                        points + "점에서 밀기! 다음 판은 두 배",
                        Verb.PUSH,
                        "at " + voice.points(points) + ": the next win will count double");
            case SHODANG ->
                voice.does(
                        seat,
                        "쇼당! " + cards + " 보여 줌",
                        to("call"),
                        "shodang, and " + voice.form(seat, to("show")) + " " + cards);
            case ACCEPTED -> voice.does(seat, "쇼당을 받음", to("accept"), "the shodang");
            case REFUSED -> voice.does(seat, "쇼당을 거절함", to("refuse"), "the shodang");
            case FORFEITED -> voice.does(seat, "기권", to("forfeit"), "the round");
            case ASKED -> asked(voice, event, cards);
            case ENDED -> result(voice, event.result().get());
        };
    }

    static String result(Voice voice, Result result) {
        return voice.roundOver(result, Receipt.GLOSSARY, Voice::signed);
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

    private static String placed(Voice voice, int seat, GukjinPlacement placement) {
        return voice.does(
                seat,
                placement == GukjinPlacement.SSANGPI ? "국진을 쌍피로 씀" : "국진을 열끗으로 둠",
                to("place"),
                "gukjin as " + placement.id());
    }

    public static String cue(Voice voice, Cue cue) {
        int seat = cue.seat();
        String set = cue.ownSet()
                .map(OwnSet::name)
                .orElse(cue.set()
                        .map(item -> Receipt.GLOSSARY.name(item, voice))
                        .orElse(""));
        return switch (cue.kind()) {
            case SET_COMPLETED -> voice.does(seat, set + "!", Verb.HAVE, set + "!");
            case SET_THREATENED -> threat(voice, cue, set);
            case MISSION_CARD ->
                voice.does(seat, "미션 패 " + cue.cards() + " 먹음", to("take"), cue.cards() + " of the mission");
            case POINTS -> voice.does(seat, cue.points() + "점", Verb.HAVE, voice.points(cue.points()));
        };
    }

    /** Where 비광 is one of several cards that would be the third 광, its set is named apart. */
    private static String threat(Voice voice, Cue cue, String set) {
        Card rain = Card.DEC_GWANG;
        boolean apart = cue.set().orElse(null) == ScoreItem.SAMGWANG
                && cue.cards().size() > 1
                && cue.cards().contains(rain);
        String lesser = Receipt.GLOSSARY.name(ScoreItem.BISAMGWANG, voice);
        CardSet cards = apart ? cue.cards().without(rain) : cue.cards();
        boolean one = cards.size() == 1;
        return voice.does(
                cue.seat(),
                set + " 비상! " + cards + (one ? " 한 장" : " 중 한 장") + "만 더 먹으면 됩니다"
                        + (apart ? ". " + rain + " 한 장이면 " + lesser + "입니다" : ""),
                to("lack"),
                (one ? "only " : "only one of ") + cards + " for " + set
                        + (apart ? ", or " + rain + " for " + lesser : "") + "!");
    }

    public static String mission(Voice voice, Mission mission) {
        String worth = switch (mission.kind()) {
            case EACH -> voice.say(": 한 장마다 두 배", ": each doubles the win");
            case ALL ->
                voice.say(": 다 모으면 " + mission.times() + "배", ": all of them multiply the win by " + mission.times());
        };
        List<String> twins = new ArrayList<>();
        for (Card card : mission.cards().filter(each -> each.piWorth() == 1)) {
            CardSet.ofMonth(card.month())
                    .filter(each -> each.piWorth() == 1)
                    .minus(mission.cards())
                    .forEach(twin -> twins.add(voice.say(twin + " 말고 " + card, card + " and not " + twin)));
        }
        return voice.say("미션 ", "Mission ")
                + mission.cards()
                + worth
                + (twins.isEmpty() ? "" : " (" + String.join(", ", twins) + ")");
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
            case GUKJIN ->
                voice.does(seat, "국진을 열끗으로 둘지 쌍피로 쓸지 고를 차례", Verb.MUST, "place gukjin as yeolkkeut or as ssangpi");
            case SHODANG -> voice.does(seat, "쇼당을 받을지 고를 차례", Verb.MUST, "accept or refuse the shodang");
        };
    }

    private static String moment(Voice voice, Moment moment) {
        String name = Receipt.GLOSSARY.name(moment, voice);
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
