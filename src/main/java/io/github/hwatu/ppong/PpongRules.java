package io.github.hwatu.ppong;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.support.Option;
import io.github.hwatu.game.support.Options;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a table of 뽕: its size, its decks, and any house rules. Settings combine freely. Immutable. */
public final class PpongRules implements Rules {
    private static final Options<PpongKey> STANDARD = Options.standard(PpongKey.values(), PpongKey::declare);
    private static final Deck TWO_DECKS = Deck.of(Deck.withoutJokers().toList().stream()
            .flatMap(card -> Stream.of(card, card))
            .collect(Collectors.toList()));

    private final int players;
    private final int decks;
    private final Options<PpongKey> options;

    private PpongRules(int players, int decks, Options<PpongKey> options) {
        this.players = Checks.within(PpongFaults.THE_PLAYERS, players, 2, 8);
        this.decks = Checks.within(PpongFaults.THE_DECKS, decks, 1, 2);
        this.options = options;
        Checks.require(decks == 2 || players <= 6, () -> PpongFaults.ONE_DECK_TOO_SMALL.of(players));
    }

    /**
     * Returns the standard rules for a table of this size, with two decks.
     *
     * @throws IllegalArgumentException unless there are 2 to 8 players
     */
    public static PpongRules forPlayers(int players) {
        return new PpongRules(players, 2, STANDARD);
    }

    /**
     * Returns 나이롱뽕: one deck, an automatic 바가지, low and high hands, and 스톱 only for a player who has claimed.
     *
     * @throws IllegalArgumentException unless there are 2 to 6 players
     */
    public static PpongRules nairongPpong(int players) {
        return forPlayers(players)
                .withDecks(1)
                .withBagaji(BagajiRule.AUTOMATIC)
                .withLowHand(10)
                .withHighHand(60)
                .withStopNeedsClaim(true);
    }

    /**
     * Returns these rules with one deck or two.
     *
     * @throws IllegalArgumentException for any other number, or one deck with more than six players
     */
    public PpongRules withDecks(int decks) {
        return new PpongRules(players, decks, options);
    }

    /** Returns the number of decks: 1 or 2. */
    public int decks() {
        return decks;
    }

    /** Returns the cards dealt to each hand: 5. */
    public int handSize() {
        return 5;
    }

    @Override
    public String game() {
        return "ppong";
    }

    @Override
    public int players() {
        return players;
    }

    @Override
    public Deck deck() {
        return decks == 1 ? Deck.withoutJokers() : TWO_DECKS;
    }

    @Override
    public List<Setting> settings() {
        return options.settings();
    }

    @Override
    public Map<String, String> changes() {
        return options.changes();
    }

    @Override
    public String value(String name) {
        return options.value(name);
    }

    @Override
    public PpongRules with(String name, String value) {
        return with(options.with(name, value));
    }

    private PpongRules with(Options<PpongKey> changed) {
        return new PpongRules(players, decks, changed);
    }

    /** Returns when going out by a claim costs the discarder. */
    public BagajiRule bagaji() {
        return options.choice(PpongKey.BAGAJI, BagajiRule.class);
    }

    /** Returns these rules with {@code bagaji} set. */
    public PpongRules withBagaji(BagajiRule value) {
        return with(options.with(PpongKey.BAGAJI, value));
    }

    /** Returns what a 바가지 adds to the score of the discarder. */
    public int bagajiPenalty() {
        return options.get(PpongKey.BAGAJI_PENALTY);
    }

    /**
     * Returns these rules with {@code bagaji-penalty} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 100
     */
    public PpongRules withBagajiPenalty(int value) {
        return with(options.with(PpongKey.BAGAJI_PENALTY, value));
    }

    /** Returns the highest hand sum that may call 스톱. */
    public int stopLimit() {
        return options.get(PpongKey.STOP_LIMIT);
    }

    /**
     * Returns these rules with {@code stop-limit} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 60
     */
    public PpongRules withStopLimit(int value) {
        return with(options.with(PpongKey.STOP_LIMIT, value));
    }

    /** Returns how many players must have claimed before 스톱. */
    public StopQuorum stopQuorum() {
        return options.choice(PpongKey.STOP_QUORUM, StopQuorum.class);
    }

    /** Returns these rules with {@code stop-quorum} set. */
    public PpongRules withStopQuorum(StopQuorum value) {
        return with(options.with(PpongKey.STOP_QUORUM, value));
    }

