package io.github.hwatu.bot;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How near one pile is to one of the table's own sets. Immutable. */
public final class OwnSetProgress {
    private final OwnSet set;
    private final CardSet held;
    private final boolean dead;

    OwnSetProgress(OwnSet set, CardSet held, boolean dead) {
        this.set = set;
        this.held = held;
        this.dead = dead;
    }

    /** Returns the set. */
    public OwnSet set() {
        return set;
    }

    /** Returns the set's cards that the pile has. */
    public CardSet held() {
        return held;
    }

    /** Returns the set's cards that the pile lacks; none once it is complete. */
    public CardSet missing() {
        return set.cards().minus(held);
    }

    /**
     * Returns whether this pile can never complete the set. That is so when another pile has one of its cards, and that
     * card can't be handed over as pi (피).
     */
    public boolean isDead() {
        return dead;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OwnSetProgress that
                && set.equals(that.set)
                && held.equals(that.held)
                && dead == that.dead;
    }

    @Override
    public int hashCode() {
        return Objects.hash(set, held, dead);
    }

    @Override
    public String toString() {
        return set.name() + " " + held.size() + "/" + set.cards().size() + (dead ? ", dead" : "");
    }
}
