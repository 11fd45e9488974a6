package io.github.hwatu.room;

import io.github.hwatu.card.Deck;
import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.Salt;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Applies one input. It is the only thing in a room that changes: it collects the new table, the notices for the
 * viewers, the movements of coins, and what the journal needs to replay the input.
 */
final class Change {
    final long inputNumber;
    final List<Notice> notices = new ArrayList<>(1);
    List<Movement> movements = List.of();
    List<Warning> warnings = List.of();

    /**
     * Whether even a change of table that changes nothing makes a new room. It must if somebody left with the input
     * before, or the host would see those leavers again. A stored one always does, since a heading has no leavers.
     */
    final boolean countsEvenIfAlike;

    private final StringBuilder words = new StringBuilder();
    private final Deputy deputy;
    private Table table;
    private boolean keptTimeOnANewClock;

    private Change(Table before, long inputNumber, JournalVersion version, Deputy deputy) {
        this.inputNumber = inputNumber;
        this.table = before.forInput(version);
        this.countsEvenIfAlike = !before.seats.leavers.isEmpty() || deputy instanceof Script;
        this.deputy = deputy;
    }

    /** Gives a table a new input. */
    static Change of(Table before, long inputNumber, Input input, long now, Deputy deputy) {
        Change change = new Change(before, inputNumber, before.version.ofNewInput(), deputy);
        change.run(input, now);
        return change;
    }

    /** Replays an input on a table, from its journal line without the checksum. */
    static Change replay(Table before, long inputNumber, String words) {
        Script script = new Script(words);
        JournalVersion version = before.version.ofStoredInput(words);
        Change change =
                new Change(before.with(before.clock.restored(script.wasRestored)), inputNumber, version, script);
        Input input = Input.read(script, before.setup.game);
        if (version.catchesUp()) {
            change.runCatchingUp(input, script.time);
        } else {
            change.run(input, script.time);
        }
        return change;
    }

    /** The table so far. */
    Table table() {
        return table;
    }

    private void run(Input input, long hostTime) {
        if (Deadlines.isNewClock(table, hostTime)) {
            passTo(hostTime);
            keptTimeOnANewClock = table.deal.isPlaying();
        }
        Clock before = table.clock;
        passTo(Math.max(hostTime, before.time));
        words.append(table.clock.time).append(' ').append(input.command);
        if (input.timing == Input.Timing.AFTER_A_TICK) {
            Deadlines.tick(this);
        }
        input.action.accept(this);
        if (notices.size() == 1 && notices.get(0).isPrivate()) {
            // Others may see the table's time, so a private answer leaves the clock as it was.
            table = table.with(before);
        } else if (isInput()) {
            Deadlines.afterInput(this);
        }
    }

    /**
     * Runs an input of a version that {@linkplain JournalVersion#catchesUp catches up}, and knows nothing of outages.
     */
    private void runCatchingUp(Input input, long hostTime) {
        long now = Math.max(hostTime, table.clock.time);
        words.append(now).append(' ').append(input.command);
        if (input.timing != Input.Timing.AT_ONCE) {
            catchUp(now);
        }
        Clock before = table.clock;
        passTo(now);
        input.action.accept(this);
        if (!notices.isEmpty() && notices.get(notices.size() - 1).isPrivate()) {
            table = table.with(before);
        }
        catchUp(now);
    }

    private void catchUp(long now) {
        while (table.deal.isPlaying() && table.clock.deadline() <= now) {
            passTo(table.clock.deadline());
            Deadlines.step(this);
        }
    }

    private void passTo(long now) {
        table = table.with(table.clock.passedTo(now));
    }

    /** A call that changes nothing is no input, and gets no line in the journal. */
    boolean isInput() {
        return !notices.isEmpty() || keptTimeOnANewClock || table.version.keepsIdleCalls();
    }

    /** The input's line in the journal, without its check. */
    String words() {
        return table.version.mark() + inputNumber + " " + words;
    }

    /** Notes in the journal that a restore made the wait start again, which a replay could not know otherwise. */
    void keepThatItWasRestored() {
        words.append(Script.PARTING).append(Script.RESTORED);
    }

    Deck shuffle(Chance chance, Deck deck) {
        Deck shuffled = chance.shuffle(deck);
        keep(Script.SHUFFLE, Text.spaced(shuffled.toList()));
        return shuffled;
    }

    Salt salt(Chance chance) {
        Salt salt = chance.salt();
        keep(Script.SALT, salt.toHex());
        return salt;
    }

    Move answerForMover() {
        Move move = deputy.answer(this);
        keep(Script.FOR, table.dealt().seatToMove() + " " + move);
        return move;
    }

    OptionalInt claimByStandIn() {
        OptionalInt claimant = deputy.claimant(this);
        claimant.ifPresent(
                seat -> keep(Script.FOR, seat + " " + Claims.rule(table).claim()));
        return claimant;
    }

    private void keep(String key, String value) {
        words.append(Script.PARTING).append(key).append(' ').append(value);
    }

    /** Goes on to the next table, and tells everybody. An input has no other way to change what they can see. */
    void tell(Table next, MessageKind kind, int seat, @Nullable Move move) {
        table = next.with(next.seats.toldOnceMore());
        notices.add(new Notice(kind, table, seat, move));
    }

    void tell(Table next, MessageKind kind, int seat) {
        tell(next, kind, seat, null);
    }

    void tell(Table next, MessageKind kind) {
        tell(next, kind, Round.NO_SEAT, null);
    }

    /** Notes a change to an occupant's purse, for the host's books. */
    void book(MovementKind kind, Seat occupant, long coins) {
        if (coins != 0) {
            movements = Lists.plus(movements, new Movement(inputNumber, kind, occupant.id, coins));
        }
    }

    /** Tells the host of a fault that the room has got past. One input tells of the same fault only once. */
    void warn(FaultMessage fault) {
        Warning warning = Checks.warning(0, fault);
        warnings = warnings.contains(warning) ? warnings : Lists.plus(warnings, warning);
    }

    /** Keeps an answer until the pause ends, and tells only its seat. */
    void note(int seat, Move move) {
        table = table.with(table.wait.withAnswer(seat, move)).with(table.seats.with(seat, Seat::toldInPrivate));
        notices.add(new Notice(MessageKind.ANSWER_NOTED, table, seat, move));
    }
}
