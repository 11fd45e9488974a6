package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.Suit;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopPosition;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.CardLines;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A position of 맞고 or 고스톱 as lines of a record. */
final class GoStopPositionLines {
    private interface CountSetter {
        GoStopSetup with(GoStopSetup setup, int seat, int count);
    }

    private static final class Count {
        final String key;
        final BiFunction<GoStopPosition, Integer, Integer> get;
        final CountSetter set;

        Count(String key, BiFunction<GoStopPosition, Integer, Integer> get, CountSetter set) {
            this.key = key;
            this.get = get;
            this.set = set;
        }
    }

    private static final List<Count> COUNTS = List.of(
            new Count("flips", GoStopPosition::flipsLeft, GoStopSetup::withFlipsLeft),
            new Count("bombs", GoStopPosition::bombs, GoStopSetup::withBombs),
            new Count("ppeoks", GoStopPosition::ppeoks, GoStopSetup::withPpeoks),
            new Count("go-points", GoStopPosition::pointsAtLastGo, GoStopSetup::withPointsAtLastGo),
            new Count("bonus", GoStopPosition::openingBonus, GoStopSetup::withOpeningBonus),
            new Count("heodang", GoStopPosition::heodangRun, GoStopSetup::withHeodangRun));
    static final List<String> KEYS = Lists.concat(
            Lists.concat(
                    GoStopLines.KEYS,
                    List.of(
                            "position",
                            "pile",
                            "shown",
                            "stack",
                            "flipped",
                            "owed",
                            "go-calls",
                            "gukjin",
                            "shodang",
                            "shodang-answers")),
            Lists.map(COUNTS, count -> count.key));

    private final Block block;
    private final GoStopRules rules;
    private final int players;
    private GoStopSetup setup;

    GoStopPositionLines(Block block, GoStopRules rules) {
        this.block = block;
        this.rules = rules;
        this.players = rules.players();
        this.setup = GoStopSetup.of(rules);
    }

    static void write(GoStopPosition position, LineWriter out) {
        out.line(
                "position",
                position.result()
                        .map(result -> StartLines.OVER + " " + result.kind().id() + StartLines.seat(result.endedBy()))
                        .orElseGet(() -> position.question().get().id() + " " + position.seatToMove()));
        for (int seat = 0; seat < position.rules().players(); seat++) {
            out.cards("hand " + seat, position.hand(seat))
                    .anyCards("pile " + seat, position.pile(seat))
                    .anyCards("shown " + seat, position.shown(seat));
            for (Count count : COUNTS) {
                if (count.get.apply(position, seat) != 0) {
                    out.line(count.key + " " + seat, count.get.apply(position, seat));
                }
            }
        }
        out.cards("floor", position.floor());
        position.stacks().forEach(stack -> out.cards("stack " + stack.month() + " " + stack.owner(), stack.buried()));
        position.flipped().ifPresent(card -> out.cards("flipped", List.of(card)));
        if (position.piOwed() > 0) {
            out.line("owed", position.piOwed());
        }
        if (!position.goCalls().isEmpty()) {
            out.line("go-calls", Text.spaced(position.goCalls()));
        }
        position.gukjinForGood().ifPresent(placement -> out.line("gukjin", placement.id()));
        position.shodang().ifPresent(shodang -> write(shodang, out));
        out.stock(position.stock(), 0);
    }

    private static void write(Shodang shodang, LineWriter out) {
        out.cards("shodang " + shodang.caller(), shodang.cards());
        int answers = shodang.accepted().size() + shodang.refused().size();
        if (answers > 0) {
            out.line(
                    "shodang-answers",
                    Text.spaced(Lists.tabulate(
                            answers,
                            turn -> shodang.accepted().contains((shodang.caller() + 1 + turn) % 3)
                                    ? GoStopMove.accept()
                                    : GoStopMove.refuse())));
        }
    }

    GoStopPosition read() {
        block.allowOnly(KEYS);
        setup = setup.withStart(GoStopLines.readStart(block, rules, players))
                .withPiOwed(block.count("owed", Integer.MAX_VALUE));
        readCards();
        readCounts();
        readGukjinAndShodang();
        Line line = block.required("position");
        List<String> words = line.words();
        if (words.size() < 2 || words.size() > (words.get(0).equals(StartLines.OVER) ? 3 : 2)) {
            throw line.misshapen("position turn 0");
        }
        setup = words.get(0).equals(StartLines.OVER)
                ? withEnding(line, words)
                : setup.withQuestion(
                        line.seat(words.get(1), players), line.kind(words.get(0), List.of(GoStopQuestion.values())));
        return line.read(setup::toPosition);
    }

