package io.github.hwatu.text.games;

import static io.github.hwatu.text.words.Verb.to;

import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.text.words.Verb;
import io.github.hwatu.text.words.Voice;

/** The events of 광팔기 as one line each. */
final class GwangpalgiWords {
    private GwangpalgiWords() {}

    static String event(Voice voice, GwangpalgiEvent given) {
        GwangpalgiEvent event = InternalPlayReaders.GWANGPALGI.isForTheHost(given) ? given.forSeat(voice.you()) : given;
        int seat = event.seat();
        String cards = voice.cards(event.cards().toList(), event.count());
        return switch (event.kind()) {
            case DEALT -> voice.does(seat, cards + " 받음", Verb.BE, "dealt " + cards);
            case ASKED -> voice.does(seat, "칠지 죽을지 고를 차례", Verb.BE, "to join or fold");
            case JOINED -> voice.does(seat, "침", to("join"), "");
            case FOLDED -> voice.does(seat, "죽음", to("fold"), "");
            case SOLD ->
                event.count() == 0
                        ? voice.does(seat, "팔 광이 없음", Verb.HAVE, "nothing to sell")
                        : voice.does(seat, "광 " + cards + " 팖", to("sell"), cards);
            case PLAY ->
                GoStopWords.event(voice.among(event.playing()), event.play().get());
        };
    }
}
