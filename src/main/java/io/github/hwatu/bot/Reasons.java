package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Sight;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Works out the {@link MoveReason}s of one legal move from the mover's view. It belongs to one caller. */
final class Reasons {
    private static final List<FactorKind> BAKS = List.of(FactorKind.PIBAK, FactorKind.GWANGBAK, FactorKind.TTIBAK);

    private final GoStopView view;
    private final GoStopHints hints;
    private final ScoreCalculator calculator;
    private final int seat;
    private final List<MoveReason> found = new ArrayList<>();

    private Reasons(GoStopView view) {
        this.view = view;
        this.hints = GoStopHints.of(view);
        this.calculator = ScoreCalculator.of(view.rules());
        this.seat = view.viewer().getAsInt();
    }

    static List<MoveReason> of(GoStopView view, GoStopMove move, Caps caps) {
        Reasons reasons = new Reasons(view);
        CardSet taken = reasons.hints.takes(move);
        switch (move.kind()) {
            case PLAY, SHAKE -> {
                if (taken.isEmpty()) {
                    reasons.discard(move.card().get());
                } else {
                    reasons.capture(taken, taken.with(move.card().get()));
                }
            }
            case BOMB -> reasons.capture(taken, taken.union(view.hand().intersection(CardSet.ofMonth(move.month()))));
            case TAKE -> reasons.capture(taken, taken.with(view.flipped().get()));
            case JOKER ->
                reasons.capture(
                        CardSet.of(move.card().get()), CardSet.of(move.card().get()));
            case GUKJIN -> reasons.scores(view.pile(reasons.seat), move.placement());
            case STOP, CHONGTONG -> reasons.win(reasons.after(move).result().get(), caps);
            case GO, PUSH -> reasons.passUp(move, caps);
            default -> {}
        }
        if ((move.kind() == GoStopMoveKind.SHAKE || move.kind() == GoStopMoveKind.BOMB)
                && Sight.doublingsOf(reasons.after(move), reasons.seat) > Sight.doublingsOf(view, reasons.seat)) {
            reasons.found.add(MoveReason.of(MoveReasonKind.DOUBLES));
        }
        return List.copyOf(reasons.found);
    }

    private void capture(CardSet taken, CardSet won) {
        CardSet pile = view.pile(seat).union(won);
        found.add(MoveReason.ofCards(MoveReasonKind.TAKES, taken));
        scores(pile, view.gukjinForGood());
        for (Chase chase : chases(seat)) {
            if (chase.missing.intersects(won)) {
                CardSet rest = chase.missing.minus(won);
                chase.add(MoveReason.ofCards(
                        rest.isEmpty() ? MoveReasonKind.COMPLETES_SET : MoveReasonKind.NEARS_SET, rest));
            }
        }
        CardSet keptForGood = won.filter(card -> !hints.canBePaid(card));
        for (int other : opponents()) {
            for (Chase chase : chases(other)) {
                if (chase.isBegun && chase.missing.intersects(keptForGood)) {
                    chase.add(MoveReason.of(MoveReasonKind.KILLS_SET).against(other));
                }
            }
        }
        for (FactorKind bak : BAKS) {
            if (hints.danger(seat, view.pile(seat), bak) != Danger.NONE
                    && hints.danger(seat, pile, bak) == Danger.NONE) {
                found.add(MoveReason.of(MoveReasonKind.ESCAPES_BAK).about(bak));
            }
        }
        view.mission()
                .map(mission -> mission.cards().intersection(won))
                .filter(cards -> !cards.isEmpty())
                .ifPresent(cards -> found.add(MoveReason.ofCards(MoveReasonKind.TAKES_MISSION_CARDS, cards)));
    }

    private void scores(CardSet pile, Optional<GukjinPlacement> gukjin) {
        int more = gukjin.map(placed -> calculator.points(pile, placed)).orElseGet(() -> calculator.points(pile))
                - view.points(seat);
        if (more > 0) {
            found.add(MoveReason.ofPoints(MoveReasonKind.SCORES, more));
        }
    }

    private void discard(Card card) {
        CardSet takers = view.unseen().intersection(CardSet.ofMonth(card.month()));
        for (int other : opponents()) {
            takers = takers.union(view.knownInHand(other).intersection(CardSet.ofMonth(card.month())));
        }
        found.add(
                takers.isEmpty()
                        ? MoveReason.ofCards(MoveReasonKind.SAFE_DISCARD, CardSet.of(card))
                        : MoveReason.ofCards(MoveReasonKind.RISKS_CARD, takers));
        for (int other : opponents()) {
            for (Chase chase : chases(other)) {
                if (takers.stream().anyMatch(taker -> CardSet.of(card, taker).containsAll(chase.missing))) {
                    chase.add(MoveReason.of(MoveReasonKind.RISKS_SET).against(other));
                }
            }
        }
    }

    private void win(GoStopResult result, Caps caps) {
        found.add(MoveReason.ofPoints(MoveReasonKind.WINS, caps.net(result, seat)));
        if (opponents().stream()
                .allMatch(other -> result.owed(other, seat) - result.owed(seat, other) >= caps.most(other, seat))) {
            found.add(MoveReason.of(MoveReasonKind.REACHES_CAP));
        }
    }

    private void passUp(GoStopMove move, Caps caps) {
        if (view.legalMoves().contains(GoStopMove.stop())) {
            found.add(MoveReason.ofPoints(MoveReasonKind.PASSES_UP_WIN, caps.net(view.resultIfStopped(seat), seat)));
        }
        if (move.kind() == GoStopMoveKind.GO && view.rules().gobak() != GobakRule.OFF) {
            found.add(MoveReason.of(MoveReasonKind.RISKS_GOBAK));
        }
    }

    /** The referee's own answer, on any hidden cards: nothing that is read from it depends on them. */
    private GoStopRound after(GoStopMove move) {
        return GoStopSampler.even(view).sample(0).apply(seat, move);
    }

    private List<Integer> opponents() {
        return Lists.filter(Lists.tabulate(view.rules().players(), other -> other), other -> other != seat);
    }

    /** The sets that a seat has yet to complete, and still can. */
    private List<Chase> chases(int holder) {
        List<Chase> standard = Lists.map(
                Lists.filter(hints.sets(holder), set -> !set.isDead()),
                set -> new Chase(set.held(), set.missing(), reason -> reason.about(set.set())));
        List<Chase> own = Lists.map(
                Lists.filter(hints.ownSets(holder), set -> !set.isDead()),
                set -> new Chase(set.held(), set.missing(), reason -> reason.about(set.set())));
        return Lists.filter(Lists.concat(standard, own), chase -> !chase.missing.isEmpty());
    }

    private final class Chase {
        final boolean isBegun;
        final CardSet missing;
        private final UnaryOperator<MoveReason> naming;

        Chase(CardSet held, CardSet missing, UnaryOperator<MoveReason> naming) {
            this.isBegun = !held.isEmpty();
            this.missing = missing;
            this.naming = naming;
        }

        void add(MoveReason reason) {
            found.add(naming.apply(reason));
        }
    }
}
