package io.github.hwatu.table;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * An evening of 맞고 or 고스톱: who won what in each round, and who pays whom at the end. It carries the 나가리 count from
 * entry to entry. Immutable: each {@code add} and {@code with} returns a new sheet.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a name that is not on the sheet or comes twice in one
 * entry, and for an amount too large for a {@code long}.
 */
public final class ScoreSheet implements Sheet {
    private static final int MOST_PLAYERS = 16;

    private final Names names;
    private final SheetTerms terms;
    private final int nagari;
    private final Chain<SheetRow> rows;
    private final List<Warning> warnings;

    private ScoreSheet(Names names, SheetTerms terms, int nagari, Chain<SheetRow> rows, List<Warning> warnings) {
        this.warnings = warnings;
        this.names = names;
        this.terms = terms;
        this.nagari = nagari;
        this.rows = rows;
    }

    /**
     * Returns an empty sheet, at one coin a point. There may be more players than a round has seats, up to 16.
     *
     * @throws IllegalArgumentException if there are too few or too many names, or one is blank or repeated
     */
    public static ScoreSheet of(GoStopRules rules, List<String> players) {

        return new ScoreSheet(
                Names.of(players, rules.players(), MOST_PLAYERS), new SheetTerms(rules), 0, Chain.empty(), List.of());
    }

    /** Returns this sheet with the stakes for the entries that follow. The limit caps what a player pays in one entry. */
    public ScoreSheet withStakes(Stakes stakes) {
        return with(terms.withStakes(requireNonNull(stakes)));
    }

    /** Returns this sheet with the points that each card of an {@link #addSale} earns from each payer; 1 at first. */
    public ScoreSheet withGwangPrice(int points) {
        return with(terms.withGwangPrice(Checks.notNegative(TableFaults.THE_GWANG_PRICE, points)));
    }

    /**
     * Returns this sheet with the coins that each card of an {@link #addSale} earns from each payer, whatever the stakes.
     * It holds until {@link #withGwangPrice} gives a price in points again.
     */
    public ScoreSheet withGwangCoins(long coins) {
        return with(terms.withGwangCoins(Checks.notNegative(TableFaults.THE_GWANG_PRICE, coins)));
    }

    /** Returns this sheet with the coins that a player owns now. From here on they never pay more than they own. */
    public ScoreSheet withPurse(String player, long coins) {
        int index = names.indexOf(player);
        return with(terms.withLowest(
                index, Checks.plus(totals().get(index), -Checks.notNegative(GameFaults.THE_PURSE, coins))));
    }

    /** Returns this sheet with the 나가리 count set, for an evening that began elsewhere. */
    public ScoreSheet withNagari(int count) {
        return new ScoreSheet(names, terms, Checks.notNegative(GameFaults.THE_NAGARI_COUNT, count), rows, warnings);
    }

    private ScoreSheet with(SheetTerms changed) {
        return new ScoreSheet(names, changed, nagari, rows, warnings);
    }

    /**
     * Adds a win, given as piles, counts or points. The sheet's {@link #nagari()} takes the place of the win's own.
     *
     * @param losers the name of each loser, in the order in which the win has them
     * @throws IllegalArgumentException also for the wrong number of losers, or a win that can't be billed
     */
    public ScoreSheet addWin(String winner, List<String> losers, Win win) {
        requireOpponents(losers);
        List<Integer> seats = indexes(winner, losers);
        Win carried = win.withNagari(nagari);
        Bill bill = ScoreCalculator.of(rules()).bill(carried);
        Debts debts = new Debts(names.size()).add(bill, seats, stakes());
        return add(Entry.win(winner, losers, carried), priced(bill, seats), debts, 0);
    }

    /** Adds a round that nobody won, which raises the 나가리 count. */
    public ScoreSheet addNagari() {
        return add(
                Entry.of(SheetRowKind.NAGARI),
                null,
                new Debts(names.size()),
                nagari == Integer.MAX_VALUE ? nagari : nagari + 1);
    }

    /**
     * Adds a sale of 광 and jokers.
     *
     * @param payers the two players other than the leader, or at some tables all three
     * @throws IllegalArgumentException also unless there are two or three payers, and from 0 to 7 cards
     */
    public ScoreSheet addSale(String seller, int cards, List<String> payers) {
        Checks.within(TableFaults.THE_CARDS_SOLD, cards, 0, GoStopRules.goStop().handSize());
        Checks.within(TableFaults.THE_PAYERS, payers.size(), 2, 3);
        List<Integer> seats = indexes(seller, payers);
        Debts debts = new Debts(names.size()).add(Lists.drop(seats, 1), seats.get(0), terms.coinsForSale(cards));
        return add(Entry.sale(seller, cards, payers), null, debts, nagari);
    }

