package io.github.hwatu.bench;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** What a bill's user asks for, over random piles. It calls only what 1.2.0 has, so it runs on that jar too. */
public final class BillWork implements Function<String, LongSupplier> {
    private static final int WINS = 4_096;

    private final ScoreCalculator calculator = ScoreCalculator.of(GoStopRules.matgo());
    private final Win[] wins = new Win[WINS];
    private final CardSet[] piles = new CardSet[WINS];
    private final Bill[] bills = new Bill[WINS];
    private int next;

    public BillWork() {
        for (int i = 0; i < WINS; i++) {
            List<Card> deck = Deck.withJokers().shuffled(i).toList();
            piles[i] = CardSet.copyOf(deck.subList(0, 20 + i % 10));
            wins[i] = Win.of(piles[i], CardSet.copyOf(deck.subList(30, 42)))
                    .withGoes(i % 4)
                    .withShakes(i % 5 / 4);
            bills[i] = calculator.bill(wins[i]).withStakes(Stakes.of(100));
        }
    }

    @Override
    public LongSupplier apply(String work) {
        return switch (work) {
            case "score" ->
                () -> {
                    long sum = 0;
                    for (ScoreLine line : calculator.score(piles[next()]).lines()) {
                        sum += line.points() + line.cards().size();
                    }
                    return sum;
                };
            case "bill" -> () -> calculator.bill(wins[next()]).points();
            case "English receipt" ->
                () -> Wording.english().receipt(bills[next()]).length();
            case "Korean receipt" ->
                () -> Wording.korean().receipt(bills[next()]).length();
            default -> throw new IllegalArgumentException("no such work: " + work);
        };
    }

    private int next() {
        next = (next + 1) % WINS;
        return next;
    }
}
