package io.github.hwatu.bot;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a learner's screen can point out, from one view of 맞고 or 고스톱. Immutable.
 *
 * <p>Each method that takes a seat throws {@link IllegalArgumentException} if the table has no such seat.
 */
public final class GoStopHints {
    private final GoStopView view;

    private final GoStopExpert expert;

    private GoStopHints(GoStopView view, GoStopExpert expert) {
        this.view = requireNonNull(view);
        this.expert = expert;
    }

    /** Returns the hints for a view. They tell nothing that the view does not. */
    public static GoStopHints of(GoStopView view) {
        return new GoStopHints(view, GoStopBots.expert(Coach.SEED));
    }

    /**
     * Returns these hints for a table with caps, where every figure is of what can change hands.
     *
     * @throws IllegalArgumentException if the caps are for another number of seats
     */
    public GoStopHints withCaps(Caps caps) {
        return new GoStopHints(
                view, expert.withCaps(caps.forTableOf(view.rules().players())));
    }

    /**
     * Returns these hints with another {@linkplain GoStopExpert#withEffort effort} for those that search.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public GoStopHints withEffort(int playouts) {
        return new GoStopHints(view, expert.withEffort(playouts));
    }

    /** Returns the view that the hints are for. */
    public GoStopView view() {
        return view;
    }

    /**
     * Returns the floor cards that a legal move would take, with any jokers buried under them. The flip is still to
     * come: it may take more, or make a 뻑 of these. A play that matches two cards is legal only if it names one;
     * {@link Board#matches} gives both.
     *
     * @throws IllegalArgumentException if the view's {@link GoStopView#check check} refuses the move
     */
    public CardSet takes(GoStopMove move) {
        Checks.require(!view.check(move).isPresent(), () -> BotFaults.MOVE_NOT_IN_VIEW.of(Text.quote(move.toString())));
        if (move.month() == 0) {
            return CardSet.empty();
        }
        CardSet matches = view.floor().intersection(CardSet.ofMonth(move.month()));
        Optional<Card> chosen = move.kind() == GoStopMoveKind.TAKE ? move.card() : move.floorCard();
        if (chosen.isPresent() && matches.size() == 2) {
            return CardSet.of(chosen.get());
        }
        return view.stacks().stream()
                .filter(stack -> stack.month() == move.month())
                .map(PpeokStack::buried)
                .reduce(matches, CardSet::union);
    }

    /**
     * Returns the facts that speak for a legal move and against it. It does not search.
     *
     * @throws IllegalArgumentException if the view's {@link GoStopView#check check} refuses the move
     */
    public List<MoveReason> reasons(GoStopMove move) {
        return Reasons.of(view, move, expert.caps());
    }

    /** Returns how near the seat's pile is to 고도리, 홍단, 청단 and 초단, in that order. */
    public List<SetProgress> sets(int seat) {
        CardSet pile = view.pile(seat);
        return Lists.map(
                List.of(ScoringSet.values()),
                set -> new SetProgress(
                        set, pile.intersection(set.cards()), taken().minus(pile).intersects(set.cards())));
    }

    /** Returns how near the seat's pile is to each of the table's own sets, in the order of the rules. */
    public List<OwnSetProgress> ownSets(int seat) {
        CardSet pile = view.pile(seat);
        CardSet lost = taken().minus(pile).filter(card -> !canBePaid(card));
        return Lists.map(
                view.rules().sets(),
                set -> new OwnSetProgress(set, pile.intersection(set.cards()), lost.intersects(set.cards())));
    }

    /** Whether the card can still leave the pile that takes it. */
    boolean canBePaid(Card card) {
        return card.piWorth() > 0 || (card == Card.SEP_GUKJIN && view.rules().gukjinPaid());
    }

    /** Returns the sets that nobody can complete any more, since their cards lie in two piles. */
    public List<ScoringSet> deadSets() {
        return List.copyOf(Arrays.stream(ScoringSet.values())
                .filter(set -> seats().filter(seat -> view.pile(seat).intersects(set.cards()))
                                .count()
                        > 1)
                .collect(Collectors.toList()));
    }

    /** Returns the bill if the seat won by 스톱 now, whether or not it may call one. The losers are in seat order. */
    public Bill billIfStopped(int seat) {
        return ScoreCalculator.of(view.rules()).bill(view.winIfStopped(seat));
    }

    /** Returns how near the seat is to 피박, with the 피 that it has now. */
    public Danger pibak(int seat) {
        return danger(seat, view.pile(seat), FactorKind.PIBAK);
    }

    /** Returns how near the seat is to 광박, with the 광 that it has now. */
    public Danger gwangbak(int seat) {
        return danger(seat, view.pile(seat), FactorKind.GWANGBAK);
    }

    /** Returns how near the seat is to 띠박, with the 띠 that it has now. Without that rule it is in no danger. */
    public Danger ttibak(int seat) {
        return danger(seat, view.pile(seat), FactorKind.TTIBAK);
    }

    /** Returns the expert's {@link GoStopExpert#rank ranking} of the legal moves; none if there are none. */
    public List<RankedMove> ranking() {
        return view.legalMoves().isEmpty() ? List.of() : expert.rank(view);
    }

    /** Returns the bill now, what a 고 can expect, and its risk; empty unless the viewer may call 고. It searches. */
    public Optional<GoOrStop> goOrStop() {
        return view.legalMoves().contains(GoStopMove.go())
                ? Optional.of(GoOrStop.weigh(view, billIfStopped(view.seatToMove()), expert))
                : Optional.empty();
    }

    Danger danger(int seat, CardSet pile, FactorKind bak) {
        if (wouldPay(seat, pile, bak, CardSet.empty())) {
            return Danger.DUE;
        }
        return wouldPay(
                        seat,
                        pile,
                        bak,
                        view.rules().deck().toSet().minus(taken()).minus(pile))
                ? Danger.POSSIBLE
                : Danger.NONE;
    }

    /** Whether some opponent who took these cards too, and stopped, would bill the seat for the 박. */
    private boolean wouldPay(int seat, CardSet pile, FactorKind bak, CardSet more) {
        return seats().filter(winner -> winner != seat).anyMatch(winner -> {
            List<CardSet> losers = new ArrayList<>(List.of(pile));
            seats().filter(other -> other != seat && other != winner).forEach(other -> losers.add(view.pile(other)));
            Win win = Win.of(view.pile(winner).union(more), losers);
            // An answer that is for good binds the seat, and an opponent's 국진 counts as it lies if they stop now.
            win = view.gukjinForGood().isPresent()
                    ? win.withLoserGukjin(0, view.gukjinForGood().get())
                    : win;
            Optional<GukjinPlacement> theirs = more.isEmpty() ? view.gukjin() : view.gukjinForGood();
            Bill bill = ScoreCalculator.of(view.rules()).bill(theirs.isPresent() ? win.withGukjin(theirs.get()) : win);
            return bill.payments().get(0).factors().stream().anyMatch(factor -> factor.kind() == bak);
        });
    }

    private CardSet taken() {
        return seats().mapToObj(view::pile).reduce(CardSet.empty(), CardSet::union);
    }

    private IntStream seats() {
        return IntStream.range(0, view.rules().players());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopHints that && view.equals(that.view) && expert.equals(that.expert);
    }

    @Override
    public int hashCode() {
        return view.hashCode();
    }

    @Override
    public String toString() {
        return "GoStopHints[" + view + "]";
    }
}
