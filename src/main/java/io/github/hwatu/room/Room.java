package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.RoundRecord;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A table of any game over time: its clock, its stand-ins, its money, each viewer's messages, and a journal that
 * survives a crash. It is immutable, and has no thread, clock or I/O. It holds every secret, so it is for the host
 * alone.
 *
 * <p>Each input takes {@code now}, which is the host's clock in milliseconds, and returns a new room. A call that
 * changes nothing is no input, and returns this room. The host stores a new room's {@link #journal()} once. After each
 * input the host does four things, in this order:
 *
 * <ol>
 *   <li>it appends {@link #journalSince} to its storage;
 *   <li>it books the {@link #movementsSince}, if the table has purses;
 *   <li>it sends each occupant their {@link #messagesOf}, and the spectators their {@link #messagesFor};
 *   <li>it sets a timer to call {@link #tick} at the {@link #deadline()}.
 * </ol>
 *
 * <p>No fault of the host makes a move for a person who is there. After an outage, the pause or the question starts
 * again in full, though only once. An outage shows as a call that comes more than the {@linkplain RoomSettings#grace()
 * grace} after the deadline, or as the first input to a room that was restored. A clock that goes back by more than the
 * grace is taken for a new clock, on which the time that was left is kept. If it goes back by less, time stands still.
 *
 * <p>An input that throws has changed nothing. Each method that takes a seat throws {@link IllegalArgumentException} if
 * the table has no such seat. Two rooms are equal when their journals are.
 */
@NotInEquals("Rooms are compared by their journals")
public final class Room {

    private final Table table;

    /**
     * The journal before the open chapter. The round before the latest is kept only as this text, since the text is
     * small and that round is rarely asked for.
     */
    private final String closed;

    private final Chapter open;
    private final StandIns standIns;
    private final List<Warning> warnings;

    private Room(Table table, String closed, Chapter open, StandIns standIns, List<Warning> warnings) {
        this.table = table;
        this.closed = closed;
        this.open = open;
        this.standIns = standIns;
        this.warnings = warnings;
    }

    /** Returns a room with the standard settings, before its first deal. A person has each seat. */
    public static Room of(Rules rules) {
        return of(rules, RoomSettings.standard());
    }

    /**
     * Returns a room before its first deal. A person has each seat.
     *
     * @throws IllegalArgumentException if the stakes or the start don't fit the game
     */
    public static Room of(Rules rules, RoomSettings settings) {
        Setup setup = new Setup(rules, settings);
        if (!settings.stakes().equals(RoomSettings.standard().stakes())
                || settings.terms().commission() > 0) {
            setup.requireCoins();
        }
        return startingWith(JournalHeading.begin(Table.first(setup, JournalVersion.CURRENT)));
    }

    static Room startingWith(Chapter first) {
        return new Room(first.base, JournalHeading.write(first), first, StandIns.STANDARD, List.of());
    }

    /**
     * Rebuilds a room from its journal, with the same messages and numbers, and with the standard stand-ins. What a
     * torn or failed write has left is passed over, so the journal can be appended to as it is. {@link #warnings()}
     * reports a torn end.
     *
     * @throws HwatuFormatException with the line, if the journal is cut in its heading or is damaged
     */
    public static Room restore(String journal) {
        return JournalReader.read(journal, (before, after) -> {});
    }

    /**
     * Restores a room as {@link #restore} does, and on the way gives each message that its spectators had, however long
     * the journal is. That is the whole story of the table, with each round's record, for an audit or a dispute.
     */
    public static Room replay(String journal, Consumer<Message> spectator) {
        requireNonNull(spectator);
        return JournalReader.read(
                journal,
                (before, after) -> after.messagesFor(Round.NO_SEAT, before.table.seats.told)
                        .forEach(spectator));
    }

    /**
     * Returns this room with another stand-in for matgo, Go-Stop and gwangpalgi, in place of
     * {@code GoStopBots.quick()}. If the bot chooses a forfeit, the round's default move is made. So it is if the bot
     * throws or chooses an illegal move, and {@link #warnings()} then says so. The journal keeps the bot's moves and
     * not the bot, so give it again after {@link #restore}.
     */
    public Room withGoStopStandIn(GoStopBot bot) {
        return new Room(table, closed, open, standIns.with(GoStopRoomPart.class, bot, GoStopBots::lineup), warnings);
    }

    /** Returns this room with another stand-in for ppong than the expert, as {@link #withGoStopStandIn} does. */
    public Room withPpongStandIn(PpongBot bot) {
        return new Room(table, closed, open, standIns.with(PpongRoomPart.class, bot, PpongBots::lineup), warnings);
    }

    Room restored(List<Warning> doubts) {
        return new Room(table.with(table.clock.restored(true)), closed, open, standIns, doubts);
    }

    /**
     * Deals the next round in one step, and commits to its cards. It may be over at once, as a redeal is.
     *
     * @throws IllegalStateException if a round is in play, the room has committed to a secret, or it {@link #isOver()}
     * @throws HwatuException with the code {@code person-leaving}, {@code purse-empty} or {@code person-away}, which
     *     names the seats
     */
    public Room deal(SecureRandom random, long now) {
        return take(Input.deal(Chance.of(random), Arrangement.NONE), now);
    }

    /** Deals as {@link #deal(SecureRandom, long)} does, with a mission of the host's choice. It is refused in ppong. */
    public Room deal(SecureRandom random, Mission mission, long now) {
        return take(
                Input.deal(Chance.of(random), new Arrangement(Optional.empty(), Optional.of(mission.toString()))), now);
    }

    /**
     * Deals this deck as it lies, for a lesson or a test. The round's messages and its record say that it was arranged.
     *
     * @param random for the commitment's salt, and for a mission if the rules draw one
     * @throws IllegalArgumentException if the deck is not the table's own cards; it also throws as
     *     {@link #deal(SecureRandom, long)} does
     */
    public Room deal(SecureRandom random, Deck deck, long now) {
        return take(Input.deal(Chance.of(random), new Arrangement(Optional.of(deck), Optional.empty())), now);
    }

    /** Deals this deck as {@link #deal(SecureRandom, Deck, long)} does, with this mission. */
    public Room deal(SecureRandom random, Deck deck, Mission mission, long now) {
        return take(
                Input.deal(Chance.of(random), new Arrangement(Optional.of(deck), Optional.of(mission.toString()))),
                now);
    }

    /**
     * Begins a deal in two steps, by committing to a new secret of 256 bits. Players may then {@link #addText}, until
     * the host calls {@link #deal(long)}. It throws as {@link #deal(SecureRandom, long)} does.
     */
    public Room commit(SecureRandom random, long now) {
        return take(Input.commit(Chance.of(random)), now);
    }

    /**
     * Adds a player's own text to the deal that the room has committed to. Everybody is told the text.
     *
     * @throws HwatuException if no deal is waiting, a bot has the seat, the seat has added a text already, or the text
     *     has not 1 to 256 characters
     */
    public Room addText(int seat, String text, long now) {
        return take(Input.text(seat, text), now);
    }

    /**
     * Deals the round that follows from the secret and the texts, to all who were there at the commitment.
     *
     * @throws IllegalStateException unless the room {@link #isWaitingForTexts()}
     * @throws HwatuException if a purse is empty, or a player has booked their leaving since; {@link #voidRound} then
     *     lets them go
     */
    public Room deal(long now) {
        return take(Input.dealFromTexts(), now);
    }

    /**
     * Calls off the round in play, or the deal that the room has committed to. No coin moves, and the next round starts
     * as this one did. Everybody gets its record, with every card and the salt or the secret.
     *
     * @throws IllegalStateException between rounds
     */
    public Room voidRound(long now) {
        return take(Input.voidRound(), now);
    }

    /**
     * Takes a seat's move. The seat must come from the host's login, and the move and the step come from the client.
     * Both exceptions are safe to send back to that client. A late answer is still taken if no {@link #tick} has timed
     * its seat out. Any other move first ends a pause whose time is up, as a tick would.
     *
     * @throws IllegalMoveException if the round or the room refuses the move
     * @throws HwatuFormatException if the text is no move
     */
    public Room receive(int seat, String move, int step, long now) {
        return take(Input.move(seat, Playing.read(table, move, step), OptionalInt.of(step)), now);
    }

    /** Takes a move as {@link #receive} does, from the occupant with this id. It throws as {@link #seatOf} does too. */
    public Room receiveFrom(long id, String move, int step, long now) {
        return receive(seatOf(id), move, step, now);
    }

    /**
     * Takes one step if the deadline has come: it ends the pause, or answers for the seat to move. The next wait starts
     * now. If nothing is due, it returns this room.
     */
    public Room tick(long now) {
        return take(Input.tick(), now);
    }

    /**
     * Has the stand-ins finish the round at once, as if every wait ran out. So a person who is timed out three times in
     * a row is away afterwards. If no round is in play, it returns this room.
     */
    public Room playOut(long now) {
        return take(Input.playOut(), now);
    }

    /** Starts the pause or the question anew, with its full time from now. Call it when a write has failed. */
    public Room restartClock(long now) {
        return take(Input.restartClock(), now);
    }

    /**
     * Stops the clock until {@link #releaseClock}: no time runs out, no pause ends, and no stand-in moves. People's
     * moves are still taken.
     */
    public Room holdClock(long now) {
        return take(Input.holdClock(true), now);
    }

    /** Lets a clock that was held go on, with the time that was left. */
    public Room releaseClock(long now) {
        return take(Input.holdClock(false), now);
    }

    /**
     * Does what {@link #tick} would, and marks a seat as away. The stand-in then plays for it, and no new round is
     * dealt. Only the tick is done for a seat that is already away or is a bot's. A client that keeps dropping out
     * could fill the journal, so the same goes for a seat that has left 100 times since the last deal.
     */
    public Room leave(int seat, long now) {
        return take(Input.leave(seat), now);
    }

    /** Does what {@link #tick} would, and brings the seat back if it is away, as any move of its own does. */
    public Room comeBack(int seat, long now) {
        return take(Input.comeBack(seat), now);
    }

    /**
     * Does what {@link #tick} would, and notes that a seat's player wants to leave after this round (나가기 예약). They play
     * the round to its end, and the room won't deal to them again.
     */
    public Room bookLeaving(int seat, long now) {
        return take(Input.bookLeaving(seat), now);
    }

    /**
     * Does what {@link #tick} would, and takes a seat's booking back. Only the tick is done once the seat has taken 100
     * bookings back since the last deal.
     */
    public Room cancelLeaving(int seat, long now) {
        return take(Input.cancelLeaving(seat), now);
    }

    /**
     * Changes the table's rules, seats and settings at once. What each newcomer brings, and what each leaver takes
     * away, is among the {@link #movementsSince}.
     *
     * <p>The lead stays with its player, or else passes to the next who stays. The count of nagari and the pushes end
     * if nobody stays. Ppong starts a new match, with totals of 0, unless the same people go on with an unfinished one
     * under the same rules. A change from ppong sets the totals to 0 too.
     *
     * @throws IllegalArgumentException if the table has no such old seat, or the purses come to more than a
     *     {@code long} holds
     * @throws IllegalStateException if a round is in play, or the room has committed to a secret
     */
    public Room changeTable(TableChange change, long now) {
        return take(Input.table(change.keepsNobody() ? change.withoutCarry() : change), now);
    }

    /**
     * Gives a seat's occupant a name, for the messages, the receipts and the records. Empty text takes it away.
     *
     * @throws IllegalArgumentException unless it is one line of at most 100 characters
     */
    public Room setName(int seat, String name, long now) {
        return take(Input.name(seat, name), now);
    }

    /**
     * Gives a seat to a bot, with the purse and the total that it has.
     *
     * @throws IllegalStateException if a round is in play, or the room has committed to a secret
     */
    public Room seatBot(int seat, long now) {
        return take(Input.seatBot(seat), now);
    }

    /**
     * Gives a seat back to its person. Like {@link #seatBot}, it is allowed only between rounds. Whoever has the seat
     * can read its earlier messages, so use {@link #changeTable} to seat a different person.
     */
    public Room seatPerson(int seat, long now) {
        return take(Input.seatPerson(seat), now);
    }

    /**
     * Sets the coins that a seat owns. Once one seat has a purse, every seat has, and those that were not set are
     * empty.
     *
     * @throws IllegalArgumentException in ppong, if the coins are negative, or if the table's purses come to more than
     *     a {@code long} holds
     * @throws IllegalStateException if a round is in play
     */
    public Room setPurse(int seat, long coins, long now) {
        return take(Input.purse(seat, coins), now);
    }

    Room take(Input input, long now) {
        return after(Change.of(tableForNextInput(), inputNumber() + 1, input, now, standIns));
    }

    /** Replays an input, from its journal line without the checksum. */
    Room takeAgain(String words) {
        return after(Change.replay(tableForNextInput(), inputNumber() + 1, words));
    }

    /** A journal may start with any chapter, so one must not depend on what its heading can't hold. */
    private Table tableForNextInput() {
        return open.isFull() ? table.with(table.deal.cleared(table.version)).with(table.seats.recounted()) : table;
    }

    private Room after(Change change) {
        if (!change.isInput()) {
            return this;
        }
        boolean beginsAnotherRound = change.table().progress.rounds > table.progress.rounds
                && table.progress.rounds > open.base.progress.rounds;
        return beginsAnotherRound || open.isFull()
                ? new Room(
                        change.table(),
                        JournalHeading.write(open) + open.linesAfter(0),
                        new Chapter(open.next(tableForNextInput()), table, change),
                        standIns,
                        change.warnings)
                : new Room(change.table(), closed, new Chapter(open, table, change), standIns, change.warnings);
    }

    /**
     * Returns when to call {@link #tick}; empty between rounds, and while the clock is held. It tells nothing of any
     * hand.
     */
    public OptionalLong deadline() {
        return Deadlines.isRunning(table) ? OptionalLong.of(table.clock.deadline()) : OptionalLong.empty();
    }

    /**
     * Returns a viewer's messages after the one with this number; with 0, all that the room still has. A room keeps the
     * latest round and the one before, and of a long time between rounds only the last 1,000 to 2,000 inputs. If the
     * number is from before those, or is one that the room has not reached, the list starts with an
     * {@link MessageKind#AFRESH}.
     *
     * @param seat the viewer's seat, or {@link Round#NO_SEAT} for the spectators
     * @throws IllegalArgumentException if the number is negative
     */
    public List<Message> messagesFor(int seat, long lastNumberSeen) {
        long id = table.seats.idOf(seat);
        boolean isAhead =
                Checks.notNegative(RoomFaults.THE_MESSAGE_NUMBER, lastNumberSeen) > table.seats.lastNumber(id);
        if (!isAhead && lastNumberSeen >= open.base.seats.lastNumber(id)) {
            return open.messagesAfter(id, lastNumberSeen);
        }
        Chapter earlier = restore(closed).open;
        List<Message> kept =
                Lists.concat(earlier.messagesAfter(id, isAhead ? 0 : lastNumberSeen), open.messagesAfter(id, 0));
        boolean isLost = isAhead || lastNumberSeen < earlier.base.seats.lastNumber(id);
        // The stream of one who has arrived since then starts afresh by itself.
        return isLost && earlier.base.seats.has(id)
                ? Lists.prepend(new Notice(MessageKind.AFRESH, earlier.base, Round.NO_SEAT, null).messageFor(id), kept)
                : kept;
    }

    /**
     * Returns what to send a client that reconnects: its {@linkplain #messagesFor(int, long) messages}, and then
     * {@linkplain #presentFor the present}, with the time that is left now. A player's seat may have changed while they
     * were gone, so take it from {@link #seatOf} for each call.
     */
    public List<Message> messagesFor(int seat, long lastNumberSeen, long now) {
        return Lists.plus(messagesFor(seat, lastNumberSeen), presentFor(seat, now));
    }

    /**
     * Returns the {@linkplain #messagesFor(int, long) messages} of the occupant with this id. It throws as
     * {@link #seatOf} does too.
     */
    public List<Message> messagesOf(long id, long lastNumberSeen) {
        return messagesFor(seatOf(id), lastNumberSeen);
    }

    /**
     * Returns the table as it is now in one message, for a new spectator or a client that wants no history. Pass its
     * number to {@link #messagesFor} to get the messages that follow.
     *
     * @param seat the viewer's seat, or {@link Round#NO_SEAT} for the spectators
     */
    public Message presentFor(int seat, long now) {
        long time = Deadlines.isNewClock(table, now) ? now : Math.max(now, table.clock.time);
        Table present = table.with(table.clock.passedTo(time));
        return new Notice(MessageKind.PRESENT, present, Round.NO_SEAT, null).messageFor(table.seats.idOf(seat));
    }

    /**
     * Returns a whole journal of this room. Until the room forgets an input, it is exactly what was appended. After
     * that it is shorter, and a host may put it in place of the long one, atomically. It holds every secret.
     */
    public String journal() {
        return closed + open.linesAfter(0);
    }

    /**
     * Returns what to append to the journal of this room as it was at an {@link #inputNumber()}: a line for each later
     * input.
     *
     * @throws IllegalArgumentException if the room has not reached that input, or has forgotten those after it. It
     *     keeps as many inputs as {@link #messagesFor(int, long)} needs
     */
    public String journalSince(long inputNumber) {
        Chapter first = firstChapterAfter(inputNumber);
        return (first == open ? "" : first.linesAfter(inputNumber)) + open.linesAfter(inputNumber);
    }

    /**
     * Returns each change to a purse, a bot's too, since this room was at an {@link #inputNumber()}, in their order. A
     * room without purses has none.
     *
     * <p>Book them in the same transaction as {@link #journalSince}, or after it, and never before: if that write
     * fails, another input takes the same number, and so the same keys. A host that books each
     * {@linkplain Movement#key() key} only once may ask for the same movements again, as it must after a crash between
     * the two writes.
     *
     * @throws IllegalArgumentException where {@link #journalSince} does
     */
    public List<Movement> movementsSince(long inputNumber) {
        Chapter first = firstChapterAfter(inputNumber);
        return first == open
                ? open.movementsAfter(inputNumber)
                : Lists.concat(first.movementsAfter(inputNumber), open.movementsAfter(inputNumber));
    }

    private Chapter firstChapterAfter(long inputNumber) {
        Chapter first = inputNumber >= open.inputsBefore ? open : restore(closed).open;
        RoomFaults.within(RoomFaults.THE_INPUT_NUMBER, inputNumber, first.inputsBefore, inputNumber());
        return first;
    }

    /**
     * Returns the number of the last input; 0 for a new room. Don't send it to the clients: it counts private answers
     * too, and so could tell that somebody has given one.
     */
    public long inputNumber() {
        return open.inputNumber;
    }

    String check() {
        return open.check;
    }

    /**
     * Returns what went wrong in the call that made this room, for the host's log. Look after each input, since the
     * next one starts a new list.
     *
     * <ul>
     *   <li>{@code journal-torn}: {@link #restore} dropped a last line that was not whole.
     *   <li>{@code round-uncountable}: the round's coins, or a total, would not fit in a {@code long}, so the round is
     *       void.
     *   <li>{@code stand-in-failed}: a stand-in threw or chose an illegal move, so the room made the default move, or
     *       no claim.
     * </ul>
     */
    public List<Warning> warnings() {
        return warnings;
    }

    /** Returns the rules of the table. */
    public Rules rules() {
        return table.setup.rules;
    }

    /** Returns the settings. */
    public RoomSettings settings() {
        return table.setup.settings;
    }

    /**
     * Returns the latest round, for the host alone; empty before the first deal, while the room waits for texts, and
     * once it is voided, the table has changed, or 1,000 inputs have come after it.
     */
    public Optional<? extends Round<?>> round() {
        return Optional.ofNullable(table.deal.round);
    }

    /** Returns the number of the latest round that has been dealt or committed to, from 1; 0 before the first. */
    public int roundNumber() {
        return table.progress.rounds;
    }

    /**
     * Returns the latest round's record once that round is over or voided, for the host's archive. Take it before the
     * next deal.
     */
    public Optional<RoundRecord> record() {
        return Optional.ofNullable(table.deal.record);
    }

    /**
     * Returns the latest round's settlement once that round is over; empty in ppong, and whenever {@link #round()} is.
     */
    public Optional<Settlement> settlement() {
        return Optional.ofNullable(table.deal.settlement);
    }

    /** Returns whether a round may be dealt or committed to now. */
    public boolean canDeal() {
        return !dealObstacle().isPresent();
    }

    /** Returns why no round may be dealt or committed to now; empty if one may. */
    public Optional<DealObstacle> dealObstacle() {
        return Dealing.obstacle(table);
    }

    /** Returns whether the room has committed to a secret, and has not dealt from it yet. */
    public boolean isWaitingForTexts() {
        return table.deal.isWaitingForTexts();
    }

    /**
     * Returns whether all the agreed rounds of ppong have been played. The other games go on for as long as the host
     * deals.
     */
    public boolean isOver() {
        return table.isOver();
    }

    /** Returns the coins that each seat owns; none if the host has set no purse. */
    public List<Long> purses() {
        return table.seats.purses();
    }

    /** Returns the seats whose purses are empty, and so keep the room from dealing. */
    public List<Integer> emptyPurses() {
        return Money.emptyPurses(table);
    }

    /**
     * Returns the coins that each seat has won or lost in this room; in ppong, the sum of its scores. A change of the
     * table to or from ppong sets them to 0.
     */
    public List<Long> totals() {
        return table.seats.totals();
    }

    /** Returns each seat's place in ppong by the totals so far, from 1; none in the other games. */
    public List<Integer> places() {
        return table.places();
    }

    /** Returns the seats whose people are away: after three timeouts in a row, or by {@link #leave}. */
    public List<Integer> away() {
        return table.seats.away();
    }

    /** Returns the seats that bots have. */
    public List<Integer> bots() {
        return table.seats.bots();
    }

    /** Returns the seats that have {@linkplain #bookLeaving booked their leaving}. */
    public List<Integer> leaving() {
        return table.seats.leaving();
    }

    /**
     * Returns who has each seat. In a new room no id equals a seat's number, so a call that is given a seat's number in
     * place of an id is refused.
     */
    public List<Occupant> occupants() {
        return Lists.map(table.seats.all, Occupant::new);
    }

    /**
     * Returns the seat that the occupant with this id has now.
     *
     * @throws HwatuException with the code {@code no-such-occupant} if they have left, or never came
     */
    public int seatOf(long id) {
        int seat = table.seats.seatOf(id);
        Checks.require(seat != Round.NO_SEAT, () -> RoomFaults.NO_SUCH_OCCUPANT.of(id));
        return seat;
    }

    /**
     * Returns those who left with the last input, as they were then; none unless that was a {@link #changeTable}. It
     * tells whom to see off. At a table with purses, pay them by {@link #movementsSince}, which can't be missed or
     * taken twice. Without purses there is no movement, so settle each one's {@link Occupant#total()} now.
     */
    public List<Occupant> leavers() {
        return Lists.map(table.seats.leavers, Occupant::new);
    }

    /** Returns whether the host {@linkplain #holdClock holds the clock}. */
    public boolean isClockHeld() {
        return table.clock.isHeld;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Room that && journal().equals(that.journal());
    }

    @Override
    public int hashCode() {
        return check().hashCode();
    }

    /** Returns a description that names no secret. */
    @Override
    public String toString() {
        return "Room[" + rules() + ", round " + roundNumber() + ", totals " + totals() + "]";
    }
}
