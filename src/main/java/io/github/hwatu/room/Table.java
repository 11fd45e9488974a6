package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.games.Carry;
import io.github.hwatu.text.games.Format;
import io.github.hwatu.text.games.Formats;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A room at one moment, without its past. An input changes a fresh copy, and nothing changes it once a room or a notice has it. */
final class Table {
    final Rules rules;
    final RoomPart game;
    final RoomSettings settings;

    /** The agreed number of rounds, in a game that has one. */
    private final OptionalInt length;

    /** The version of the journal under which the last input was made. Version 1 is met only while a journal is restored. */
    int version = JournalHeading.VERSION;

    /** The latest time that everybody may know of. */
    long time = Long.MIN_VALUE;

    /** The messages that everybody has had. */
    long told;

    List<Seat> seats;
    boolean hasPurses;

    /** The rounds that have been dealt or committed to. */
    int roundNumber;

    /** What the next round to be dealt starts from. */
    Carry carry;

    @Nullable
    Commitment commitment;

    /** A deal in one step has a salt. A deal in two steps has the next field instead. */
    @Nullable
    Salt salt;

    @Nullable
    FairDeal fairDeal;

    /** The latest round; null before the first, and from a commitment until its deal. */
    @Nullable
    Round<Move> round;

    @Nullable
    Settlement settlement;

    @Nullable
    Pause pause;

    /** How long the pause or the question lasts, and how much of that had passed at the table's time, in milliseconds. */
    long allowed;

    long waited;

    /** Whether an outage has made this pause or question start again, which it does only once. */
    boolean hasStartedAgain;

    /** Whether the room was restored during this pause or question. */
    boolean wasRestored;

    /** The private answers and collected claims of this pause. */
    List<SeatMove<Move>> answers = List.of();

    Table(Rules rules, RoomSettings settings) {
        this.rules = rules;
        this.settings = settings;
        Match<?> match = Games.match(rules, settings.start());
        this.game = RoomPart.of(rules);
        this.length = game.length(match);
        this.seats = Collections.nCopies(rules.players(), Seat.NEW);
        this.carry = Carry.ledBy(settings.start().leader());
        if (!settings.stakes().equals(RoomSettings.standard().stakes())) {
            requireCoins();
        }
    }

    Table(Table other) {
        rules = other.rules;
        game = other.game;
        settings = other.settings;
        length = other.length;
        version = other.version;
        time = other.time;
        told = other.told;
        seats = other.seats;
        hasPurses = other.hasPurses;
        roundNumber = other.roundNumber;
        carry = other.carry;
        commitment = other.commitment;
        salt = other.salt;
        fairDeal = other.fairDeal;
        round = other.round;
        settlement = other.settlement;
        pause = other.pause;
        allowed = other.allowed;
        waited = other.waited;
        hasStartedAgain = other.hasStartedAgain;
        wasRestored = other.wasRestored;
        answers = other.answers;
    }

    Format<?, ?, ?> format() {
        return Formats.of(rules);
    }

    void requireCoins() {
        Checks.require(format().hasStakes(), () -> RoomFaults.ROOM_WITHOUT_COINS.of(GameNames.of(rules)));
    }

    /** The round, where one must have been dealt. */
    Round<Move> dealt() {
        return requireNonNull(round);
    }

    boolean isPlaying() {
        return round != null && !round.isOver();
    }

    boolean isWaitingForTexts() {
        return fairDeal != null && round == null;
    }

    boolean isBetweenRounds() {
        return !isPlaying() && !isWaitingForTexts();
    }

    /** The agreed rounds that have not begun. */
    OptionalInt roundsLeft() {
        return length.isPresent() ? OptionalInt.of(length.getAsInt() - roundNumber) : length;
    }

    boolean isOver() {
        return isBetweenRounds() && roundsLeft().orElse(1) <= 0;
    }

    Seat seat(int seat) {
        return seats.get(Checks.seat(seat, seats.size()));
    }

    void change(int seat, UnaryOperator<Seat> change) {
        seats = Lists.replace(seats, seat, change.apply(seat(seat)));
    }

    List<Integer> seatsWhere(Predicate<Seat> test) {
        List<Integer> found = List.of();
        for (int seat = 0; seat < seats.size(); seat++) {
            found = test.test(seats.get(seat)) ? Lists.plus(found, seat) : found;
        }
        return found;
    }

    List<Integer> away() {
        return seatsWhere(seat -> seat.holder == Seat.Holder.AWAY);
    }

    List<Integer> bots() {
        return seatsWhere(seat -> seat.holder == Seat.Holder.BOT);
    }

    List<Long> purses() {
        return hasPurses ? Lists.map(seats, seat -> seat.purse) : List.of();
    }

    List<Long> totals() {
        return Lists.map(seats, seat -> seat.total);
    }

    List<Integer> places() {
        return game.places(totals());
    }

    Optional<Stakes> stakes() {
        return format().hasStakes() ? Optional.of(settings.stakes()) : Optional.empty();
    }

    Optional<Move> answerOf(int seat) {
        for (SeatMove<Move> answer : answers) {
            if (answer.seat() == seat) {
                return Optional.of(answer.move());
            }
        }
        return Optional.empty();
    }

    /** The number of a viewer's last message. A spectator is {@link Round#NO_SEAT}. */
    long lastNumber(int viewer) {
        return viewer == Round.NO_SEAT ? told : told + seat(viewer).noted;
    }

    /** What the viewer may know of the round, which must have been dealt. */
    View<?> viewFor(int viewer) {
        View<?> view = viewOf(dealt(), viewer);
        return pause == Pause.OPENING ? game.duringOpening(view) : view;
    }

    static View<?> viewOf(Round<?> round, int viewer) {
        return viewer == Round.NO_SEAT ? round.spectatorView() : round.viewFor(viewer);
    }

    /** The latest round's record, once that round is over. */
    Optional<RoundRecord> record() {
        if (round == null || !round.isOver()) {
            return Optional.empty();
        }
        RoundRecord bare = RoundRecord.of(round);
        RoundRecord priced = stakes().map(bare::withStakes).orElse(bare);
        return Optional.of(fairDeal != null ? priced.withFairDeal(fairDeal) : priced.withSalt(requireNonNull(salt)));
    }
}
