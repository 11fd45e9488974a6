package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A room at one moment, without its past. An input changes a fresh copy, and nothing changes it once a room or a notice has it. */
final class Table {
    /** The id that stands for the spectators. */
    private static final long SPECTATORS = 0;

    Rules rules;
    RoomPart game;
    RoomSettings settings;

    /** The agreed number of rounds, in a game that has one. */
    private OptionalInt length;

    /** The version of the journal under which the last input was made. Version 1 is met only while a journal is restored. */
    int version = JournalHeading.VERSION;

    /** The latest time that everybody may know of. */
    long time = Long.MIN_VALUE;

    /** The messages that everybody has had. */
    long told;

    List<Seat> seats;
    boolean hasPurses;

    /** The id of the next who arrives. */
    long nextId;

    /** Those who left with the latest input. */
    List<Seat> leavers = List.of();

    /** The rounds that have been dealt or committed to. */
    int roundNumber;

    /** Those of them that were voided, or came before the match that is being played. */
    int roundsNotCounted;

    /** What the next round to be dealt starts from. */
    Carry carry;

    @Nullable
    Commitment commitment;

    /** A deal in one step has a salt. A deal in two steps has the next field instead. */
    @Nullable
    Salt salt;

    @Nullable
    FairDeal fairDeal;

    /** The latest round; null before the first, from a commitment until its deal, and once it is voided or the table has changed. */
    @Nullable
    Round<Move> round;

    @Nullable
    Settlement settlement;

    /** That of the latest round, once it is over or voided. */
    @Nullable
    RoundRecord record;

    /** Whether the host gave the latest round its deck. */
    boolean isArranged;

    /** Whether release 1.1.0 dealt the latest round, which is then paid as that release would have. */
    boolean paysInSeatOrder;

    /** Whether the host holds the clock. */
    boolean isHeld;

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
        play(rules, settings);
        this.seats = Lists.tabulate(rules.players(), seat -> new Seat(seat + 1L));
        this.nextId = seats.size() + 1L;
        this.carry = Carry.ledBy(settings.start().leader());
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
        nextId = other.nextId;
        leavers = other.leavers;
        roundsNotCounted = other.roundsNotCounted;
        record = other.record;
        isArranged = other.isArranged;
        paysInSeatOrder = other.paysInSeatOrder;
        isHeld = other.isHeld;
    }

    /** Takes up these rules and settings, if the start fits the game. */
    void play(Rules newRules, RoomSettings newSettings) {
        rules = Games.match(newRules, newSettings.start()).rules();
        settings = newSettings;
        game = RoomPart.of(rules);
        length = game.length(rules, settings.start());
    }

    /** Drops all of the latest round that is told in its seats. Its record stays, for the host's archive. */
    void forgetTheRound() {
        round = null;
        commitment = null;
        salt = null;
        fairDeal = null;
        settlement = null;
        pause = null;
        answers = List.of();
        isArranged = false;
        paysInSeatOrder = version == 1;
    }

    Game<?, ?, ?> game() {
        return Catalog.of(rules);
    }

    void requireCoins() {
        Checks.require(game().hasStakes(), () -> RoomFaults.ROOM_WITHOUT_COINS.of(GameNames.of(rules)));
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
        return length.isPresent()
                ? OptionalInt.of(Math.max(0, length.getAsInt() - (roundNumber - roundsNotCounted)))
                : length;
    }

    boolean isOver() {
        return isBetweenRounds() && roundsLeft().orElse(1) <= 0;
    }

    Seat seat(int seat) {
        return seats.get(Checks.seat(seat, seats.size()));
    }

    void change(int seat, Consumer<Seat> change) {
        seats = Lists.replace(seats, seat, seat(seat).with(change));
    }

    void changeEach(Consumer<Seat> change) {
        seats = Lists.map(seats, seat -> seat.with(change));
    }

    List<Long> ids() {
        return Lists.map(seats, seat -> seat.id);
    }

    List<String> names() {
        return Lists.map(seats, seat -> seat.name);
    }

    /** A viewer's id stays the same when the seats change. */
    long idOf(int viewer) {
        return viewer == Round.NO_SEAT ? SPECTATORS : seat(viewer).id;
    }

    /** The seat of an id; none for the spectators, and for one who is not at this table. */
    int seatOf(long id) {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).id == id) {
                return seat;
            }
        }
        return Round.NO_SEAT;
    }

    boolean has(long id) {
        return id == SPECTATORS || seatOf(id) != Round.NO_SEAT;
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

    List<Integer> leaving() {
        return seatsWhere(seat -> seat.hasBookedLeaving);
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

    /** The terms of the latest round; empty in a game without coins. */
    Optional<HouseTerms> terms() {
        return game().hasStakes()
                ? Optional.of(paysInSeatOrder ? settings.terms().withPaymentInSeatOrder() : settings.terms())
                : Optional.empty();
    }

    Optional<Move> answerOf(int seat) {
        for (SeatMove<Move> answer : answers) {
            if (answer.seat() == seat) {
                return Optional.of(answer.move());
            }
        }
        return Optional.empty();
    }

    /** The number of the last message to a viewer's id; 0 for one who has not arrived yet. */
    long lastNumber(long id) {
        return id == SPECTATORS ? told : has(id) ? told + seat(seatOf(id)).ahead : 0;
    }

    /** What the viewer may know of the round, which must have been dealt. */
    View<?> viewFor(int viewer) {
        View<?> view = viewOf(dealt(), viewer);
        return pause == Pause.OPENING ? game.duringOpening(view) : view;
    }

    static View<?> viewOf(Round<?> round, int viewer) {
        return viewer == Round.NO_SEAT ? round.spectatorView() : round.viewFor(viewer);
    }

    /** The latest round with the names and what proves its deal, but without any money. */
    RoundRecord recordOf(Round<?> latest) {
        RoundRecord named = RoundRecord.of(latest);
        for (int seat : seatsWhere(each -> !each.name.isEmpty())) {
            named = named.withName(seat, seat(seat).name);
        }
        RoundRecord tagged = isArranged ? named.withTag("deal", "arranged") : named;
        return fairDeal != null ? tagged.withFairDeal(fairDeal) : tagged.withSalt(requireNonNull(salt));
    }
}
