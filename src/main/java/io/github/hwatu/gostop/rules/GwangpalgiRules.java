package io.github.hwatu.gostop.rules;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.support.Options;
import io.github.hwatu.internal.Lists;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of a 고스톱 table of four to six, where three play and the rest fold or sell their 광. Immutable. */
public final class GwangpalgiRules implements Rules {
    private static final Options<GwangpalgiKey> STANDARD =
            Options.standard(GwangpalgiKey.values(), GwangpalgiKey::declare);

    private static final List<Setting> SETTINGS =
            Lists.concat(GoStopRules.goStop().settings(), STANDARD.settings());

    private final int players;
    private final GoStopRules goStop;
    private final Options<GwangpalgiKey> options;

    private GwangpalgiRules(int players, GoStopRules goStop, Options<GwangpalgiKey> options) {
        Checks.require(goStop.players() == 3, () -> RuleFaults.GWANGPALGI_NEEDS_GOSTOP.of());
        this.players = Checks.within(RuleFaults.THE_PLAYERS, players, 4, 6);
        this.goStop = goStop;
        this.options = options;
    }

    /**
     * Returns the standard rules for a table of this size.
     *
     * @throws IllegalArgumentException unless there are 4 to 6 players
     */
    public static GwangpalgiRules forPlayers(int players) {
        return new GwangpalgiRules(players, GoStopRules.goStop(), STANDARD);
    }

    /** Returns the rules of the round that the three play. */
    public GoStopRules goStop() {
        return goStop;
    }

    /**
     * Returns these rules with those of the round that the three play.
     *
     * @throws IllegalArgumentException if they are rules of 맞고
     */
    public GwangpalgiRules withGoStop(GoStopRules rules) {
        return new GwangpalgiRules(players, rules, options);
    }

    @Override
    public String game() {
        return "gwangpalgi";
    }

    @Override
    public int players() {
        return players;
    }

    @Override
    public Deck deck() {
        return goStop.deck();
    }

    /** Returns the settings of 고스톱, then those of the sale. */
    @Override
    public List<Setting> settings() {
        return SETTINGS;
    }

    @Override
    public Map<String, String> changes() {
        if (options.changes().isEmpty()) {
            return goStop.changes();
        }
        Map<String, String> changes = new LinkedHashMap<>(goStop.changes());
        changes.putAll(options.changes());
        return Collections.unmodifiableMap(changes);
    }

    @Override
    public String value(String name) {
        return isOfGoStop(name) ? goStop.value(name) : options.value(name);
    }

    @Override
    public GwangpalgiRules with(String name, String value) {
        return isOfGoStop(name) ? withGoStop(goStop.with(name, value)) : with(options.with(name, value));
    }

    private boolean isOfGoStop(String name) {
        return Options.indexOf(name, settings()) < goStop.settings().size();
    }

    private GwangpalgiRules with(Options<GwangpalgiKey> changed) {
        return new GwangpalgiRules(players, goStop, changed);
    }

    /** Returns the points that each 광 or joker sold earns from each payer. */
    public int gwangPrice() {
        return options.get(GwangpalgiKey.GWANG_PRICE);
    }

    /**
     * Returns these rules with {@code gwang-price} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 100
     */
    public GwangpalgiRules withGwangPrice(int value) {
        return with(options.with(GwangpalgiKey.GWANG_PRICE, value));
    }

    /** Returns who pays for what is sold. */
    public GwangPayers gwangPayers() {
        return options.choice(GwangpalgiKey.GWANG_PAYERS, GwangPayers.class);
    }

    /** Returns these rules with {@code gwang-payers} set. */
    public GwangpalgiRules withGwangPayers(GwangPayers value) {
        return with(options.with(GwangpalgiKey.GWANG_PAYERS, value));
    }

    /** Returns which cards are sold. */
    public GwangSells gwangSells() {
        return options.choice(GwangpalgiKey.GWANG_SELLS, GwangSells.class);
    }

    /** Returns the cards that a seller is paid for, of those in the deck. */
    public CardSet sellable() {
        long always = Masks.union(Masks.GWANG, Masks.JOKERS);
        long ssangpi = gwangSells() == GwangSells.SSANGPI ? Masks.union(Masks.GUKJIN, Masks.WORTH_TWO) : Masks.NONE;
        return deck().toSet().intersection(Masks.toSet(Masks.union(always, ssangpi)));
    }

    /** Returns these rules with {@code gwang-sells} set. */
    public GwangpalgiRules withGwangSells(GwangSells value) {
        return with(options.with(GwangpalgiKey.GWANG_SELLS, value));
    }

    /** Returns whether a seat may not fold in two rounds in a row (연사). */
    public boolean yeonsa() {
        return options.isOn(GwangpalgiKey.YEONSA);
    }

    /** Returns these rules with {@code yeonsa} set. */
    public GwangpalgiRules withYeonsa(boolean value) {
        return with(options.with(GwangpalgiKey.YEONSA, value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GwangpalgiRules that
                && players == that.players
                && goStop.equals(that.goStop)
                && options.equals(that.options);
    }

    @Override
    public int hashCode() {
        return Objects.hash(players, goStop, options);
    }

    /** Returns the game, the players and the settings that are not standard. */
    @Override
    public String toString() {
        return game() + " for " + players + changes();
    }
}
