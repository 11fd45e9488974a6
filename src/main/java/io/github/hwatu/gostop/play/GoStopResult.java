package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a round of 맞고 or 고스톱 ended, and what each seat won or lost. It holds no secret. Immutable. */
public final class GoStopResult implements Result {
    private final Ending ending;

    @NotInEquals("It counts through the next round's leader, nagari and pushes")
    private final GoStopStart start;

    private final @Nullable Win win;
    private final @Nullable Bill bill;
    private final List<Bill> forfeitBills;
    private final List<Integer> bonuses;

    GoStopResult(
            Ending ending,
            RoundConstants constants,
            @Nullable Win win,
            List<Bill> forfeitBills,
            List<Integer> bonuses) {
        this.ending = ending;
        this.start = GoStopStart.standard()
                .withLeader(constants.start.leader())
                .withNagari(
                        ending.kind == GoStopResultKind.PUSH && constants.rules.pushClearsNagari()
                                ? 0
                                : constants.start.nagari())
                .withPushes(constants.start.pushes());
        this.win = win;
        this.bill = win == null ? null : constants.calculator.bill(win);
        this.forfeitBills = forfeitBills;
        this.bonuses = bonuses;
    }

    static GoStopResult of(State state) {
        Ending ending = requireNonNull(state.ending);
        return new GoStopResult(
                ending,
                state.constants,
                ending.kind == GoStopResultKind.STOP
                        ? Wins.byStop(state, ending.by)
                        : Wins.flat(ending.kind, state.start()),
                ending.kind == GoStopResultKind.FORFEIT ? forfeitBills(state, ending.by) : List.of(),
                Lists.tabulate(state.players(), seat -> state.counts(seat).bonus));
    }

    private static List<Bill> forfeitBills(State state, int leaver) {
        return Lists.map(
                Wins.losers(state, leaver),
                opponent -> state.constants.calculator.forfeit(
                        Wins.byStop(state, opponent),
                        Wins.losers(state, opponent).indexOf(leaver)));
    }

    @Override
    public GoStopResultKind kind() {
        return ending.kind;
    }

    /** Returns the winner's seat; empty after 나가리, a redeal, a push or a forfeit. */
    public OptionalInt winner() {
        return ending.kind.hasWinner() ? endedBy() : OptionalInt.empty();
    }

    /** Returns the seat that won, pushed or left; empty after 나가리 or a redeal. */
    public OptionalInt endedBy() {
        return Rounds.optionalSeat(ending.by);
    }

    /** Returns the seat of each of the bill's payments, lowest seat first; none where there is no winner. */
    public List<Integer> losers() {
        return ending.kind.hasWinner() ? others() : List.of();
    }

    /**
     * Returns the winner's bill, if there is a winner. A bill has no opening bonus and no forfeit, so pay a round by
     * {@link #net} or by a {@code Settlement}.
     */
    public Optional<Bill> bill() {
        return Optional.ofNullable(bill);
    }

    /** Returns what the bill was made from, for a host that adds its own factors. */
    public Optional<Win> win() {
        return Optional.ofNullable(win);
    }

    /** Returns the seats that a leaver pays, lowest first; none unless the round ended by a forfeit. */
    public List<Integer> forfeitPayees() {
        return ending.kind == GoStopResultKind.FORFEIT ? others() : List.of();
    }

    /** Returns the bill of each of the {@link #forfeitPayees()}, whose one payment is the leaver's. */
    public List<Bill> forfeitBills() {
        return forfeitBills;
    }

    private List<Integer> others() {
        return Lists.tabulate(bonuses.size() - 1, index -> State.opponent(ending.by, index));
    }

    /**
     * Returns the points of opening bonus that the seat earned from each opponent. They are no part of the bill.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public int openingBonus(int seat) {
        return bonuses.get(Checks.seat(seat, bonuses.size()));
    }

    /**
     * Returns the points that one seat owes another, by the bill, a forfeit and the other's opening bonus. What the
     * other owes in return is not taken off.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public long owed(int payer, int payee) {
        if (Checks.seat(payer, bonuses.size()) == payee) {
            return 0;
        }
        long owed = openingBonus(payee);
        if (bill != null && payee == ending.by) {
            owed += bill.payments().get(State.indexAmongOpponents(payee, payer)).points();
        } else if (!forfeitBills.isEmpty() && payer == ending.by) {
            owed += forfeitBills.get(State.indexAmongOpponents(payer, payee)).points();
        }
        return owed;
    }

    /**
     * Returns the points that the seat won, or lost if negative: all that it is {@link #owed}, less all that it owes.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public long net(int seat) {
        long net = 0;
        for (int other = 0; other < bonuses.size(); other++) {
            net += owed(other, seat) - owed(seat, other);
        }
        return net;
    }

    /** Returns each seat's {@link #net}. They add up to 0. */
    @Override
    public List<Long> figures() {
        return Lists.tabulate(bonuses.size(), this::net);
    }

    /**
     * Returns the seat that leads the next round, which is the one that won or pushed. If nobody did, the leader stays
     * the same. If that leader forfeited, the next seat leads.
     */
    @Override
    public int nextLeader() {
        return switch (ending.kind) {
            case STOP, CHONGTONG, SAMPPEOK, HEODANG, PUSH -> ending.by;
            case NAGARI, REDEAL -> start.leader();
            case FORFEIT -> ending.by == start.leader() ? (ending.by + 1) % bonuses.size() : start.leader();
        };
    }

    /**
     * Returns the next round's 나가리 count: one more after 나가리, the same after a redeal or a push, and otherwise 0. Under
     * the rule {@code push-clears-nagari} it is 0 after a push.
     */
    public int nextNagari() {
        return switch (ending.kind) {
            case NAGARI -> start.nagari() == Integer.MAX_VALUE ? start.nagari() : start.nagari() + 1;
            case REDEAL, PUSH -> start.nagari();
            case STOP, CHONGTONG, SAMPPEOK, HEODANG, FORFEIT -> 0;
        };
    }

    /**
     * Returns the pushes that stand in the next round: one more after a push, the same after 나가리 or a redeal, and
     * otherwise 0.
     */
    public int nextPushes() {
        return switch (ending.kind) {
            case PUSH -> start.pushes() + 1;
            case NAGARI, REDEAL -> start.pushes();
            case STOP, CHONGTONG, SAMPPEOK, HEODANG, FORFEIT -> 0;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopResult that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return Objects.hash(ending, figures());
    }

    private List<?> parts() {
        return Arrays.asList(ending, nextLeader(), nextNagari(), nextPushes(), win, bill, forfeitBills, bonuses);
    }

    /** Returns the kind and the figures, as a record has them: {@code stop -120 120}. */
    @Override
    public String toString() {
        return kind().id() + " " + Text.spaced(figures());
    }
}