    private GoStopSetup withEnding(Line line, List<String> words) {
        GoStopResultKind kind = line.kind(words.get(1), List.of(GoStopResultKind.values()));
        boolean byASeat = kind != GoStopResultKind.NAGARI && kind != GoStopResultKind.REDEAL;
        line.words(byASeat ? 3 : 2, "position over " + kind.id() + (byASeat ? " 0" : ""));
        return setup.withEnding(byASeat ? line.seat(words.get(2), players) : 0, kind);
    }

    private void readCards() {
        List<Line> hands = block.hands(players);
        Map<Integer, Line> piles = block.bySeat("pile", players);
        Line floor = block.required("floor");
        Line stock = block.required("stock");
        Map<Line, PpeokStack> stacks = readStacks();
        List<Line> lines = new ArrayList<>(hands);
        lines.addAll(piles.values());
        lines.addAll(List.of(floor, stock));
        lines.addAll(stacks.keySet());
        block.optional("flipped").ifPresent(lines::add);
        CardLines cards = new CardLines(rules.deck(), lines);
        for (int seat = 0; seat < players; seat++) {
            setup = setup.withHand(seat, cards.set(hands.get(seat)));
        }
        piles.forEach((seat, line) -> setup = setup.withPile(seat, cards.set(line)));
        List<PpeokStack> withJokers = new ArrayList<>();
        stacks.forEach((line, stack) -> withJokers.add(line.read(() -> stack.withBuried(cards.set(line)))));
        setup = setup.withFloor(floor.read(() -> Floor.of(cards.set(floor), withJokers)))
                .withStock(Deck.of(cards.list(stock)));
        block.optional("flipped").ifPresent(line -> {
            line.words(1, "flipped 3P");
            setup = setup.withFlipped(cards.list(line).get(0));
        });
    }

    /** Each 뻑, under a line that has only its buried jokers. */
    private Map<Line, PpeokStack> readStacks() {
        Map<Line, PpeokStack> stacks = new LinkedHashMap<>();
        for (Line line : block.all("stack")) {
            List<String> words = line.words();
            if (words.size() < 2) {
                throw line.misshapen("stack 7 0");
            }
            Line jokers = line.from(2, line.key());
            stacks.put(
                    jokers,
                    PpeokStack.of(line.read(() -> Suit.parse(words.get(0))).month(), line.seat(words.get(1), players)));
        }
        return stacks;
    }

    private void readCounts() {
        for (Count count : COUNTS) {
            block.bySeat(count.key, players)
                    .forEach((seat, line) -> setup =
                            line.read(() -> count.set.with(setup, seat, (int) line.number(0, Integer.MAX_VALUE))));
        }
        block.bySeat("shown", players)
                .forEach((seat, line) -> setup = setup.withShown(
                        seat, line.read(() -> Deck.parse(line.rest()).toSet())));
        block.optional("go-calls")
                .ifPresent(line ->
                        setup = setup.withGoCalls(Lists.map(line.words(), word -> line.seat(word, players))));
    }

    private void readGukjinAndShodang() {
        block.optional("gukjin")
                .ifPresent(line -> setup = setup.withGukjin(
                        line.kind(line.words(1, "gukjin ssangpi").get(0), List.of(GukjinPlacement.values()))));
        Optional<Line> answers = block.optional("shodang-answers");
        if (!answers.isPresent() && !block.optional("shodang").isPresent()) {
            return;
        }
        Line called = block.required("shodang");
        int caller = block.bySeat("shodang", players).keySet().iterator().next();
        Shodang shodang = called.read(() ->
                Shodang.of(caller, Deck.parse(called.from(1, "shodang").rest()).toSet()));
        for (String word : answers.map(Line::words).orElse(List.of())) {
            boolean accepts = answers.get().kind(word, List.of(GoStopMoveKind.ACCEPT, GoStopMoveKind.REFUSE))
                    == GoStopMoveKind.ACCEPT;
            shodang = answers.get().read(accepts ? shodang::withAcceptance : shodang::withRefusal);
        }
        setup = setup.withShodang(shodang);
    }
}
