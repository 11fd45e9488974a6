package io.github.hwatu.text;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.games.TwoStepDeal;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a deal in two steps was made from: the secret that the host committed to, and the texts that players added after
 * that. Every shuffle and the mission follow from them all, so neither side can choose the cards. A {@code Room} deals
 * this way, and {@link Commitment#matches(RoundRecord, String)} checks it. It is a secret until the round is over.
 * Immutable.
 */
public final class FairDeal {
    private static final int LONGEST_TEXT = 256;

    private final Salt secret;
    private final Map<Integer, String> texts;

    private FairDeal(Salt secret, Map<Integer, String> texts) {
        this.secret = requireNonNull(secret);
        this.texts = Collections.unmodifiableMap(texts);
    }

    /** Returns the deal from this secret, before any player has added a text. */
    public static FairDeal of(Salt secret) {
        return new FairDeal(secret, new TreeMap<>());
    }

    /**
     * Returns this deal with a player's text, which is kept exactly as it is given.
     *
     * @throws IllegalArgumentException if the seat is negative or has a text, or the text has not 1 to 256 characters
     */
    public FairDeal withText(int seat, String text) {
        Checks.notNegative(Faults.THE_SEAT, seat);
        Checks.require(!texts.containsKey(seat), () -> RecordFaults.TEXT_GIVEN_TWICE.of(seat));
        Checks.within(RecordFaults.THE_LENGTH_OF_THE_TEXT, text.length(), 1, LONGEST_TEXT);
        Map<Integer, String> more = new TreeMap<>(texts);
        more.put(seat, text);
        return new FairDeal(secret, more);
    }

    /** Returns the host's secret. */
    public Salt secret() {
        return secret;
    }

    /** Returns the text of each seat that added one, lowest seat first. */
    public Map<Integer, String> texts() {
        return texts;
    }

    /** Returns whether the round's cards and mission are those that follow from the secret and the texts. */
    public boolean gives(Round<?> round) {
        return method(round).deal(texts).equals(round.at(0));
    }

    TwoStepDeal method(Round<?> round) {
        return new TwoStepDeal(round.rules(), Catalog.of(round.rules()).carryInto(round), secret.toHex());
    }

    void write(LineWriter out) {
        TwoStepDeal.writeTexts(texts, out.needing(2).line("secret", secret.toHex()));
    }

    static @Nullable FairDeal read(Block block, int players) {
        if (block.all("secret").isEmpty() && block.all("text").isEmpty()) {
            return null;
        }
        Line secret = block.required("secret");
        FairDeal deal = of(secret.read(() -> Salt.parse(secret.rest())));
        for (Line line : block.all("text")) {
            int seat = line.seat(line.words(2, "text 0 my-words").get(0), players);
            // A line's words are in small letters, and a text is exact.
            String[] typed =
                    Text.squeeze(line.rest(), ",").replace(',', ' ').trim().split(" ", -1);
            FairDeal before = deal;
            deal = line.read(() -> before.withText(seat, ExactText.unescape(typed[typed.length - 1])));
        }
        return deal;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FairDeal that && secret.equals(that.secret) && texts.equals(that.texts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(secret, texts);
    }

    /** Returns a description that leaves out the secret. */
    @Override
    public String toString() {
        return "FairDeal[texts of seats " + texts.keySet() + "]";
    }
}