    /**
     * Adds an opening bonus, at the points that the rule {@code opening-bonus} gives it. It is never multiplied, and leaves
     * the 나가리 count alone.
     *
     * @param payers the player's opponents in that round
     * @throws IllegalArgumentException also for the wrong number of opponents
     */
    public ScoreSheet addOpeningBonus(String player, OpeningBonus bonus, List<String> payers) {
        requireOpponents(payers);
        List<Integer> seats = indexes(player, payers);
        long coins = stakes().coins((long) bonus.times * rules().openingBonus());
        return add(
                Entry.bonus(player, bonus, payers),
                null,
                new Debts(names.size()).add(Lists.drop(seats, 1), seats.get(0), coins),
                nagari);
    }

    /**
     * Adds a plain payment, such as a side bet or a fine: the payer's total falls, and the other's rises. The payer's purse
     * caps it, and the table's limit does not.
     *
     * @throws IllegalArgumentException also if the coins are negative
     */
    public ScoreSheet addPayment(String from, String to, long coins) {
        List<Integer> seats = indexes(from, List.of(to));
        Debts debts = new Debts(names.size())
                .add(seats.get(0), seats.get(1), Checks.notNegative(TableFaults.THE_PAYMENT, coins));
        return add(Entry.payment(from, to), null, debts, nagari);
    }

    /**
     * Adds a round that was played to its end, opening bonuses included.
     *
     * @param seats the name of each seat
     * @throws IllegalArgumentException also if the round is not over, or was not dealt with the sheet's {@link #nagari()}
     */
    public ScoreSheet addRound(GoStopRound round, List<String> seats) {
        return addPlayed(round, seated(round, seats), new Debts(names.size()));
    }

    /** Adds a round of a table of four to six, as {@link #addRound(GoStopRound, List)}; its sale is part of the entry. */
    public ScoreSheet addRound(GwangpalgiRound round, List<String> seats) {
        List<Integer> table = seated(round, seats);
        GwangpalgiResult result = round.result().get();
        Debts debts = new Debts(names.size());
        for (int seller = 0; seller < table.size(); seller++) {
            for (int payer : result.payers()) {
                debts.add(
                        table.get(payer),
                        table.get(seller),
                        stakes().coins((long) result.sold().get(seller)
                                * round.rules().gwangPrice()));
            }
        }
        return addPlayed(round.play().get(), Lists.map(result.playing(), table::get), debts);
    }

    private List<Integer> seated(Round<?> round, List<String> seats) {
        Checks.require(round.isOver(), () -> TableFaults.ENTRY_ROUND_NOT_OVER.of());
        Checks.require(
                seats.size() == round.rules().players(),
                () -> TableFaults.ENTRY_WRONG_SEATS.of(round.rules().players(), seats.size()));
        return names.indexesOf(seats);
    }

    private ScoreSheet addPlayed(GoStopRound round, List<Integer> table, Debts debts) {
        Checks.require(round.nagari() == nagari, () -> TableFaults.ENTRY_OTHER_NAGARI.of(round.nagari(), nagari));
        GoStopResult result = round.result().get();
        for (int seat = 0; seat < table.size(); seat++) {
            for (int payer : table) {
                debts.add(
                        payer,
                        table.get(seat),
                        payer == table.get(seat) ? 0 : stakes().coins(result.openingBonus(seat)));
            }
        }
        if (!result.bill().isPresent()) {
            return add(
                    Entry.of(result.kind() == GoStopResultKind.REDEAL ? SheetRowKind.REDEAL : SheetRowKind.NAGARI),
                    null,
                    debts,
                    result.nextNagari());
        }
        List<Integer> seats = new ArrayList<>(Lists.map(result.losers(), table::get));
        seats.add(0, table.get(result.winner().getAsInt()));
        debts.add(result.bill().get(), seats, stakes());
        return add(
                Entry.win(
                        players().get(seats.get(0)),
                        Lists.map(Lists.drop(seats, 1), players()::get),
                        result.win().get()),
                priced(result.bill().get(), seats),
                debts,
                result.nextNagari());
    }

