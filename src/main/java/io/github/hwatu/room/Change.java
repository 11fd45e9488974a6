package io.github.hwatu.room;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.Salt;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Applies one input. It collects the changed table, the notices for the viewers, and what the journal needs to replay the input. */
final class Change {
    final Table table;

    final List<Notice> notices = new ArrayList<>(1);
    private final StringBuilder words = new StringBuilder();
    private final Deputy deputy;
    private boolean keptTimeOnANewClock;

    /** Whether somebody left with the input before. A host that got that room back would give them their purse twice. */
    final boolean followsLeavers;

    private Change(Table before, int version, Deputy deputy) {
        this.table = new Table(before);
        this.table.version = version;
        this.table.leavers = List.of();
        this.followsLeavers = !before.leavers.isEmpty();
        this.deputy = deputy;
    }

    /** Gives a table a new input. */
    static Change of(Table before, Input input, long now, Deputy deputy) {
        Change change = new Change(before, JournalHeading.VERSION, deputy);
        change.run(input, now);
        return change;
    }

    /** Replays an input on a table, from its journal line without the checksum. */
    static Change replay(Table before, String words) {
        Script script = new Script(words);
        if (script.version < before.version) {
            throw Script.misfit();
        }
        Change change = new Change(before, script.version, script);
        Input input = Input.read(script, before.game());
        change.table.wasRestored = script.wasRestored;
        if (script.version == 1) {
            change.runAsVersion1(input, script.time);
        } else {
            change.run(input, script.time);
        }
        return change;
    }

    private void run(Input input, long hostTime) {
        boolean isNewClock = Clock.isNew(table, hostTime);
        if (isNewClock) {
            Clock.passTo(table, hostTime);
            keptTimeOnANewClock = table.isPlaying();
        }
        long timeBefore = table.time;
        long waitedBefore = table.waited;
        Clock.passTo(table, Math.max(hostTime, table.time));
        words.append(table.time).append(' ').append(input.command);
        if (input.timing == Input.Timing.AFTER_A_TICK) {
            Clock.tick(this);
        }
        input.action.accept(this);
        if (isPrivate()) {
            // Others may see the table's time, so a private answer leaves it as it was.
            table.time = timeBefore;
            table.waited = waitedBefore;
        } else if (isInput()) {
            Clock.afterInput(this);
        }
    }

    private void runAsVersion1(Input input, long hostTime) {
        long now = Math.max(hostTime, table.time);
        words.append(now).append(' ').append(input.command);
        if (input.timing != Input.Timing.AT_ONCE) {
            Clock.catchUpAsVersion1(this, now);
        }
        long timeBefore = table.time;
        long waitedBefore = table.waited;
        Clock.passTo(table, now);
        input.action.accept(this);
        if (!notices.isEmpty() && notices.get(notices.size() - 1).isPrivate()) {
            table.time = timeBefore;
            table.waited = waitedBefore;
        }
        Clock.catchUpAsVersion1(this, now);
    }

    private boolean isPrivate() {
        return notices.size() == 1 && notices.get(0).isPrivate();
    }

    /** A call that changes nothing is no input. Version 1 kept those too. */
    boolean isInput() {
        return !notices.isEmpty() || keptTimeOnANewClock || table.version == 1;
    }

    /** The input's line in the journal, but for its check. */
    String words(long inputNumber) {
        return (table.version == 1 ? "" : Script.MARK) + inputNumber + " " + words;
    }

    /** The journal can't show a restore otherwise. */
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
        Move move = deputy.answer(table);
        keep(Script.FOR, table.dealt().seatToMove() + " " + move);
        return move;
    }

    OptionalInt claimByStandIn() {
        OptionalInt claimant = deputy.claimant(table);
        claimant.ifPresent(
                seat -> keep(Script.FOR, seat + " " + Claims.rule(table).claim()));
        return claimant;
    }

    private void keep(String key, String value) {
        words.append(Script.PARTING).append(key).append(' ').append(value);
    }

    void tell(MessageKind kind) {
        tell(kind, Round.NO_SEAT, null);
    }

    void tell(MessageKind kind, int seat, @Nullable Move move) {
        table.told++;
        notices.add(new Notice(kind, new Table(table), seat, move));
    }

    /** Keeps an answer until the pause ends, and tells only its seat. */
    void note(int seat, Move move) {
        table.answers = Lists.plus(table.answers, SeatMove.of(seat, move));
        table.change(seat, noted -> noted.ahead++);
        notices.add(new Notice(MessageKind.ANSWER_NOTED, new Table(table), seat, move));
    }
}
