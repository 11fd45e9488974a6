package io.github.hwatu.room;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.games.JsonValues;
import io.github.hwatu.text.json.JsonWriter;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Room} tells one seat, or the spectators. It says what has just happened, and all that the viewer may
 * know of the table after it, so a client draws from its latest message alone. It is safe to send to its viewer, and to
 * nobody else. Immutable.
 */
public final class Message {
    private final long number;
    private final int viewer;
    private final long time;
    private final Rules rules;
    private final MessageNews news;
    private final MessagePlay play;
    private final MessageSeats seats;
    private final MessageDeal deal;
    private final MessageMoney money;

    Message(
            long number,
            int viewer,
            long time,
            Rules rules,
            MessageNews news,
            MessagePlay play,
            MessageSeats seats,
            MessageDeal deal,
            MessageMoney money) {
        this.number = number;
        this.viewer = viewer;
        this.time = time;
        this.rules = rules;
        this.news = news;
        this.play = play;
        this.seats = seats;
        this.deal = deal;
        this.money = money;
    }

    /**
     * Reads what {@link #toJson} wrote, as the readers of {@link Json} do. It is safe on untrusted text.
     *
     * @throws HwatuFormatException with the path to the fault, if the text is no message or the message can't be true
     */
    public static Message fromJson(String json) {
        return JsonValues.READER.readObject(json, MessageReader::read, MessageJson::write);
    }

    /** Returns this message as JSON on one line. */
    public String toJson() {
        return JsonWriter.writeOver(new char[MessageJson.usualLength(rules())], this, MessageJson::write);
    }

    /**
     * Returns its number among the viewer's messages, from 1. Pass it to {@link Room#messagesOf}, or for the spectators
     * to {@link Room#messagesFor}, to get the messages that follow. That holds for an {@link MessageKind#AFRESH} and a
     * {@link MessageKind#PRESENT} too, whose number may be 0.
     */
    public long number() {
        return number;
    }

    /** Returns what it reports. */
    public MessageKind kind() {
        return news.kind;
    }

    /** Returns the seat that it is for; empty for the spectators. */
    public OptionalInt viewer() {
        return Rounds.optionalSeat(viewer);
    }

    /** Returns the rules of the table. */
    public Rules rules() {
        return rules;
    }

    /** Returns the number of the latest round that has been dealt or committed to, from 1; 0 before the first. */
    public int roundNumber() {
        return deal.roundNumber;
    }

    /** Returns when it happened, in milliseconds on the host's clock. */
    public long time() {
        return time;
    }

    /** Returns the seat that moved, added a text, or was changed, if there is one. */
    public OptionalInt seat() {
        return Rounds.optionalSeat(news.seat);
    }

    /** Returns the move that was made or noted. */
    public Optional<Move> move() {
        return Optional.ofNullable(news.move);
    }

    /**
     * Returns the text that a player added to the deal. It is that player's own words, so escape it before you show it.
     */
    public Optional<String> text() {
        return Optional.ofNullable(news.text);
    }

    /**
     * Returns the events of the deal or the move, as the viewer may see them. A round's messages have each event once.
     */
    public List<? extends Event> events() {
        return news.events;
    }

    /** Returns what a screen should announce for the move, in the table's own seats; none in ppong. */
    public List<Cue> cues() {
        return news.cues;
    }

    /** Returns the viewer's view after the events; empty while no round is on the table. */
    public Optional<View<?>> view() {
        return Optional.ofNullable(play.view);
    }

    /**
     * Returns each seat's score and its pile by kind, and the factor that stands on the round; empty without a view,
     * and in ppong.
     */
    public Optional<Board> board() {
        return view().flatMap(RoomParts.of(rules())::board);
    }

    /**
     * Returns the settlement that the viewer's stop would bring, exactly as it would be paid; empty unless the viewer
     * is asked go or stop. It is empty too if the coins or the totals would be too large to count, since such a stop
     * makes the round void.
     */
    public Optional<Settlement> ifStopped() {
        return view().flatMap(view -> terms().flatMap(terms -> Money.ifStopped(view, terms, purses(), totals())));
    }

