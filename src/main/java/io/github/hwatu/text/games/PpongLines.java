package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.Suit;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongPosition;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongSetup;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.CardLines;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The deal or position of 뽕 as lines of a record. */
final class PpongLines {
    static final int FEWEST = 2;
    static final int MOST = 8;
    private static final int MOST_FOR_ONE_DECK = 6;
    static final List<String> DEAL_KEYS = StartLines.keys("upturned");
    static final List<String> POSITION_KEYS = StartLines.keys("position", "pile", "bagaji", "discards");
    private static final List<String> CARD_KEYS = List.of("hand", "pile", "upturned", "discards", "stock");

    private PpongLines() {}

    static PpongRound read(Block block) {
        boolean position = block.optional("position").isPresent();
        block.allowOnly(position ? POSITION_KEYS : DEAL_KEYS);
        int players = StartLines.players(block, FEWEST, MOST);
        PpongRules rules = block.rules(PpongRules.forPlayers(players).withDecks(decks(block, players)));
        int leader = StartLines.leader(block, players);
        if (position) {
            return PpongRound.from(readPosition(
                    block, rules, PpongSetup.of(rules).withLeader(leader).withStep(StartLines.step(block))));
        }
        List<Line> lines = new ArrayList<>(block.hands(players));
        lines.add(block.required("upturned"));
        lines.add(block.required("stock"));
        return PpongRound.deal(
                rules,
                CardLines.deal(rules.deck(), lines, line -> line < players ? rules.handSize() : 1),
                PpongStart.standard().withLeader(leader).withStep(StartLines.step(block)));
    }

    /** Whichever is nearer to the number of cards, so that one card too many or too few is reported as that. */
    private static int decks(Block block, int players) {
        long words = CARD_KEYS.stream()
                .flatMap(key -> block.all(key).stream())
                .mapToLong(line -> line.words().size())
                .sum();
        return players <= MOST_FOR_ONE_DECK && words < 3 * Deck.withoutJokers().size() / 2 + players ? 1 : 2;
    }

    private static PpongPosition readPosition(Block block, PpongRules rules, PpongSetup start) {
        int players = rules.players();
        List<Line> hands = block.hands(players);
        Map<Integer, Line> piles = block.bySeat("pile", players);
        List<Line> lines = new ArrayList<>(hands);
        lines.addAll(piles.values());
        lines.addAll(List.of(block.required("discards"), block.required("stock")));
        CardLines cards = new CardLines(rules.deck(), lines);
        Line line = block.required("position");
        PpongSetup setup = withQuestion(start, line, players)
                .withDiscards(cards.list(block.required("discards")))
                .withStock(Deck.of(cards.list(block.required("stock"))));
        for (int seat = 0; seat < players; seat++) {
            setup = setup.withHand(seat, cards.list(hands.get(seat)))
                    .withPile(seat, piles.containsKey(seat) ? cards.list(piles.get(seat)) : List.of());
        }
        for (Map.Entry<Integer, Line> bagaji : block.bySeat("bagaji", players).entrySet()) {
            setup = setup.withBagaji(
                    bagaji.getKey(),
                    bagaji.getValue()
                            .read(() -> Suit.parse(bagaji.getValue().rest()))
                            .month());
        }
        return line.read(setup::toPosition);
    }

    private static PpongSetup withQuestion(PpongSetup setup, Line line, int players) {
        List<String> words = line.words();
        if (words.size() < 2 || !words.get(0).equals(StartLines.OVER)) {
            line.words(2, "position draw 0");
            return setup.withQuestion(
                    line.seat(words.get(1), players), line.kind(words.get(0), List.of(PpongQuestion.values())));
        }
        PpongResultKind kind = line.kind(words.get(1), List.of(PpongResultKind.values()));
        int seats = kind == PpongResultKind.EXHAUSTED ? 0 : kind == PpongResultKind.BAGAJI ? 2 : 1;
        line.words(2 + seats, "position over " + kind.id() + " 0 1".substring(0, 2 * seats));
        List<Integer> named = Lists.map(words.subList(2, words.size()), word -> line.seat(word, players));
        return setup.withEnding(
                switch (kind) {
                    case PPONG -> PpongEnding.ppong(named.get(0));
                    case BAGAJI -> PpongEnding.bagaji(named.get(0), named.get(1));
                    case COMBINATION -> PpongEnding.combination(named.get(0));
                    case STOP, FAILED_STOP -> PpongEnding.stop(named.get(0));
                    case EXHAUSTED -> PpongEnding.exhausted();
                });
    }

    static void write(PpongRound start, LineWriter out) {
        Optional<Deck> deck = start.dealtDeck();
        if (deck.isPresent()) {
            out.stock(
                    deck.get(),
                    out.deal(deck.get(), start.rules().players(), start.rules().handSize(), "upturned", 1));
            return;
        }
        PpongPosition position = start.position();
        out.line(
                "position",
                position.result()
                        .map(result -> StartLines.OVER + " " + result.kind().id() + StartLines.seat(result.endedBy())
                                + StartLines.seat(result.discarder()))
                        .orElseGet(() -> position.question().get().id() + " " + position.seatToMove()));
        for (int seat = 0; seat < position.rules().players(); seat++) {
            out.cards("hand " + seat, position.hand(seat)).anyCards("pile " + seat, position.pile(seat));
            if (position.hasBagaji(seat)) {
                out.line("bagaji " + seat, position.bagajiMonth(seat).getAsInt());
            }
        }
        out.cards("discards", position.discards()).stock(position.stock(), 0);
    }
}