    /** Returns whether only a player who has claimed may call 스톱. */
    public boolean stopNeedsClaim() {
        return options.isOn(PpongKey.STOP_NEEDS_CLAIM);
    }

    /** Returns these rules with {@code stop-needs-claim} set. */
    public PpongRules withStopNeedsClaim(boolean value) {
        return with(options.with(PpongKey.STOP_NEEDS_CLAIM, value));
    }

    /** Returns what a 스톱 that succeeds scores. */
    public StopScores stopScores() {
        return options.choice(PpongKey.STOP_SCORES, StopScores.class);
    }

    /** Returns these rules with {@code stop-scores} set. */
    public PpongRules withStopScores(StopScores value) {
        return with(options.with(PpongKey.STOP_SCORES, value));
    }

    /** Returns what a failed 스톱 adds to the score of the caller. */
    public int failedStopPenalty() {
        return options.get(PpongKey.FAILED_STOP_PENALTY);
    }

    /**
     * Returns these rules with {@code failed-stop-penalty} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 100
     */
    public PpongRules withFailedStopPenalty(int value) {
        return with(options.with(PpongKey.FAILED_STOP_PENALTY, value));
    }

    /** Returns what four and a pair take off the score. */
    public int fourAndPairBonus() {
        return options.get(PpongKey.FOUR_AND_PAIR_BONUS);
    }

    /**
     * Returns these rules with {@code four-and-pair-bonus} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 200
     */
    public PpongRules withFourAndPairBonus(int value) {
        return with(options.with(PpongKey.FOUR_AND_PAIR_BONUS, value));
    }

    /** Returns the sum up to which six cards are a combination; empty where it is off. */
    public OptionalInt lowHand() {
        int limit = options.get(PpongKey.LOW_HAND);
        return limit == Option.OFF ? OptionalInt.empty() : OptionalInt.of(limit);
    }

    /**
     * Returns these rules with {@code low-hand} set.
     *
     * @throws IllegalArgumentException unless the value is from 6 to 72
     */
    public PpongRules withLowHand(int value) {
        return with(options.with(PpongKey.LOW_HAND, value));
    }

    /** Returns these rules with {@code low-hand} off. */
    public PpongRules withoutLowHand() {
        return with(options.with(PpongKey.LOW_HAND, false));
    }

    /** Returns the sum from which six cards are a combination; empty where it is off. */
    public OptionalInt highHand() {
        int limit = options.get(PpongKey.HIGH_HAND);
        return limit == Option.OFF ? OptionalInt.empty() : OptionalInt.of(limit);
    }

    /**
     * Returns these rules with {@code high-hand} set.
     *
     * @throws IllegalArgumentException unless the value is from 6 to 72
     */
    public PpongRules withHighHand(int value) {
        return with(options.with(PpongKey.HIGH_HAND, value));
    }

    /** Returns these rules with {@code high-hand} off. */
    public PpongRules withoutHighHand() {
        return with(options.with(PpongKey.HIGH_HAND, false));
    }

    /** Returns whether four or more of a month are a combination. */
    public boolean fourAlike() {
        return options.isOn(PpongKey.FOUR_ALIKE);
    }

    /** Returns these rules with {@code four-alike} set. */
    public PpongRules withFourAlike(boolean value) {
        return with(options.with(PpongKey.FOUR_ALIKE, value));
    }

    /** Returns whether triples count in a hand sum. */
    public boolean triplesCount() {
        return options.isOn(PpongKey.TRIPLES_COUNT);
    }

    /** Returns these rules with {@code triples-count} set. */
    public PpongRules withTriplesCount(boolean value) {
        return with(options.with(PpongKey.TRIPLES_COUNT, value));
    }

    /** Returns who leads the next round. */
    public NextLeader nextLeader() {
        return options.choice(PpongKey.NEXT_LEADER, NextLeader.class);
    }

    /** Returns these rules with {@code next-leader} set. */
    public PpongRules withNextLeader(NextLeader value) {
        return with(options.with(PpongKey.NEXT_LEADER, value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongRules that
                && players == that.players
                && decks == that.decks
                && options.equals(that.options);
    }

    @Override
    public int hashCode() {
        return Objects.hash(players, decks, options);
    }

    /** Returns the game, the players, the decks and the settings that are not standard. */
    @Override
    public String toString() {
        return game() + " for " + players + (decks == 1 ? " with one deck" : "") + changes();
    }
}
