package io.github.hwatu.gostop.play;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.gostop.rules.GwangPayers;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a round at a 광팔기 table ended: the sale and the ordinary round together. It holds no secret. Immutable. */
public final class GwangpalgiResult implements Result {
    private final GoStopResult play;
    private final List<Integer> playing;
    private final List<Integer> payers;
    private final List<Integer> sold;
    private final int price;

    GwangpalgiResult(GwangpalgiRules rules, List<Integer> playing, List<Integer> sold, GoStopResult play) {
        this.play = play;
        this.playing = playing;
        this.payers = List.copyOf(rules.gwangPayers() == GwangPayers.ALL ? playing : Lists.drop(playing, 1));
        this.sold = sold;
        this.price = rules.gwangPrice();
    }

    /** Returns the way in which the ordinary round ended. */
    @Override
    public GoStopResultKind kind() {
        return play.kind();
    }

    /** Returns the ordinary round's result, whose seat {@code i} is {@code playing().get(i)}. */
    public GoStopResult play() {
        return play;
    }

    /** Returns the three seats that played, the leader first. */
    public List<Integer> playing() {
        return playing;
    }

    /** Returns the seats that pay for what was sold. */
    public List<Integer> payers() {
        return payers;
    }

    /** Returns the number of 광 and jokers that each seat sold. */
    public List<Integer> sold() {
        return sold;
    }

    /**
     * Returns the points that one of the table's seats owes another, in the sale and the round together. What the other
     * owes in return is not taken off.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public long owed(int payer, int payee) {
        long forTheSale = payers.contains(Checks.seat(payer, sold.size()))
                ? (long) sold.get(Checks.seat(payee, sold.size())) * price
                : 0;
        boolean bothPlayed = playing.contains(payer) && playing.contains(Checks.seat(payee, sold.size()));
        return forTheSale + (bothPlayed ? play.owed(playing.indexOf(payer), playing.indexOf(payee)) : 0);
    }

    /** Returns the points that each seat won or lost in the sale alone. They add up to 0. */
    public List<Long> saleFigures() {
        long each = sold.stream().mapToLong(count -> count).sum() * price;
        return Lists.tabulate(
                sold.size(), seat -> payers.contains(seat) ? -each : (long) sold.get(seat) * price * payers.size());
    }

    /** Returns the points that each seat won or lost, in the sale and the round together. They add up to 0. */
    @Override
    public List<Long> figures() {
        List<Long> sale = saleFigures();
        return Lists.tabulate(
                sold.size(), seat -> sale.get(seat) + (playing.contains(seat) ? play.net(playing.indexOf(seat)) : 0));
    }

    @Override
    public int nextLeader() {
        return playing.get(play.nextLeader());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GwangpalgiResult that
                && play.equals(that.play)
                && playing.equals(that.playing)
                && payers.equals(that.payers)
                && sold.equals(that.sold)
                && price == that.price;
    }

    @Override
    public int hashCode() {
        return Objects.hash(play, playing, sold);
    }

    /** Returns the kind and the figures, as a record has them. */
    @Override
    public String toString() {
        return kind().id() + " " + Text.spaced(figures());
    }
}
