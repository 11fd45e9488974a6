package io.github.hwatu.exhaustive;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.exhaustive.model.PlainCard;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the tests of every case share. */
final class Cases {
    private static final Map<String, Card> BY_CODE =
            Stream.of(Card.values()).collect(Collectors.toMap(Card::toString, card -> card));

    private Cases() {}

    static Card card(PlainCard plain) {
        return BY_CODE.get(plain.code());
    }

    static CardSet cards(List<PlainCard> plain) {
        CardSet cards = CardSet.empty();
        for (PlainCard each : plain) {
            cards = cards.with(card(each));
        }
        return cards;
    }

    static <T> List<List<T>> subsets(List<T> items) {
        List<List<T>> subsets = List.of(List.of());
        for (T item : items) {
            subsets = Lists.concat(subsets, Lists.map(subsets, subset -> Lists.plus(subset, item)));
        }
        return subsets;
    }

    /** An assertion that costs nothing while it holds, for loops that run millions of times. */
    static <T> void assertAgrees(T library, T model, Supplier<String> what) {
        if (!library.equals(model)) {
            assertThat(library).as(what).isEqualTo(model);
        }
    }

    /** The manual gives the number of cases, so a loop that has lost some fails too. */
    static void assertTheManualCounts(long cases, String what) {
        assertThat(Vectors.read(Path.of("docs/contributing/checking.md")))
                .contains(String.format(Locale.ROOT, " %,d %s", cases, what));
    }
}
