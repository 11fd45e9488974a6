package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Deck;
import io.github.hwatu.text.Salt;
import java.security.SecureRandom;

/** Where a deal's randomness comes from: the host's source, or a line of the journal. */
interface Chance {
    Deck shuffle(Deck deck);

    Salt salt();

    static Chance of(SecureRandom random) {
        requireNonNull(random);
        return new Chance() {
            @Override
            public Deck shuffle(Deck deck) {
                return deck.shuffled(random);
            }

            @Override
            public Salt salt() {
                return Salt.random(random);
            }
        };
    }
}
