package io.github.hwatu.text;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Warning;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round with what a record keeps beside it: tags, the terms of payment, and a commitment's salt or secret. It holds
 * every hidden card, so it is for the host and for after the round. Immutable.
 */
public final class RoundRecord {
    private static final String NAME = "name-";

    private final Round<?> round;
    private final List<Tag> tags;
    private final @Nullable Price price;
    private final @Nullable Salt salt;
    private final @Nullable FairDeal fairDeal;

    @NotInEquals("It tells of the text that was read")
    private final Provenance read;

    RoundRecord(
            Round<?> round,
            List<Tag> tags,
            @Nullable Price price,
            @Nullable Salt salt,
            @Nullable FairDeal fairDeal,
            Provenance read) {
        Checks.require(
                price == null || Catalog.of(round.rules()).hasStakes(),
                () -> RecordFaults.STAKES_IN_THIS_GAME.of(GameNames.of(round.rules())));
        this.round = requireNonNull(round);
        this.tags = List.copyOf(tags);
        this.price = price;
        this.salt = salt;
        this.fairDeal = fairDeal;
        this.read = read;
    }

    /** Returns the record of a round, with nothing beside it. */
    public static RoundRecord of(Round<?> round) {
        return new RoundRecord(round, List.of(), null, null, null, Provenance.NONE);
    }

    /**
     * Returns this record with its round as it is now. The tags, the terms, the purses and the salt stay.
     *
     * @throws IllegalArgumentException for a round of another deal, if this record has purses, a salt or a fair deal,
     *     which each belong to one deal alone
     */
    public RoundRecord withRound(Round<?> now) {
        boolean isOfOneDeal = salt != null || fairDeal != null || (price != null && !price.purses.isEmpty());
        Checks.require(!isOfOneDeal || now.at(0).equals(round.at(0)), () -> RecordFaults.RECORD_OF_OTHER_DEAL.of());
        Price same = price == null
                ? null
                : new Price(price.terms, price.purses, now.rules().players());
        return new RoundRecord(now, tags, same, salt, fairDeal, new Provenance(read.line, List.of(), read.warnings));
    }

    /**
     * Returns this record with one more tag. Any text is safe: it can never become another line. A key may repeat.
     *
     * @throws IllegalArgumentException if the key is empty
     */
    public RoundRecord withTag(String key, String text) {
        List<Tag> more = new ArrayList<>(tags);
        more.add(new Tag(key, text));
        return new RoundRecord(round, more, price, salt, fairDeal, read);
    }

    /**
     * Returns this record with the table's stakes.
     *
     * @throws IllegalArgumentException for a round of 뽕
     */
    public RoundRecord withStakes(Stakes table) {
        return withTerms(price == null ? HouseTerms.of(table) : price.terms.withStakes(table), purses());
    }

    /**
     * Returns this record with the terms on which the round is paid.
     *
     * @param purses what each seat owned as the round began; none at a table without purses
     * @throws IllegalArgumentException for a round of 뽕, or if the purses are negative or are not one for each seat
     */
    public RoundRecord withTerms(HouseTerms terms, List<Long> purses) {
        return new RoundRecord(
                round, tags, new Price(terms, purses, round.rules().players()), salt, fairDeal, read);
    }

    /**
     * Returns this record with the name of a seat's player, as the tag {@code name-0} or the like.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public RoundRecord withName(int seat, String name) {
        String key = NAME + Checks.seat(seat, round.rules().players());
        return new RoundRecord(
                round,
                Lists.plus(Lists.filter(tags, tag -> !tag.key().equals(key)), new Tag(key, name)),
                price,
                salt,
                fairDeal,
                read);
    }

    /** Returns this record with the salt of its {@link Commitment}. */
    public RoundRecord withSalt(Salt used) {
        return new RoundRecord(round, tags, price, requireNonNull(used), fairDeal, read);
    }

    /**
     * Returns this record with the secret and the texts that its deal was made from.
     *
     * @throws IllegalArgumentException if a text is of a seat that the table does not have
     */
    public RoundRecord withFairDeal(FairDeal made) {
        made.texts().keySet().forEach(seat -> Checks.seat(seat, round.rules().players()));
        return new RoundRecord(round, tags, price, salt, made, read);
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
        return terms().map(HouseTerms::stakes);
    }

    /** Returns the terms on which the round is paid, if the record has stakes. */
    public Optional<HouseTerms> terms() {
        return price == null ? Optional.empty() : Optional.of(price.terms);
    }

    /** Returns what each seat owned as the round began; none if the record doesn't say. */
    public List<Long> purses() {
        return price == null ? List.of() : price.purses;
    }

    /**
     * Returns who paid whom, by the record's own terms and purses; empty unless it has stakes and the round is over.
     *
     * @throws IllegalArgumentException if a net is too large for a {@code long}
     */
    public Optional<Settlement> settlement() {
        return terms().filter(terms -> round.isOver()).map(terms -> Settlement.of(round, terms, purses()));
    }

    /**
     * Returns the name of each seat's player, for {@link Wording#withNames}. A seat gets empty text if the record has
     * no name for it, or one that doesn't fit on a line.
     */
    public List<String> names() {
        return Lists.tabulate(
                round.rules().players(),
                seat -> tag(NAME + seat)
                        .filter(name -> name.codePoints().noneMatch(Text::breaksLine))
                        .orElse(""));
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

    /**
     * Returns how the {@code result} line, or else the {@code coins} line, differs from the replay; empty if it agrees
     * or there was none.
     */
    public Optional<WrongResult> wrongResult() {
        return read.wrongResults.stream().findFirst();
    }

    /**
     * Returns the doubts that came up as it was read, such as a title above it that looks like one of its lines. A
     * {@code result} or {@code coins} line that differs from the replay has one too, with the code
     * {@code wrong-result}.
     */
    public List<Warning> warnings() {
        return Lists.concat(read.warnings, Lists.map(read.wrongResults, WrongResult::asWarning));
    }

    /** Returns whether the other has an equal round, tags, price, salt and fair deal. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RoundRecord that
                && round.equals(that.round)
                && tags.equals(that.tags)
                && Objects.equals(price, that.price)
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
                .addIf(price != null, String.valueOf(price))
                .addIf(salt != null, String.valueOf(salt))
                .addIf(fairDeal != null, String.valueOf(fairDeal))
                .toString();
    }
}