    private void requireOpponents(List<String> opponents) {
        int wanted = rules().players() - 1;
        Checks.require(
                opponents.size() == wanted,
                () -> TableFaults.ENTRY_WRONG_LOSERS.of(
                        GameNames.of(rules()),
                        wanted == 1 ? TableFaults.ONE_LOSER : TableFaults.TWO_LOSERS,
                        opponents.size()));
    }

    private List<Integer> indexes(String first, List<String> rest) {
        return names.indexesOf(Lists.prepend(first, rest));
    }

    private Bill priced(Bill bill, List<Integer> seats) {
        Bill priced = bill.withStakes(terms.stakes);
        for (int loser = 0; loser < bill.payments().size(); loser++) {
            priced = priced.withPurse(loser, owned(seats.get(loser + 1)));
        }
        return priced;
    }

    private long owned(int player) {
        Long lowest = terms.lowest.get(player);
        return lowest == null ? Long.MAX_VALUE : Checks.plus(totals().get(player), -lowest);
    }

    private ScoreSheet add(Entry entry, @Nullable Bill bill, Debts debts, int nextNagari) {
        // The limit is for what the cards bring about. A plain payment is the players' own word.
        boolean limited = entry.kind != SheetRowKind.PAYMENT;
        List<Long> owed = debts.net(anybody -> Long.MAX_VALUE);
        List<Long> paid = debts.net(payer -> limited ? stakes().payable(Long.MAX_VALUE, owned(payer)) : owned(payer));
        List<Long> totals = new Figures(names.size(), index -> Checks.plus(totals().get(index), paid.get(index)));
        return new ScoreSheet(
                names, terms, nextNagari, rows.plus(new SheetRow(entry, bill, owed, paid, totals)), warnings);
    }

    /** Returns the rules by which wins are billed. */
    public GoStopRules rules() {
        return terms.rules;
    }

    /** Returns the stakes for the next entry. */
    public Stakes stakes() {
        return terms.stakes;
    }

    /** Returns the points that each card of an {@link #addSale} earns from each payer. */
    public int gwangPrice() {
        return terms.gwangPrice;
    }

    /** Returns the price of a 광 in coins, if {@link #withGwangCoins} has put one in the place of that in points. */
    public OptionalLong gwangCoins() {
        return terms.gwangCoins;
    }

    /** Returns the coins that a player owns now, with all that they have won and lost; empty if they were given no purse. */
    public OptionalLong purse(String player) {
        int index = names.indexOf(player);
        return terms.lowest.containsKey(index) ? OptionalLong.of(owned(index)) : OptionalLong.empty();
    }

    /** Returns how many rounds in a row, up to now, were 나가리. */
    public int nagari() {
        return nagari;
    }

    /** Returns the entries, oldest first. */
    public List<SheetRow> rows() {
        return rows.toList();
    }

    /** Returns this sheet with these as its {@link #warnings()}, for a reader of sheets. */
    public ScoreSheet withWarnings(List<Warning> doubts) {
        return new ScoreSheet(names, terms, nagari, rows, List.copyOf(doubts));
    }

    @Override
    public List<Warning> warnings() {
        return warnings;
    }

    @Override
    public List<String> players() {
        return names.all();
    }

    /** Returns the coins that each player has won, or lost if negative. They add up to 0. */
    @Override
    public List<Long> totals() {
        return rows.last().map(SheetRow::totals).orElse(Collections.nCopies(names.size(), 0L));
    }

    /** Returns the fewest transfers that bring every total to 0. Nobody both pays and receives. */
    public List<Transfer> transfers() {
        return Settlement.transfers(players(), totals());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScoreSheet that
                && players().equals(that.players())
                && terms.equals(that.terms)
                && nagari == that.nagari
                && rows().equals(that.rows());
    }

    @Override
    public int hashCode() {
        return Objects.hash(players(), terms, totals());
    }

    @Override
    public String toString() {
        Description text = new Description("ScoreSheet")
                .add(rules().toString())
                .add(players().toString())
                .add(stakes().toString())
                .add("gwang price " + (gwangCoins().isPresent() ? gwangCoins().getAsLong() + " coins" : gwangPrice()))
                .count(nagari, "nagari");
        players().forEach(player -> purse(player).ifPresent(coins -> text.add(player + " owns " + coins)));
        return text.add(rows.size() + " entries").add("totals " + totals()).toString();
    }
}
