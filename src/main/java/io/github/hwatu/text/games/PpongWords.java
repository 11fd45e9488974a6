package io.github.hwatu.text.games;

import static io.github.hwatu.text.words.Verb.to;

import io.github.hwatu.ppong.InternalPpongReaders;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.text.words.PpongReceipt;
import io.github.hwatu.text.words.Verb;
import io.github.hwatu.text.words.Voice;

/** The events and results of 뽕 as one line each. */
final class PpongWords {
    private PpongWords() {}

    static String event(Voice voice, PpongEvent given) {
        PpongEvent event = InternalPpongReaders.PPONG.isForTheHost(given) ? given.forSeat(voice.you()) : given;
        int seat = event.seat();
        String cards = voice.cards(event.cards(), event.count());
        return switch (event.kind()) {
            case DEALT -> voice.does(seat, cards + " 받음", Verb.BE, "dealt " + cards);
            case UPTURNED -> voice.say("처음 뒤집은 패: ", "Turned up: ") + cards;
            case DREW -> voice.does(seat, cards + " 뽑음", to("draw"), cards);
            case DISCARDED -> voice.does(seat, cards + " 버림", to("discard"), cards);
            case CLAIMED ->
                voice.does(
                        seat,
                        "뽕! 버려진 " + cards + " 가져감",
                        to("call"),
                        "ppong, and " + voice.form(seat, to("claim")) + " " + cards);
            case LAID -> voice.does(seat, cards + " 내려놓음", to("lay"), "down " + cards);
            case BAGAJI_DECLARED ->
                voice.does(
                        seat,
                        "바가지! 기다리는 달을 버리면 벌점을 받습니다",
                        to("declare"),
                        "bagaji: discarding the awaited month costs extra");
            case BAGAJI_WITHDRAWN -> voice.does(seat, "바가지 취소", to("withdraw"), "the bagaji");
            case BAGAJI_LAPSED ->
                voice.who(seat) + voice.say(": 바가지 풀림", " no longer " + voice.form(seat, Verb.HAVE) + " a bagaji");
            case SHOWN -> voice.does(seat, "족보 " + cards + " 보여 줌", to("show"), "the combination " + cards);
            case STOP -> voice.does(seat, "스톱! 손패 합을 견줍니다", to("call"), "stop: the hand sums are compared");
            case ASKED ->
                event.question().get() == PpongQuestion.DRAW
                        ? voice.does(seat, "뽑을 차례", Verb.BE, "to draw")
                        : voice.does(seat, "버릴 차례", Verb.BE, "to discard");
            case ENDED -> result(voice, event.result().get());
        };
    }

    /** The figures are scores and not winnings, so they have no plus sign. */
    static String result(Voice voice, PpongResult result) {
        return voice.roundOver(result, PpongReceipt.GLOSSARY, Voice::number);
    }
}
