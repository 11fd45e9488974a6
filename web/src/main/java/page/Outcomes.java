package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Round;
import java.util.List;

/** How a finished round came out. */
final class Outcomes {
    private Outcomes() {}

    static Fields of(Round<?> round, Speech voice) {
        Fields outcome =
                new Fields().put("kind", voice.name(round.result().get().kind()));
        return PagePart.of(round.rules()).outcome(outcome, round, voice);
    }

    static Fields seat(String name, String figure, String note, List<Card> hand) {
        return new Fields()
                .put("name", name)
                .put("figure", figure)
                .put("note", note)
                .cards("hand", hand);
    }
}
