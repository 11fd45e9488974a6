package io.github.hwatu.text;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.games.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round with what a record keeps beside it: tags, the stakes, and a commitment's salt or secret. It holds every hidden card,
 * so it is for the host and for after the round. Immutable.
 */
public final class RoundRecord {
    private final Round<?> round;
    private final List<Tag> tags;
    private final @Nullable Stakes stakes;
    private final @Nullable Salt salt;
    private final @Nullable FairDeal fairDeal;
    private final Provenance read;

    RoundRecord(
            Round<?> round,
            List<Tag> tags,
            @Nullable Stakes stakes,
            @Nullable Salt salt,
            @Nullable FairDeal fairDeal,
            Provenance read) {
        Checks.require(
                stakes == null || Formats.of(round.rules()).hasStakes(),
                () -> RecordFaults.STAKES_IN_THIS_GAME.of(GameNames.of(round.rules())));
        this.round = requireNonNull(round);
        this.tags = List.copyOf(tags);
        this.stakes = stakes;
        this.salt = salt;
        this.fairDeal = fairDeal;
        this.read = read;
    }

    /** Returns the record of a round, with nothing beside it. */
    public static RoundRecord of(Round<?> round) {
        return new RoundRecord(round, List.of(), null, null, null, Provenance.NONE);
    }

    /** Returns this record with the round as it is now, and all that stands beside it. */
    public RoundRecord withRound(Round<?> now) {
        return new RoundRecord(now, tags, stakes, salt, fairDeal, new Provenance(read.line, null, read.warnings));
    }

    /**
     * Returns this record with one more tag. Any text is safe: it can never become another line. A key may repeat.
     *
     * @throws IllegalArgumentException if the key is empty
     */
    public RoundRecord withTag(String key, String text) {
        List<Tag> more = new ArrayList<>(tags);
        more.add(new Tag(key, text));
        return new RoundRecord(round, more, stakes, salt, fairDeal, read);
    }

    /**
     * Returns this record with the table's stakes.
     *
     * @throws IllegalArgumentException for a round of 뽕
     */
    public RoundRecord withStakes(Stakes table) {
        return new RoundRecord(round, tags, requireNonNull(table), salt, fairDeal, read);
    }

    /** Returns this record with the salt of its {@link Commitment}. */
    public RoundRecord withSalt(Salt used) {
        return new RoundRecord(round, tags, stakes, requireNonNull(used), fairDeal, read);
    }

    /**
     * Returns this record with the secret and the texts that its deal was made from.
     *
     * @throws IllegalArgumentException if a text is of a seat that the table does not have
     */
    public RoundRecord withFairDeal(FairDeal made) {
        made.texts().keySet().forEach(seat -> Checks.seat(seat, round.rules().players()));
        return new RoundRecord(round, tags, stakes, salt, made, read);
    }

    /** Returns the round: a {@code GoStopRound}, a {@code GwangpalgiRound} or a {@code PpongRound}. */
    public Round<?> round() {
        return round;
    }

    /** Returns the tags, in order. */
    public List<Tag> tags() {
        return tags;
    }

    /** Returns the text of the first tag with this key. */
    public Optional<String> tag(String key) {
        return tags.stream().filter(tag -> tag.key().equals(key)).findFirst().map(Tag::text);
    }

    /** Returns the stakes, if the record has any. */
    public Optional<Stakes> stakes() {
        return Optional.ofNullable(stakes);
    }

    /** Returns the salt, if the record has one. */
    public Optional<Salt> salt() {
        return Optional.ofNullable(salt);
    }

    /** Returns the secret and the texts, if the round was dealt in two steps. */
    public Optional<FairDeal> fairDeal() {
        return Optional.ofNullable(fairDeal);
    }

    /** Returns the line on which the record started in the text that it was read from; 0 if it was not read. */
    public long line() {
        return read.line;
    }

    /** Returns how the {@code result} line that was read differs from the replay; empty if it agrees or there was none. */
    public Optional<WrongResult> wrongResult() {
        return Optional.ofNullable(read.wrongResult);
    }

    /** Returns the doubts that came up as it was read, such as a title above it that looks like one of its lines. */
    public List<Warning> warnings() {
        return read.warnings;
    }

    /** Returns whether the other has an equal round, tags, stakes, salt and fair deal. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RoundRecord that
                && round.equals(that.round)
                && tags.equals(that.tags)
                && Objects.equals(stakes, that.stakes)
                && Objects.equals(salt, that.salt)
                && Objects.equals(fairDeal, that.fairDeal);
    }

    @Override
    public int hashCode() {
        return Objects.hash(round, tags);
    }

    /** Returns a description that names no card. It gives only the key of a tag, whose text may be a secret. */
    @Override
    public String toString() {
        return new Description("RoundRecord")
                .add(round.toString())
                .add("tags " + Lists.map(tags, tag -> Text.quote(tag.key())))
                .addIf(stakes != null, String.valueOf(stakes))
                .addIf(salt != null, String.valueOf(salt))
                .addIf(fairDeal != null, String.valueOf(fairDeal))
                .toString();
    }
}
