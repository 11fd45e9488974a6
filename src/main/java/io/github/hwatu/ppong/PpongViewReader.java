package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.game.support.NodeFaults;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Makes a view of 뽕 again from its parts. It is checked as a position is, as far as its hidden hands allow. */
final class PpongViewReader {
    private final PpongRules rules;
    private final Node view;
    private final int players;
    private final CardReader cards;
    private final PpongState state;
    private final PpongPositionCheck check;
    private final int viewer;

    PpongViewReader(PpongRules rules, Node view) {
        this.rules = rules;
        this.view = view;
        this.players = rules.players();
        this.cards = new CardReader(rules.deck());
        this.state = new PpongState(rules);
        this.check = new PpongPositionCheck(state);
        this.viewer = view.get("viewer").seatOrNone(players);
    }

    /** The keys are taken in the order in which they are written, as far as can be, since they are found fastest so. */
    PpongView read() {
        state.step = view.get("step").count();
        int moveCount = view.get("moveCount").count();
        Node mover = view.get("seatToMove");
        state.leader = view.get("leader").seat(players);
        Node question = view.get("question");
        Node held = view.get("hand");
        List<Card> hand = viewer == Round.NO_SEAT ? List.of() : Lists.sorted(cards.list(held));
        Node stock = view.get("stockSize");
        Node awaited = view.get("bagajiMonth");
        for (Node discard : view.get("discards").items(1, rules.deck().size())) {
            state.discards = state.discards.plus(cards.card(discard));
        }
        List<? extends Node> seats = view.get("seats").items(players, players);
        PpongResult result = readWhatIsAsked(mover, question, view.get("result"));
        state.players = Lists.tabulate(
                players,
                seat -> seat == viewer
                        ? new Player(
                                hand,
                                pile(seats.get(seat)),
                                awaited.isAbsent() ? Player.NO_BAGAJI : awaited.number(1, 12))
                        : otherPlayer(seat, seats.get(seat)));
        List<Integer> handSizes = Lists.tabulate(players, seat -> handSize(seat, seats.get(seat)));
        if (viewer != Round.NO_SEAT) {
            held.check(() -> check.seatFits(viewer));
        }
        int stockSize = stockSize(handSizes, stock);
        PpongView read = new PpongView(state, viewer, moveCount, stockSize, handSizes, result);
        if (result == null) {
            if (!hiddenHandsArePossible(read)) {
                throw view.get("seats").refused(NodeFaults.JSON_DOES_NOT_FIT.of());
            }
        } else {
            view.get("result").check(() -> check.endingFits(requireNonNull(state.ending), stockSize));
            view.get("hand")
                    .requireFit(
                            viewer == Round.NO_SEAT || isScoreOf(result.scores().get(viewer), PpongHand.of(hand)));
        }
        return read;
    }

    private @Nullable PpongResult readWhatIsAsked(Node mover, Node question, Node result) {
        if (result.isAbsent()) {
            state.mover = mover.seat(players);
            state.question = question.kind(PpongQuestion.values());
            return null;
        }
        PpongResultReader reader = new PpongResultReader(rules, result);
        state.end(reader.ending);
        return reader.read(state.leader);
    }

    private List<Card> pile(Node seat) {
        return Lists.sorted(cards.list(seat.get("pile")));
    }

    private Player otherPlayer(int seat, Node node) {
        List<Card> pile = pile(node);
        Node bagaji = node.get("bagaji");
        boolean stands = bagaji.flag();
        bagaji.requireFit(
                !stands || (rules.bagaji() == BagajiRule.DECLARED && state.ending == null && !check.isClaiming(seat)));
        return new Player(List.of(), pile, stands ? Player.HIDDEN_BAGAJI : Player.NO_BAGAJI);
    }

    private int handSize(int seat, Node node) {
        try {
            return check.handSizeFor(seat);
        } catch (HwatuException refusal) {
            throw node.get("pile").refused(refusal);
        }
    }

    private int stockSize(List<Integer> handSizes, Node sent) {
        int left = rules.deck().size() - state.discards.size();
        for (int seat = 0; seat < players; seat++) {
            left -= handSizes.get(seat) + state.player(seat).pile().size();
        }

        sent.requireFit(sent.count() == left);
        return left;
    }

    /**
     * Each hidden 바가지 needs a pair among the unseen cards, and a triple too until its seat has claimed. A seat that has
     * just claimed and plays on holds two months.
     */
    private boolean hiddenHandsArePossible(PpongView read) {
        List<Player> waiting = new ArrayList<>();
        for (Player player : state.players) {
            if (player.bagaji() == Player.HIDDEN_BAGAJI) {
                waiting.add(player);
            }
        }
        boolean isClaiming = state.mover != viewer && check.isClaiming(state.mover);
        if (waiting.isEmpty() && !isClaiming) {
            return true;
        }
        List<Integer> months = Lists.map(read.unseen(), Card::month);
        List<Integer> counts = new ArrayList<>(Lists.tabulate(12, month -> Collections.frequency(months, month + 1)));
        // A triple spoils the fewest pairs where it comes from an odd count, and otherwise from the largest.
        Comparator<Integer> better =
                Comparator.comparingInt(count -> count >= 3 && count % 2 == 1 ? Integer.MAX_VALUE : count);
        for (Player player : waiting) {
            if (!player.hasClaimed()) {
                int month = counts.indexOf(Collections.max(counts, better));
                counts.set(month, counts.get(month) - 3);
            }
        }
        return Collections.min(counts) >= 0
                && counts.stream().mapToInt(count -> count / 2).sum() >= waiting.size()
                && (!isClaiming || new HashSet<>(months).size() > 1);
    }

    private boolean isScoreOf(PpongScore score, PpongHand hand) {
        PpongCalculator calculator = PpongCalculator.of(rules);
        return switch (score.reason()) {
            case OUT -> hand.isOutAfterClaim();
            case COMBINATION ->
                calculator.combination(hand).equals(score.combination())
                        && calculator.combinationScore(hand).equals(OptionalInt.of(score.points()));
            case STOP -> rules.stopScores() == StopScores.ZERO || score.points() == calculator.sum(hand);
            case HAND_SUM, BAGAJI, FAILED_STOP -> score.points() - score.penalty() == calculator.sum(hand);
        };
    }
}