    /**
     * Returns the moves that a screen should offer the viewer now. They are the view's legal moves, without those that
     * a pause rules out. There are none once the time is up.
     */
    public List<Move> allowedMoves() {
        return play.allowedMoves;
    }

    /** Returns the pause that the table is in, if any. */
    public Optional<Pause> pause() {
        return Optional.ofNullable(play.pause);
    }

    /** Returns the time from {@link #time()} until the pause or the question is up; empty between rounds. */
    public Optional<Duration> timeLeft() {
        return play.timeLeft.isPresent() ? Optional.of(Duration.ofMillis(play.timeLeft.getAsLong())) : Optional.empty();
    }

    /** Returns the seats whose people are away. */
    public List<Integer> away() {
        return seats.away;
    }

    /** Returns the seats that bots have. */
    public List<Integer> bots() {
        return seats.bots;
    }

    /** Returns the seats that have booked their leaving. */
    public List<Integer> leaving() {
        return seats.leaving;
    }

    /** Returns the {@linkplain Occupant#id() id} of each seat's occupant. */
    public List<Long> ids() {
        return seats.ids;
    }

    /**
     * Returns each seat's name, which is empty text where it has none. A name may be a player's own words, so escape it
     * before you show it.
     */
    public List<String> names() {
        return seats.names;
    }

    /** Returns whether the host holds the clock, so that the {@link #timeLeft()} is not running down. */
    public boolean isClockHeld() {
        return play.isClockHeld;
    }

    /** Returns whether the host gave this round its deck, as for a lesson. */
    public boolean isArranged() {
        return deal.isArranged;
    }

    /** Returns whether the host has committed to a secret, and a player may add a text to the deal. */
    public boolean isWaitingForTexts() {
        return deal.isWaitingForTexts;
    }

    /** Returns the host's commitment to the latest round. */
    public Optional<Commitment> commitment() {
        return Optional.ofNullable(deal.commitment);
    }

    /** Returns the stakes; empty in ppong. */
    public Optional<Stakes> stakes() {
        return terms().map(HouseTerms::stakes);
    }

    /** Returns the terms on which a round is paid; empty in ppong. */
    public Optional<HouseTerms> terms() {
        return Optional.ofNullable(money.terms);
    }

    /** Returns {@link Room#purses()}. */
    public List<Long> purses() {
        return money.purses;
    }

    /** Returns {@link Room#totals()}. */
    public List<Long> totals() {
        return money.totals;
    }

    /** Returns {@link Room#places()}. */
    public List<Integer> places() {
        return RoomParts.of(rules).places(money.totals);
    }

    /** Returns how many of the agreed rounds of ppong have not begun; empty in the other games. */
    public OptionalInt roundsLeft() {
        return deal.roundsLeft;
    }

    /** Returns who paid whom, for a {@link MessageKind#ROUND_ENDED} in a game with stakes. */
    public Optional<Settlement> settlement() {
        return Optional.ofNullable(money.settlement);
    }

    /**
     * Returns the record with every card, and the salt or the secret, for a {@link MessageKind#ROUND_ENDED} or a
     * {@link MessageKind#VOIDED}.
     */
    public Optional<RoundRecord> record() {
        return Optional.ofNullable(deal.record);
    }

    /**
     * Returns whether this message's record is the round that the viewer's messages showed: the same commitment, texts,
     * moves, events and views, and the money that follows from them. It is false if a message of that round is lacking,
     * or this one has no record.
     *
     * @param received the viewer's messages in their order; those of other rounds are passed over
     */
    public boolean recordMatches(List<Message> received) {
        return deal.record != null && new Audit(this, deal.record, received).passes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message that && contents().equals(that.contents());
    }

    private List<?> contents() {
        return List.of(
                number,
                viewer,
                time,
                rules,
                news.contents(),
                play.contents(),
                seats.contents(),
                deal.contents(),
                money.contents());
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, viewer, time);
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "Message[" + number() + " for " + Rounds.describeViewer(viewer) + ", " + kind().id() + ", round "
                + roundNumber() + "]";
    }
}
