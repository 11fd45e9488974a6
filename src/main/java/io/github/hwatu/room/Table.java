package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.text.RoundRecord;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A room at one moment, without its past. It is immutable, and so is each of its values. Each value keeps its own
 * rules, and this class answers the questions that need more than one of them.
 */
final class Table {
    /** The version under which the last input was made. */
    final JournalVersion version;

    final Setup setup;
    final Seats seats;
    final Progress progress;
    final Deal deal;
    final Wait wait;
    final Clock clock;

    private Table(
            JournalVersion version, Setup setup, Seats seats, Progress progress, Deal deal, Wait wait, Clock clock) {
        this.version = version;
        this.setup = setup;
        this.seats = seats;
        this.progress = progress;
        this.deal = deal;
        this.wait = wait;
        this.clock = clock;
    }

    /** A table before its first input. */
    static Table first(Setup setup, JournalVersion version) {
        return new Table(
                version,
                setup,
                Seats.first(setup.rules.players(), version.firstId()),
                Progress.first(setup.settings.start().leader()),
                Deal.none(version),
                Wait.PLAIN,
                Clock.UNSET);
    }

    /** This table as the next input finds it. Those who left with the last one are forgotten. */
    Table forInput(JournalVersion ofInput) {
        return new Table(ofInput, setup, seats.withoutLeavers(), progress, deal, wait, clock);
    }

    Table with(Setup changed) {
        return new Table(version, changed, seats, progress, deal, wait, clock);
    }

    Table with(Seats changed) {
        return new Table(version, setup, changed, progress, deal, wait, clock);
    }

    Table with(Progress changed) {
        return new Table(version, setup, seats, changed, deal, wait, clock);
    }

    Table with(Deal changed) {
        return new Table(version, setup, seats, progress, changed, wait, clock);
    }

    Table with(Wait changed) {
        return new Table(version, setup, seats, progress, deal, changed, clock);
    }

    Table with(Clock changed) {
        return new Table(version, setup, seats, progress, deal, wait, changed);
    }

    Table with(int seat, Attendance changed) {
        return with(seats.with(seat, occupant -> occupant.with(changed)));
    }

    Attendance attendance(int seat) {
        return seats.get(seat).attendance;
    }

    /** The round, where one must have been dealt. */
    Round<Move> dealt() {
        return deal.dealt();
    }

    /** The agreed rounds that have not begun. */
    OptionalInt roundsLeft() {
        return progress.roundsLeft(setup.length);
    }

    boolean isOver() {
        return !deal.isUnderWay() && roundsLeft().orElse(1) <= 0;
    }

    List<Integer> places() {
        return setup.part.places(seats.totals());
    }

    /** The terms of the latest round; empty in a game without coins. */
    Optional<HouseTerms> terms() {
        if (!setup.game.hasStakes()) {
            return Optional.empty();
        }
        HouseTerms terms = setup.settings.terms();
        return Optional.of(deal.dealtUnder.paysInSeatOrder() ? terms.withPaymentInSeatOrder() : terms);
    }

    /** What the viewer may know of the round, which must have been dealt. */
    View<?> viewFor(int viewer) {
        View<?> view = viewOf(dealt(), viewer);
        return wait.pause == Pause.OPENING ? setup.part.duringOpening(view) : view;
    }

    static View<?> viewOf(Round<?> round, int viewer) {
        return viewer == Round.NO_SEAT ? round.spectatorView() : round.viewFor(viewer);
    }

    /** The latest round with the names and what proves its deal, but without any money. */
    RoundRecord recordOf(Round<?> latest) {
        RoundRecord named = RoundRecord.of(latest);
        for (int seat : seats.where(each -> !each.name.isEmpty())) {
            named = named.withName(seat, seats.get(seat).name);
        }
        return deal.proof.revealedIn(named);
    }
}
