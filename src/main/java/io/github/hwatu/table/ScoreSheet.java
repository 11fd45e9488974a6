package io.github.hwatu.table;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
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

    /** The 나가리 count and the pushes, which carry from entry to entry. */
    private final GoStopStart carry;

    private final Chain<SheetRow> rows;

    @NotInEquals("It tells of the text that was read")
    private final Source source;

    private ScoreSheet(Names names, SheetTerms terms, GoStopStart carry, Chain<SheetRow> rows, Source source) {
        this.source = source;
        this.names = names;
        this.terms = terms;
        this.carry = carry;
        this.rows = rows;
    }

    /**
     * Returns an empty sheet, at one coin a point. There may be more players than a round has seats, up to 16.
     *
     * @throws IllegalArgumentException if there are too few or too many names, or one is blank or repeated
     */
    public static ScoreSheet of(GoStopRules rules, List<String> players) {
        return new ScoreSheet(
                Names.of(players, rules.players(), MOST_PLAYERS),
                new SheetTerms(rules),
                GoStopStart.standard(),
                Chain.empty(),
                Source.NONE);
    }

    /**
     * Returns this sheet with the stakes for the entries that follow. The limit caps what a player pays in one entry.
     */
    public ScoreSheet withStakes(Stakes stakes) {
        return with(terms.withStakes(requireNonNull(stakes)));
    }

    /** Returns this sheet with the points that each card of an {@link #addSale} earns from each payer; 1 at first. */
    public ScoreSheet withGwangPrice(int points) {
        return with(terms.withGwangPrice(Checks.notNegative(TableFaults.THE_GWANG_PRICE, points)));
    }

    /**
     * Returns this sheet with the coins that each payer gives for each card of a sale of gwang (광), whatever the stakes
     * are. The price holds for every {@link #addSale} until {@link #withGwangPrice} gives one in points again.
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
        return new ScoreSheet(names, terms, carry.withNagari(count), rows, source);
    }

    /**
     * Returns this sheet with so many pushes standing, for an evening that began elsewhere. The rule {@code push-limit}
     * must allow them.
     */
    public ScoreSheet withPushes(int count) {
        return new ScoreSheet(names, terms, pushed(count), rows, source);
    }

    private GoStopStart pushed(int count) {
        Rounds.requirePushesWithin(count, rules().pushLimit());
        return carry.withPushes(count);
    }

    private ScoreSheet with(SheetTerms changed) {
        return new ScoreSheet(names, changed, carry, rows, source);
    }

    /**
     * Adds a win, given as piles, counts or points. The sheet counts its own {@link #nagari()} and {@link #pushes()},
     * and bills the win with those, so the win need not have them.
     *
     * @param losers the name of each loser, in the order in which the win has them
     * @throws IllegalArgumentException also for the wrong number of losers, for a win that can't be billed, or for one
     *     that has a count of nagari or pushes which is not the sheet's
     */
    public ScoreSheet addWin(String winner, List<String> losers, Win win) {
        requireOpponents(losers);
        requireTheSheets(win.nagari() == 0 ? nagari() : win.nagari(), win.pushes() == 0 ? pushes() : win.pushes());
        List<Integer> seats = indexes(winner, losers);
        Win carried = win.withNagari(nagari()).withPushes(pushes());
        Bill bill = ScoreCalculator.of(rules()).bill(carried);
        Debts debts = new Debts(names.size());
        for (int loser = 0; loser < bill.payments().size(); loser++) {
            debts.add(
                    seats.get(loser + 1),
                    seats.get(0),
                    stakes().coins(bill.payments().get(loser).points()));
        }
        return add(Entry.win(winner, losers, carried), priced(bill, seats), debts, GoStopStart.standard());
    }

    /** Adds a round that nobody won, which raises the 나가리 count. */
    public ScoreSheet addNagari() {
        return add(
                Entry.of(SheetRowKind.NAGARI),
                null,
                new Debts(names.size()),
                carry.withNagari(nagari() == Integer.MAX_VALUE ? nagari() : nagari() + 1));
    }

    /**
     * Adds a round that somebody pushed (밀기). The next win doubles. The count of nagari (나가리) stays, unless the rule
     * {@code push-clears-nagari} is on.
     *
     * @throws IllegalArgumentException also if the rule {@code push-limit} allows no more pushes
     */
    public ScoreSheet addPush() {
        return addPush(Entry.of(SheetRowKind.PUSH));
    }

    /** As {@link #addPush()}, and notes who pushed. */
    public ScoreSheet addPush(String player) {
        names.indexOf(player);
        return addPush(Entry.by(SheetRowKind.PUSH, player));
    }

    private ScoreSheet addPush(Entry entry) {
        return add(
                entry,
                null,
                new Debts(names.size()),
                pushed(pushes() + 1).withNagari(rules().pushClearsNagari() ? 0 : nagari()));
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
        return add(Entry.sale(seller, cards, payers), null, debts, carry);
    }

    /**
     * Adds an opening bonus, at the points that the rule {@code opening-bonus} gives it. It is never multiplied, and
     * leaves the 나가리 count alone.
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
                carry);
    }

    /**
     * Adds a new debt, such as a side bet or a fine: the payer's total falls, and the other's rises. The payer's purse
     * caps it, and the table's limit does not.
     *
     * @throws IllegalArgumentException also if the coins are negative
     */
    public ScoreSheet addPayment(String from, String to, long coins) {
        List<Integer> seats = indexes(from, List.of(to));
        Debts debts = new Debts(names.size())
                .add(seats.get(0), seats.get(1), Checks.notNegative(TableFaults.THE_PAYMENT, coins));
        return add(Entry.between(SheetRowKind.PAYMENT, from, to, coins), null, debts, carry);
    }

    /**
     * Adds money that one player has handed to another. It lowers what is {@link #leftToSettle()}, and leaves the
     * totals and the purses alone.
     *
     * @throws IllegalArgumentException also if the coins are negative
     */
    public ScoreSheet addHandover(String from, String to, long coins) {
        List<Integer> seats = indexes(from, List.of(to));
        Checks.notNegative(TableFaults.THE_PAYMENT, coins);
        return with(terms.withHandedOver(seats.get(0), coins).withHandedOver(seats.get(1), -coins))
                .add(Entry.between(SheetRowKind.HANDOVER, from, to, coins), null, new Debts(names.size()), carry);
    }

    /**
     * Adds coins to a player's purse. A player who was given no purse stays without one.
     *
     * @throws IllegalArgumentException also if the coins are negative
     */
    public ScoreSheet addRebuy(String player, long coins) {
        Checks.notNegative(GameFaults.THE_PURSE, coins);
        OptionalLong owned = purse(player);
        return (owned.isPresent() ? withPurse(player, Checks.plus(owned.getAsLong(), coins)) : this)
                .add(Entry.rebuy(player, coins), null, new Debts(names.size()), carry);
    }

    /**
     * Adds a round as the coins that each player won, or lost if negative. Purses cap it, and the table's limit does
     * not. If anybody won, the 나가리 count and the pushes return to 0.
     *
     * @param gains a figure for each of the {@link #players()}
     * @throws IllegalArgumentException also unless there is one for each player, and they add up to 0
     */
    public ScoreSheet addGains(List<Long> gains) {
        Checks.require(gains.size() == names.size(), () -> Faults.ENTRY_WRONG_SCORES.of(names.size(), gains.size()));
        long sum = gains.stream().reduce(0L, Checks::plus);
        Checks.require(sum == 0, () -> Faults.GAINS_DO_NOT_CANCEL.of(sum));
        boolean isWon = gains.stream().anyMatch(gain -> gain > 0);
        return add(Entry.of(SheetRowKind.GAINS), null, Debts.thatComeTo(gains), isWon ? GoStopStart.standard() : carry);
    }

    /**
     * Adds a round that was played to its end, as a {@link Settlement} settles it. Where creditors have an equal claim
     * to an odd coin, it goes by the order of the sheet's names.
     *
     * @param seats the name of each seat
     * @throws IllegalArgumentException also if the round is not over, or was not dealt with the sheet's
     *     {@link #nagari()} and {@link #pushes()}
     */
    public ScoreSheet addRound(GoStopRound round, List<String> seats) {
        List<Integer> table = seated(round, seats);
        return addPlayed(round, table, debtsOf(round, table));
    }

    /**
     * Adds a round of a table of four to six, as {@link #addRound(GoStopRound, List)}; its sale is part of the entry.
     */
    public ScoreSheet addRound(GwangpalgiRound round, List<String> seats) {
        List<Integer> table = seated(round, seats);
        Debts debts = debtsOf(round, table);
        return addPlayed(round.play().get(), Lists.map(round.playing(), table::get), debts);
    }

    private Debts debtsOf(Round<?> over, List<Integer> table) {
        return new Debts(names.size())
                .add(over.rules(), over.result().get(), table, stakes(), terms.lowest::containsKey);
    }

    private List<Integer> seated(Round<?> round, List<String> seats) {
        Checks.require(round.isOver(), () -> TableFaults.ENTRY_ROUND_NOT_OVER.of());
        Checks.require(
                seats.size() == round.rules().players(),
                () -> TableFaults.ENTRY_WRONG_SEATS.of(round.rules().players(), seats.size()));
        return names.indexesOf(seats);
    }

    private void requireTheSheets(int nagari, int pushes) {
        Checks.require(nagari == nagari(), () -> TableFaults.ENTRY_OTHER_NAGARI.of(nagari, nagari()));
        Checks.require(pushes == pushes(), () -> TableFaults.ENTRY_OTHER_PUSHES.of(pushes, pushes()));
    }

    private ScoreSheet addPlayed(GoStopRound round, List<Integer> table, Debts debts) {
        requireTheSheets(round.nagari(), round.pushes());
        GoStopResult result = round.result().get();
        // The seat that ended the round, and then any losers.
        List<Integer> seats = result.endedBy().isPresent()
                ? Lists.map(Lists.prepend(result.endedBy().getAsInt(), result.losers()), table::get)
                : List.of();
        List<String> players = Lists.map(seats, players()::get);
        Entry entry = switch (result.kind()) {
            case STOP, CHONGTONG, SAMPPEOK, HEODANG ->
                Entry.win(players.get(0), Lists.drop(players, 1), result.win().get());
            case NAGARI -> Entry.of(SheetRowKind.NAGARI);
            case REDEAL -> Entry.of(SheetRowKind.REDEAL);
            case PUSH -> Entry.by(SheetRowKind.PUSH, players.get(0));
            case FORFEIT -> Entry.by(SheetRowKind.FORFEIT, players.get(0));
        };
        Bill bill = result.bill().map(unpriced -> priced(unpriced, seats)).orElse(null);
        return add(entry, bill, debts, carry.withNagari(result.nextNagari()).withPushes(result.nextPushes()));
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
        return lowest == null ? Payments.NO_PURSE : Checks.plus(totals().get(player), -lowest);
    }

    private ScoreSheet add(Entry entry, @Nullable Bill bill, Debts debts, GoStopStart next) {
        // The limit is for what the cards bring about. An entry in coins is the players' own word.
        boolean limited = entry.kind != SheetRowKind.PAYMENT && entry.kind != SheetRowKind.GAINS;
        List<SeatTransfer> transfers =
                debts.pay(HouseTerms.of(limited ? stakes() : Stakes.of(stakes().coinsPerPoint())), this::owned);
        List<Long> owed = Debts.net(names.size(), transfers, SeatTransfer::owed);
        List<Long> paid = Debts.net(names.size(), transfers, SeatTransfer::coins);
        List<Long> totals = new Figures(names.size(), index -> Checks.plus(totals().get(index), paid.get(index)));
        return new ScoreSheet(
                names, terms, next, rows.plus(new SheetRow(entry, bill, owed, paid, totals, source.line)), source);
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

    /**
     * Returns the coins that a player owns now, with all that they have won and lost; empty if they were given no
     * purse.
     */
    public OptionalLong purse(String player) {
        int index = names.indexOf(player);
        return terms.lowest.containsKey(index) ? OptionalLong.of(owned(index)) : OptionalLong.empty();
    }

    /** Returns how many rounds in a row, up to now, were 나가리. */
    public int nagari() {
        return carry.nagari();
    }

    /** Returns how many pushes stand. Each doubles the next win. */
    public int pushes() {
        return carry.pushes();
    }

    /** Returns the entries, oldest first. */
    public List<SheetRow> rows() {
        return rows.toList();
    }

    /** Returns this sheet with the line that the entries which follow are read from, for a reader of sheets. */
    public ScoreSheet atLine(long number) {
        return new ScoreSheet(names, terms, carry, rows, source.atLine(number));
    }

    /** Returns this sheet with these as its {@link #warnings()}, for a reader of sheets. */
    public ScoreSheet withWarnings(List<Warning> doubts) {
        return new ScoreSheet(names, terms, carry, rows, source.withWarnings(doubts));
    }

    @Override
    public List<Warning> warnings() {
        return source.warnings;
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

    /** Returns what each player is still to get, or to pay if negative: their total, less what has been handed over. */
    public List<Long> leftToSettle() {
        return new Figures(
                names.size(), player -> Checks.plus(totals().get(player), terms.handedOver.getOrDefault(player, 0L)));
    }

    /** Returns the fewest transfers that leave nothing to settle. Nobody both pays and receives. */
    public List<Transfer> transfers() {
        return Transfers.fewest(players(), leftToSettle());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScoreSheet that
                && players().equals(that.players())
                && terms.equals(that.terms)
                && carry.equals(that.carry)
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
                .count(nagari(), "nagari")
                .count(pushes(), "push");
        players().forEach(player -> purse(player).ifPresent(coins -> text.add(player + " owns " + coins)));
        return text.add(rows.size() + " entries").add("totals " + totals()).toString();
    }
}
