package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.JokerChongtong;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.NotInEquals;
import java.util.List;

/** What stays the same through a round. */
final class RoundConstants {
    static final Deck NO_CARDS = Deck.of(List.of());

    final GoStopRules rules;

    @NotInEquals
    final ScoreCalculator calculator;

    final GoStopStart start;

    /** The cards from which the stock is drawn: the whole deal, or a position's stock. */
    final Deck deck;

    // Every move asks whether these rules are on, so it asks here.
    @NotInEquals
    final boolean playerPlacesGukjin;

    @NotInEquals
    final boolean hasHeodang;

    @NotInEquals
    final boolean hasShodang;

    @NotInEquals
    final boolean hasJokerChongtong;

    RoundConstants(GoStopRules rules, GoStopStart start, Deck deck) {
        this(ScoreCalculator.of(rules), start, deck);
    }

    private RoundConstants(ScoreCalculator calculator, GoStopStart start, Deck deck) {
        this.rules = calculator.rules();
        this.calculator = calculator;
        this.start = start;
        this.deck = deck;
        GukjinRule gukjin = rules.gukjin();
        this.playerPlacesGukjin = gukjin == GukjinRule.ASKED || gukjin == GukjinRule.MOVABLE;
        this.hasHeodang = rules.heodangPoints() > 0;
        this.hasShodang = rules.shodang() && rules.players() == 3;
        this.hasJokerChongtong = rules.jokerChongtong() != JokerChongtong.OFF;
        start.requireFits(rules);
    }

    RoundConstants with(GoStopStart otherStart, Deck otherDeck) {
        return new RoundConstants(calculator, otherStart, otherDeck);
    }
}
