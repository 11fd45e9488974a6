package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.union;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Warning;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scores piles and makes bills under one table's rules. It does not check that play could have led to the piles, so it
 * also bills a pile that has too few points to win, as a preview. For a win that a person has entered, call
 * {@link #warningsFor} too. Immutable.
 */
public final class ScoreCalculator {
    /** Every deal asks for a calculator, and most are under the standard rules. */
    private static final ScoreCalculator MATGO = new ScoreCalculator(GoStopRules.matgo());

    private static final ScoreCalculator GO_STOP = new ScoreCalculator(GoStopRules.goStop());

    private final GoStopRules rules;

    @NotInEquals
    private final Points points;

    @NotInEquals
    private final BestPoints best;

    @NotInEquals
    private final long deck;

    private ScoreCalculator(GoStopRules rules) {
        this.rules = rules;
        this.points = new Points(rules);
        this.best = new BestPoints(points, rules.gukjin());
        this.deck = Masks.of(rules.deck().toSet());
    }

    /** Returns the calculator for these rules. */
    public static ScoreCalculator of(GoStopRules rules) {
        return rules.equals(MATGO.rules) ? MATGO : rules.equals(GO_STOP.rules) ? GO_STOP : new ScoreCalculator(rules);
    }

    /** Returns the rules that it counts by. */
    public GoStopRules rules() {
        return rules;
    }

    /**
     * Returns a pile's points, with 국진 where it scores more. It allocates nothing.
     *
     * @throws IllegalArgumentException if a card is not in the table's deck
     */
    public int points(CardSet pile) {
        return best.of(inDeck(pile));
    }

    /**
     * Returns a pile's points with 국진 where it lies, whatever the rule {@code gukjin} is. It allocates nothing.
     *
     * @throws IllegalArgumentException if a card is not in the table's deck
     */
    public int points(CardSet pile, GukjinPlacement gukjin) {
        return best.of(inDeck(pile), gukjin == GukjinPlacement.SSANGPI ? GukjinRule.SSANGPI : GukjinRule.YEOLKKEUT);
    }

    /**
     * Returns a pile's points line by line. 국진 goes where it scores more, and on a tie it is a 열끗.
     *
     * @throws IllegalArgumentException if a card is not in the table's deck
     */
    public Score score(CardSet pile) {
        return points.bestScore(inDeck(pile), null);
    }

    /**
     * Returns a pile's points line by line with 국진 where it lies, whatever the rule {@code gukjin} is.
     *
     * @throws IllegalArgumentException if a card is not in the table's deck
     */
    public Score score(CardSet pile, GukjinPlacement gukjin) {
        return points.score(Tally.options(inDeck(pile), GukjinRule.BEST, requireNonNull(gukjin))
                .get(0));
    }

    /**
     * Returns whether a player is asked 고 or 스톱 as their turn ends: at or above the line, and after a 고 only with more
     * points than they had then.
     *
     * @param pointsAtLastGo 0 for a player who has not called 고
     */
    public boolean asksGoOrStop(int points, int pointsAtLastGo) {
        return points >= rules.line() && points > pointsAtLastGo;
    }

    /**
     * Returns the factor that a round inherits from the drawn rounds (nagari, 나가리) and the pushes just before it. It
     * multiplies the bill, whoever wins.
     *
     * @throws IllegalArgumentException if a count is negative, or the rules allow fewer pushes
     */
    public long standingFactor(int nagari, int pushes) {
        WinFacts carried = Win.ofChongtong().withNagari(nagari).withPushes(pushes).facts;
        requireFitsTable(carried);
        return new Billing(rules, points, carried).standingFactor();
    }

    /**
     * Returns the bill for a win. Gukjin (국진) is counted in whichever way leaves its holder better off, unless the
     * rules or the win say where it lies.
     *
     * @throws IllegalArgumentException with the cause: a card in two piles or not in the deck, counts that no deck
     *     could give, the wrong number of losers, an index with no loser, more 고, 흔들기 or 폭탄 than a player has turns, a
     *     placement of 국진, a push or a 허당 that the rules forbid, or host's factors too large for a {@code long}
     */
    public Bill bill(Win win) {
        return bill(win.facts);
    }

    Bill bill(WinFacts facts) {
        requireFitsTable(facts);
        Billing billing = billing(facts);
        return switch (facts.kind) {
            case PILES -> billing.ofPiles(disjoint(facts.piles));
            case COUNTS ->
                billing.ofPiles(CountedPiles.cardsFor(facts.counts, rules)).withoutCards();
            case POINTS -> billing.ofPoints();
            case CHONGTONG -> billing.flat(ScoreItem.CHONGTONG, rules.chongtongPoints());
            case SAMPPEOK -> billing.flat(ScoreItem.SAMPPEOK, rules.samppeokPoints());
            case HEODANG -> billing.flat(ScoreItem.HEODANG, rules.heodangPoints());
        };
    }

    /**
     * Returns what a player who forfeits (기권) pays one opponent, as a bill with that one payment. It is the share that
     * the leaver would pay for this win, whose points are first raised to the line if they are below it. The payment is
     * never less than the line times the factors for nagari (나가리) and for the pushes.
     *
     * @param win the opponent's win if they stopped now, as piles or counts
     * @param leaver the index of the leaver among its losers
     * @throws IllegalArgumentException as {@link #bill} does, and for a win that is given in another way
     */
    public Bill forfeit(Win win, int leaver) {
        WinFacts facts = win.facts;
        requireFitsTable(facts);
        Checks.within(BillFaults.THE_LOSER, leaver, 0, rules.players() - 2);
        Checks.require(
                facts.kind == WinKind.PILES || facts.kind == WinKind.COUNTS, () -> BillFaults.FORFEIT_NEEDS_PILES.of());
        Billing billing = billing(facts);
        return facts.kind == WinKind.PILES
                ? billing.forfeit(disjoint(facts.piles), leaver)
                : billing.forfeit(CountedPiles.cardsFor(facts.counts, rules), leaver)
                        .withoutCards();
    }

    /**
     * Returns the doubts about a win that {@link #bill} accepts. Show them to whoever entered the win, before any money
     * moves. No win of a played round has one. There is a warning for each of these:
     *
     * <ul>
     *   <li>The winner's points are below the line. For piles and counts, gukjin (국진) is counted in the best place that
     *       the rules and the win allow.
     *   <li>The winner's pile or counts score less than the line plus one point for each go (고).
     *   <li>Points that were given are above what the whole deck scores.
     *   <li>The winner's counts were {@linkplain PileCounts#parse typed} as in {@code 광2 비광}, and one more gwang (광)
     *       would change the bill.
     *   <li>There are more goes, shakes (흔들기) or bombs (폭탄) than a hand allows, or the winner has too little for an own
     *       set that is named.
     *   <li>A flat bill ignores some of the counts.
     *   <li>Yeokgo (역고), ttibak (띠박) or shodang (쇼당) is named at a table that has not turned it on.
     * </ul>
     *
     * <p>A preview of a pile that is still growing is below the line as a matter of course, so don't ask about one.
     */
    public List<Warning> warningsFor(Win win) {
        return new WinDoubts(this, win.facts).all();
    }

    private Billing billing(WinFacts win) {
        return new Billing(rules, pointsFor(win), win);
    }

    /** Cards make their own sets, and any other win has those that it names. */
    Points pointsFor(WinFacts win) {
        return win.kind == WinKind.PILES ? points : new Points(rules, Lists.filter(rules.sets(), win.sets::contains));
    }

    private void requireFitsTable(WinFacts win) {
        int losers = rules.players() - 1;
        int piles = win.piles.size() + win.counts.size();
        Checks.require(
                piles == 0 || piles == rules.players(),
                () -> BillFaults.WRONG_NUMBER_OF_LOSERS.of(
                        GameNames.of(rules), losers == 1 ? BillFaults.ONE_LOSER : BillFaults.TWO_LOSERS, piles - 1));
        Rounds.requirePushesWithin(win.pushes, rules.pushLimit());
        Checks.require(win.kind != WinKind.HEODANG || rules.heodangPoints() > 0, () -> BillFaults.HEODANG_IS_OFF.of());
        Checks.require(win.shodang == WinFacts.NOBODY || losers == 2, () -> BillFaults.SHODANG_NEEDS_THREE.of());
        requireTurnsFor(new Phrase("goes", "고"), win.goes);
        requireTurnsFor(new Phrase("shakes", "흔들기"), win.shakes);
        requireTurnsFor(new Phrase("bombs", "폭탄"), win.bombs);
        win.sets.forEach(set -> Checks.require(
                rules.sets().contains(set), () -> BillFaults.SET_NOT_AT_TABLE.of(Text.quote(set.toString()))));
        requireLoser(new Phrase("gobak", "고박"), win.gobak);
        win.named.forEach(
                (loser, baks) -> requireLoser(new Phrase(baks.iterator().next().id(), "박"), loser));
        win.loserFactors.keySet().forEach(loser -> requireLoser(BillFaults.A_FACTOR, loser));
        win.gukjin.keySet().forEach(pile -> requireLoser(new Phrase("gukjin", "국진"), pile - 1));
    }

    private void requireTurnsFor(Phrase what, int count) {
        Checks.require(count <= rules.handSize(), () -> BillFaults.MORE_THAN_TURNS.of(count, what, rules.handSize()));
    }

    private void requireLoser(Phrase what, int index) {
        Checks.require(
                index < rules.players() - 1, () -> BillFaults.NO_SUCH_LOSER.of(what, index, GameNames.of(rules)));
    }

    private List<CardSet> disjoint(List<CardSet> piles) {
        long seen = NONE;
        for (CardSet pile : piles) {
            long twice = common(seen, inDeck(pile));
            Checks.require(twice == NONE, () -> BillFaults.CARD_IN_TWO_PILES.of(first(twice)));
            seen = union(seen, Masks.of(pile));
        }
        return piles;
    }

    private long inDeck(CardSet pile) {
        long cards = Masks.of(pile);
        if (!hasAll(deck, cards)) {
            throw Checks.refused(GameFaults.CARD_NOT_IN_TABLE_DECK.of(first(minus(cards, deck))));
        }
        return cards;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScoreCalculator that && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }

    @Override
    public String toString() {
        return "ScoreCalculator[" + rules + "]";
    }
}
