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

/** One input at work: the table as it changes, what everybody is told, and what the journal must keep to make it again. */
final class Change {
    final Table table;

    /** The input's time, which is never before the table's. */
    final long now;

    final List<Notice> notices = new ArrayList<>(1);

    private final StringBuilder words;
    private final Deputy deputy;
    private long timeBefore;

    Change(Table before, Input input, long now, Deputy deputy) {
        this.table = new Table(before);
        this.now = Math.max(now, before.time);
        this.words = new StringBuilder().append(this.now).append(' ').append(input.command);
        this.deputy = deputy;
    }

    void run(Input input) {
        if (input.catchesUp) {
            Clock.catchUp(this);
        }
        timeBefore = table.time;
        table.time = now;
        input.action.accept(this);
        // A duration may be 0.
        Clock.catchUp(this);
    }

    /** The input's line in the journal, but for its number and its check. */
    String words() {
        return words.toString();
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
        claimant.ifPresent(seat -> keep(Script.FOR, seat + " " + Claims.CLAIM));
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

    /** Keeps an answer until the pause ends, and tells only its seat. Even the table's time stays, since others may see that. */
    void note(int seat, Move move) {
        table.answers = Lists.plus(table.answers, SeatMove.of(seat, move));
        table.change(seat, Seat::withNote);
        notices.add(new Notice(MessageKind.ANSWER_NOTED, new Table(table), seat, move));
        table.time = timeBefore;
    }
}
