package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.hasAny;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.MissionCards;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Sha256;
import io.github.hwatu.internal.Text;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A mission (미션): cards that everybody sees from the deal, and that multiply the bill of a win by 스톱 if the winner's
 * pile has them. 국진 counts wherever it lies. Immutable.
 */
public final class Mission {
    static final int LARGEST_FACTOR = 16;
    private static final int MOST_CARDS_OF_EACH = 4;
    static final int MOST_CARDS_OF_ALL = 12;

    private final MissionKind kind;
    private final int times;
    private final CardSet cards;

    private Mission(MissionKind kind, int times, CardSet cards, int fewestCards) {
        Checks.within(
                BillFaults.THE_MISSION_CARDS,
                cards.size(),
                fewestCards,
                kind == MissionKind.ALL ? MOST_CARDS_OF_ALL : MOST_CARDS_OF_EACH);
        Checks.require(!hasAny(Masks.of(cards), JOKERS), () -> BillFaults.MISSION_HAS_JOKER.of(cards));
        this.kind = kind;
        this.times = Checks.within(BillFaults.THE_MISSION_FACTOR, times, 2, LARGEST_FACTOR);
        this.cards = cards;
    }

    /**
     * Returns the mission that doubles the bill for each of these cards that the winner holds.
     *
     * @throws IllegalArgumentException unless they are one to four month cards
     */
    public static Mission each(CardSet cards) {
        return new Mission(MissionKind.EACH, 2, cards, 1);
    }

    /**
     * Returns the mission that multiplies the bill so many times if the winner holds all of these cards.
     *
     * @throws IllegalArgumentException unless the factor is from 2 to 16, and they are two to twelve month cards
     */
    public static Mission all(int times, CardSet cards) {
        return new Mission(MissionKind.ALL, times, cards, 2);
    }

    /** Returns a mission of {@link #each} for three month cards, all equally likely. */
    public static Mission draw(SecureRandom random) {
        return each(MissionCards.draw(deck -> deck.shuffled(random)));
    }

    /**
     * Returns the mission that a seed draws, which is the same in every release. It is the top three of the 48 month
     * cards, shuffled by the first 64 bits of the SHA-256 hash of "hwatu mission " and the seed in decimal. So it tells
     * nothing of a deck that the same seed has shuffled.
     */
    public static Mission draw(long seed) {
        long hashed = ByteBuffer.wrap(new Sha256().add("hwatu mission " + seed).finish())
                .getLong();
        return each(MissionCards.draw(deck -> deck.shuffled(hashed)));
    }

    /**
     * Reads the text form: {@code each 1G 5Y 9P}, or {@code all 4 2Y 4Y 8Y}.
     *
     * @throws HwatuFormatException if the text is no mission
     */
    public static Mission parse(String text) {
        List<String> words = Checks.words(text);
        long times = words.size() > 2 && words.get(0).equals(MissionKind.ALL.id())
                ? Text.number(words.get(1)).orElse(-1)
                : -1;
        try {
            if (!words.isEmpty() && words.get(0).equals(MissionKind.EACH.id())) {
                return each(CardReader.exactly(Lists.drop(words, 1)));
            }
            Checks.require(
                    times >= 0 && times <= Integer.MAX_VALUE,
                    () -> BillFaults.MISSION_MISSHAPEN.of(Text.quote(text.trim())));
            return all((int) times, CardReader.exactly(Lists.drop(words, 2)));
        } catch (HwatuException refusal) {
            throw Checks.unreadable(0, refusal);
        }
    }

    /** Returns how it multiplies. */
    public MissionKind kind() {
        return kind;
    }

    /** Returns its number: 2 for each card, or the factor for them all. */
    public int times() {
        return times;
    }

    /** Returns its cards. */
    public CardSet cards() {
        return cards;
    }

    /** Returns what it multiplies the bill by for a winner with this pile; 1 where it does not apply. */
    public int factorFor(CardSet pile) {
        return switch (kind) {
            case EACH -> (int) Billing.doubled(cards.intersection(pile).size());
            case ALL -> pile.containsAll(cards) ? times : 1;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mission that && kind == that.kind && times == that.times && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.ordinal(), times, cards);
    }

    /** Returns the text form, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return kind.id() + (kind == MissionKind.ALL ? " " + times : "") + " " + cards;
    }
}
