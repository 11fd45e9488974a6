package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import java.util.List;
import java.util.Optional;

/** A move as the page offers it: its label, the cards of the hand that make it, and the floor cards that it takes. */
final class Choices {
    private Choices() {}

    static Fields of(Move move, View<?> view, Speech voice) {
        Fields choice = new Fields()
                .put("move", move.toString())
                .put("kind", move.kind().id());
        return PagePart.of(view.rules()).choice(choice, move, view, voice);
    }

    /** An answer that no card stands for. */
    static Fields named(String label) {
        return new Fields()
                .put("move", "")
                .put("kind", "")
                .put("label", label)
                .cards("cards", List.of())
                .cards("takes", List.of());
    }

    /** To let a discard go is no move, so its text is empty. */
    static Fields pass(Speech voice) {
        return named(voice.say("넘기기", "Let it go"));
    }

    static CardSet setOf(Optional<Card> card) {
        return card.map(CardSet.empty()::with).orElse(CardSet.empty());
    }
}
