package io.github.hwatu.text;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The deal of 맞고, 고스톱 and 광팔기 as lines of a record. */
final class GoStopText {
    private GoStopText() {}

    static GoStopRound read(Block block, GoStopRules standard) {
        if (block.optional("position").isPresent()) {
            return GoStopRound.from(new GoStopPositionText(block, block.rules(standard, GoStopRules::with)).read());
        }
        block.allowOnly(StartText.keys("nagari", "floor", "stake", "limit"));
        GoStopRules rules = block.rules(standard, GoStopRules::with);
        return GoStopRound.deal(
                rules,
                deck(block, rules, rules.players()),
                block.count("leader", rules.players() - 1),
                nagari(block),
                StartText.step(block));
    }

    static GwangpalgiRound readGwangpalgi(Block block) {
        block.allowOnly(StartText.keys("nagari", "floor", "stake", "limit", "reshuffle"));
        GwangpalgiRules rules =
                block.rules(GwangpalgiRules.forPlayers(StartText.players(block, 4, 6)), GwangpalgiRules::with);
        Deck deck = deck(block, rules.goStop(), rules.players());
        Deck reshuffle = CardLines.deal(rules.deck(), List.of(block.required("reshuffle")), line -> 0);
        return block.start.read(() -> GwangpalgiRound.deal(
                rules,
                deck,
                reshuffle,
                block.count("leader", rules.players() - 1),
                nagari(block),
                StartText.step(block)));
    }

    static int nagari(Block block) {
        return block.count("nagari", Integer.MAX_VALUE);
    }

    private static Deck deck(Block block, GoStopRules rules, int players) {
        List<Line> lines = new ArrayList<>(block.hands(players));
        lines.add(block.required("floor"));
        lines.add(block.required("stock"));
        return CardLines.deal(rules.deck(), lines, line -> line < players ? rules.handSize() : rules.floorSize());
    }

    static void write(GoStopRound start, LineWriter out) {
        out.line("nagari", start.nagari());
        Optional<Deck> deck = start.dealtDeck();
        if (deck.isPresent()) {
            writeDeal(deck.get(), start.rules(), start.rules().players(), out);
        } else {
            GoStopPositionText.write(start.position(), out);
        }
    }

    static void write(GwangpalgiRound round, LineWriter out) {
        out.line("nagari", round.nagari());
        writeDeal(round.dealtDeck(), round.rules().goStop(), round.rules().players(), out);
        out.cards("reshuffle", round.reshuffle().toList());
    }

    private static void writeDeal(Deck deck, GoStopRules rules, int players, LineWriter out) {
        out.stock(deck, out.deal(deck, players, rules.handSize(), "floor", rules.floorSize()));
    }
}
