package io.github.hwatu.catalog;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Rules;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What a host gives one deal, in place of leaving it to chance. */
public final class Arrangement {
    public static final Arrangement NONE = new Arrangement(Optional.empty(), Optional.empty());

    public final Optional<Deck> deck;

    /** The text of a mission. */
    public final Optional<String> mission;

    public Arrangement(Optional<Deck> deck, Optional<String> mission) {
        this.deck = deck;
        this.mission = mission;
    }

    /** The deck that was given, or else a shuffle of the table's. */
    Deck deck(Rules rules, UnaryOperator<Deck> shuffle) {
        return deck.orElseGet(() -> shuffle.apply(rules.deck()));
    }
}
