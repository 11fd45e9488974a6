package io.github.hwatu.room;

import io.github.hwatu.card.Deck;
import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.game.Move;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.ExactText;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** One call on a room: its words in the journal, and what it does. The words are a stored format. */
final class Input {
    /** What an input does about a wait that is up, before its own work. */
    enum Timing {
        AT_ONCE,
        AFTER_A_TICK,
        /** A move ends a pause that is over, but it times nobody out. */
        AS_A_MOVE
    }

    private static final String MISSION = " mission ";
    private static final String DECK = " deck ";

    final String command;

    final Timing timing;

    final Consumer<Change> action;

    private Input(String command, Timing timing, Consumer<Change> action) {
        this.command = command;
        this.timing = timing;
        this.action = action;
    }

    static Input deal(Chance chance, Arrangement given) {
        String words = "deal" + given.mission.map(mission -> MISSION + mission).orElse("")
                + given.deck.map(deck -> DECK + Text.spaced(deck.toList())).orElse("");
        return new Input(words, Timing.AT_ONCE, change -> Dealing.dealInOneStep(change, chance, given));
    }

    private static Arrangement arrangement(String command) {
        String[] beforeAndDeck = command.split(DECK, 2);
        String[] beforeAndMission = beforeAndDeck[0].split(MISSION, 2);
        return new Arrangement(second(beforeAndDeck).map(Deck::parse), second(beforeAndMission));
    }

    private static Optional<String> second(String[] parts) {
        return parts.length > 1 ? Optional.of(parts[1]) : Optional.empty();
    }

    static Input voidRound() {
        return new Input("void", Timing.AT_ONCE, Dealing::voidRound);
    }

    static Input commit(Chance chance) {
        return new Input("commit", Timing.AT_ONCE, change -> Dealing.commit(change, chance));
    }

    static Input text(int seat, String text) {
        return new Input(
                "text " + seat + " " + ExactText.asOneWord(text),
                Timing.AT_ONCE,
                change -> Dealing.addText(change, seat, text));
    }

    static Input dealFromTexts() {
        return new Input("deal-from-texts", Timing.AT_ONCE, Dealing::dealFromTexts);
    }

    /** The journal has only moves that were not stale, so it leaves out their step. */
    static Input move(int seat, Move move, OptionalInt step) {
        return new Input(
                "move " + seat + " " + move, Timing.AS_A_MOVE, change -> Playing.receive(change, seat, move, step));
    }

    static Input tick() {
        return new Input("tick", Timing.AFTER_A_TICK, change -> {});
    }

    static Input playOut() {
        return new Input("play-out", Timing.AT_ONCE, Deadlines::playOut);
    }

    static Input restartClock() {
        return new Input("restart-clock", Timing.AT_ONCE, Deadlines::restart);
    }

    static Input leave(int seat) {
        return new Input("leave " + seat, Timing.AFTER_A_TICK, change -> Presence.leave(change, seat));
    }

    static Input comeBack(int seat) {
        return new Input("come-back " + seat, Timing.AFTER_A_TICK, change -> Presence.comeBack(change, seat));
    }

    static Input seatBot(int seat) {
        return new Input("bot " + seat, Timing.AT_ONCE, change -> Presence.give(change, seat, SeatHolder.BOT));
    }

    static Input seatPerson(int seat) {
        return new Input("person " + seat, Timing.AT_ONCE, change -> Presence.give(change, seat, SeatHolder.PERSON));
    }

    static Input purse(int seat, long coins) {
        return new Input("purse " + seat + " " + coins, Timing.AT_ONCE, change -> Money.setPurse(change, seat, coins));
    }

    static Input name(int seat, String name) {
        return new Input(
                ("name " + seat + " " + ExactText.asOneWord(name)).trim(),
                Timing.AT_ONCE,
                change -> Presence.setName(change, seat, name));
    }

    static Input bookLeaving(int seat) {
        return new Input("book-leaving " + seat, Timing.AFTER_A_TICK, change -> Presence.bookLeaving(change, seat));
    }

    static Input cancelLeaving(int seat) {
        return new Input("cancel-leaving " + seat, Timing.AFTER_A_TICK, change -> Presence.cancelLeaving(change, seat));
    }

    static Input holdClock(boolean held) {
        return new Input(held ? "hold-clock" : "release-clock", Timing.AT_ONCE, change -> Deadlines.hold(change, held));
    }

    static Input table(TableChange wanted) {
        return new Input(
                "table " + TableChangeWords.write(wanted), Timing.AT_ONCE, change -> Reseating.apply(change, wanted));
    }

    /** Words that are left over show when the input is written again and compared. */
    static Input read(Script script, Game<?, ?, ?> game) {
        String[] words = Script.parts(script.command + "  ", 3);
        String rest = words[2].trim();
        return switch (words[0]) {
            case "deal" -> deal(script, arrangement(script.command));
            case "void" -> voidRound();
            case "commit" -> commit(script);
            case "text" -> text(Script.seat(words[1]), ExactText.unescape(rest));
            case "deal-from-texts" -> dealFromTexts();
            case "move" -> move(Script.seat(words[1]), game.parseMove(rest), OptionalInt.empty());
            case "tick" -> tick();
            case "play-out" -> playOut();
            case "restart-clock" -> restartClock();
            case "leave" -> leave(Script.seat(words[1]));
            case "come-back" -> comeBack(Script.seat(words[1]));
            case "bot" -> seatBot(Script.seat(words[1]));
            case "person" -> seatPerson(Script.seat(words[1]));
            case "purse" -> purse(Script.seat(words[1]), Script.number(rest));
            case "name" -> name(Script.seat(words[1]), ExactText.unescape(rest));
            case "book-leaving" -> bookLeaving(Script.seat(words[1]));
            case "cancel-leaving" -> cancelLeaving(Script.seat(words[1]));
            case "hold-clock" -> holdClock(true);
            case "release-clock" -> holdClock(false);
            case "table" -> table(TableChangeWords.read(Script.parts(script.command, 2)[1]));
            default -> throw Script.misfit();
        };
    }
}
