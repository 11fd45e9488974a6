package io.github.hwatu.gostop.rules;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.support.Option;
import io.github.hwatu.game.support.Options;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a table of 맞고 (two players) or 고스톱 (three): the standard ones, and any house rules. Settings combine
 * freely, and setting one changes no other. For example, a flat win keeps its price when the line is changed.
 * Immutable.
 */
public final class GoStopRules implements Rules {

    private static final GoStopRules MATGO = standard(2);
    private static final GoStopRules GO_STOP = standard(3);

    private final int players;
    private final Options<GoStopKey> options;
    private final List<OwnSet> sets;

    // Every move or every deal reads these.
    @NotInEquals
    private final int line;

    @NotInEquals
    private final TwoCardBomb twoCardBomb;

    @NotInEquals
    private final GukjinRule gukjin;

    private GoStopRules(int players, Options<GoStopKey> options, List<OwnSet> sets) {
        this.sets = sets;
        this.players = players;
        this.options = options;
        this.line = options.get(GoStopKey.LINE);
        this.gukjin = options.choice(GoStopKey.GUKJIN, GukjinRule.class);
        this.twoCardBomb = options.choice(GoStopKey.TWO_CARD_BOMB, TwoCardBomb.class);
    }

    private static GoStopRules standard(int players) {
        return new GoStopRules(players, Options.standard(GoStopKey.values(), key -> key.declare(players)), List.of());
    }

    /** Returns the standard rules of 맞고, for two. */
    public static GoStopRules matgo() {
        return MATGO;
    }

    /** Returns the standard rules of 고스톱, for three. */
    public static GoStopRules goStop() {
        return GO_STOP;
    }

    /** Returns 맞고 close to what online game rooms play; {@link #changes()} lists what differs. */
    public static GoStopRules matgoOnline() {
        return MATGO.withJokers(CardSet.of(Card.JOKER_1, Card.JOKER_3))
                .withJokerSteals(true)
                .withJokerInPpeok(JokerInPpeok.BURIED)
                .withFloorThreeSteals(true)
                .withFinalTurnPpeok(FinalTurnPpeok.TAKES)
                .withFinalTurnGo(false)
                .withTwoCardBomb(TwoCardBomb.PLAIN)
                .withOpeningBonus(7)
                .withChongtongPoints(10);
    }

    /**
     * Returns {@link #matgoOnline()} with what online game rooms add to it. Gukjin (국진) can be moved, each round has a
     * mission, and a win may be pushed twice. Two chongtong (총통) make a nagari (나가리), and a mission's pi (피) are paid
     * last.
     */
    public static GoStopRules matgoRoom() {
        return matgoOnline()
                .withGukjin(GukjinRule.MOVABLE)
                .withMissions(true)
                .withPushLimit(2)
                .withTwoChongtong(TwoChongtong.NAGARI)
                .withSpareWantedPi(true);
    }

    @Override
    public String game() {
        return players == 2 ? "matgo" : "gostop";
    }

    @Override
    public int players() {
        return players;
    }

    /** Returns the cards dealt to each hand, which is also the number of turns that each player has: 10 or 7. */
    public int handSize() {
        return players == 2 ? 10 : 7;
    }

    /** Returns the cards dealt to the floor: 8 or 6. */
    public int floorSize() {
        return players == 2 ? 8 : 6;
    }

    @Override
    public Deck deck() {
        return Jokers.deck(options.get(GoStopKey.JOKERS));
    }

    @Override
    public List<Setting> settings() {
        return options.settings();
    }

    @Override
    public Map<String, String> changes() {
        if (sets.isEmpty()) {
            return options.changes();
        }
        Map<String, String> changes = new LinkedHashMap<>(options.changes());
        changes.put(Text.id(GoStopKey.SETS), OwnSet.format(sets));
        return Collections.unmodifiableMap(changes);
    }

    @Override
    public String value(String name) {
        GoStopKey key = options.key(name);
        return key == GoStopKey.SETS ? OwnSet.format(sets) : options.value(key);
    }

    @Override
    public GoStopRules with(String name, String value) {
        GoStopKey key = options.key(name);
        return key == GoStopKey.SETS
                ? new GoStopRules(players, options, OwnSet.parseAll(value))
                : with(options.with(key, value));
    }

    private GoStopRules with(Options<GoStopKey> changed) {
        return new GoStopRules(players, changed, sets);
    }

    /** Returns the jokers in the deck. */
    public CardSet jokers() {
        return Jokers.cards(options.get(GoStopKey.JOKERS));
    }

    /**
     * Returns these rules with {@code jokers} set. Hands and floor keep their sizes.
     *
     * @throws IllegalArgumentException if a card is no joker
     */
    public GoStopRules withJokers(CardSet jokers) {
        return with(options.with(GoStopKey.JOKERS, Jokers.text(jokers)));
    }

    /** Returns the line, which is the points that a player needs before they may call go (고) or stop (스톱). */
    public int line() {
        return line;
    }

    /**
     * Returns these rules with {@code line} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 20
     */
    public GoStopRules withLine(int value) {
        return with(options.with(GoStopKey.LINE, value));
    }

    /** Returns whether each joker played, or flipped and kept, adds 1 to the 피 owed. */
    public boolean jokerSteals() {
        return options.isOn(GoStopKey.JOKER_STEALS);
    }

    /** Returns these rules with {@code joker-steals} set. */
    public GoStopRules withJokerSteals(boolean value) {
        return with(options.with(GoStopKey.JOKER_STEALS, value));
    }

    /** Returns where jokers flipped in a turn that makes a 뻑 go. */
    public JokerInPpeok jokerInPpeok() {
        return options.choice(GoStopKey.JOKER_IN_PPEOK, JokerInPpeok.class);
    }

    /** Returns these rules with {@code joker-in-ppeok} set. */
    public GoStopRules withJokerInPpeok(JokerInPpeok value) {
        return with(options.with(GoStopKey.JOKER_IN_PPEOK, value));
    }

    /**
     * Returns whether each opponent owes one pi (피) to a player who takes three of a month that were dealt to the
     * floor.
     */
    public boolean floorThreeSteals() {
        return options.isOn(GoStopKey.FLOOR_THREE_STEALS);
    }

    /** Returns these rules with {@code floor-three-steals} set. */
    public GoStopRules withFloorThreeSteals(boolean value) {
        return with(options.with(GoStopKey.FLOOR_THREE_STEALS, value));
    }

    /** Returns what four of a month dealt to the floor bring about. */
    public FloorFour floorFour() {
        return options.choice(GoStopKey.FLOOR_FOUR, FloorFour.class);
    }

    /** Returns these rules with {@code floor-four} set. */
    public GoStopRules withFloorFour(FloorFour value) {
        return with(options.with(GoStopKey.FLOOR_FOUR, value));
    }

    /** Returns what happens to a 뻑 on a final turn. */
    public FinalTurnPpeok finalTurnPpeok() {
        return options.choice(GoStopKey.FINAL_TURN_PPEOK, FinalTurnPpeok.class);
    }

    /** Returns these rules with {@code final-turn-ppeok} set. */
    public GoStopRules withFinalTurnPpeok(FinalTurnPpeok value) {
        return with(options.with(GoStopKey.FINAL_TURN_PPEOK, value));
    }

    /** Returns whether 고 may be called after a final turn. */
    public boolean finalTurnGo() {
        return options.isOn(GoStopKey.FINAL_TURN_GO);
    }

    /** Returns these rules with {@code final-turn-go} set. */
    public GoStopRules withFinalTurnGo(boolean value) {
        return with(options.with(GoStopKey.FINAL_TURN_GO, value));
    }

    /** Returns whether two cards in hand may bomb two on the floor. */
    public TwoCardBomb twoCardBomb() {
        return twoCardBomb;
    }

    /** Returns these rules with {@code two-card-bomb} set. */
    public GoStopRules withTwoCardBomb(TwoCardBomb value) {
        return with(options.with(GoStopKey.TWO_CARD_BOMB, value));
    }

    /** Returns the 피 owed for 자뻑. */
    public int jappeokSteals() {
        return options.get(GoStopKey.JAPPEOK_STEALS);
    }

    /**
     * Returns these rules with {@code jappeok-steals} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 2
     */
    public GoStopRules withJappeokSteals(int value) {
        return with(options.with(GoStopKey.JAPPEOK_STEALS, value));
    }

    /** Returns the points that each opponent pays for 첫뻑 or 첫따닥. */
    public int openingBonus() {
        return options.get(GoStopKey.OPENING_BONUS);
    }

    /**
     * Returns these rules with {@code opening-bonus} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 100
     */
    public GoStopRules withOpeningBonus(int value) {
        return with(options.with(GoStopKey.OPENING_BONUS, value));
    }

    /** Returns what 총통 wins from each loser. */
    public int chongtongPoints() {
        return options.get(GoStopKey.CHONGTONG_POINTS);
    }

    /**
     * Returns these rules with {@code chongtong-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withChongtongPoints(int value) {
        return with(options.with(GoStopKey.CHONGTONG_POINTS, value));
    }

    /** Returns what 삼뻑 wins from each loser. */
    public int samppeokPoints() {
        return options.get(GoStopKey.SAMPPEOK_POINTS);
    }

    /**
     * Returns these rules with {@code samppeok-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withSamppeokPoints(int value) {
        return with(options.with(GoStopKey.SAMPPEOK_POINTS, value));
    }

    /** Returns what 사광 scores. */
    public int fourGwangPoints() {
        return options.get(GoStopKey.FOUR_GWANG_POINTS);
    }

    /**
     * Returns these rules with {@code four-gwang-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withFourGwangPoints(int value) {
        return with(options.with(GoStopKey.FOUR_GWANG_POINTS, value));
    }

    /** Returns how 국진 counts. */
    public GukjinRule gukjin() {
        return gukjin;
    }

    /** Returns these rules with {@code gukjin} set. */
    public GoStopRules withGukjin(GukjinRule value) {
        return with(options.with(GoStopKey.GUKJIN, value));
    }

    /** Returns how calls of 고 add points. */
    public GoBonus goBonus() {
        return options.choice(GoStopKey.GO_BONUS, GoBonus.class);
    }

    /** Returns these rules with {@code go-bonus} set. */
    public GoStopRules withGoBonus(GoBonus value) {
        return with(options.with(GoStopKey.GO_BONUS, value));
    }

    /** Returns the most 피 with which a loser is 피박; 0 turns 피박 off. */
    public int pibakLimit() {
        return options.get(GoStopKey.PIBAK_LIMIT);
    }

    /**
     * Returns these rules with {@code pibak-limit} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 9
     */
    public GoStopRules withPibakLimit(int value) {
        return with(options.with(GoStopKey.PIBAK_LIMIT, value));
    }

    /** Returns whether a loser with no 피 is spared 피박. */
    public boolean pibakSparesZero() {
        return options.isOn(GoStopKey.PIBAK_SPARES_ZERO);
    }

    /** Returns these rules with {@code pibak-spares-zero} set. */
    public GoStopRules withPibakSparesZero(boolean value) {
        return with(options.with(GoStopKey.PIBAK_SPARES_ZERO, value));
    }

    /** Returns whether 광박 applies. */
    public boolean gwangbak() {
        return options.isOn(GoStopKey.GWANGBAK);
    }

    /** Returns these rules with {@code gwangbak} set. */
    public GoStopRules withGwangbak(boolean value) {
        return with(options.with(GoStopKey.GWANGBAK, value));
    }

    /** Returns which shares 멍따 doubles. */
    public MeongttaRule meongtta() {
        return options.choice(GoStopKey.MEONGTTA, MeongttaRule.class);
    }

    /** Returns these rules with {@code meongtta} set. */
    public GoStopRules withMeongtta(MeongttaRule value) {
        return with(options.with(GoStopKey.MEONGTTA, value));
    }

    /** Returns whether each 폭탄 doubles the bill. */
    public boolean bombDoubles() {
        return options.isOn(GoStopKey.BOMB_DOUBLES);
    }

    /** Returns these rules with {@code bomb-doubles} set. */
    public GoStopRules withBombDoubles(boolean value) {
        return with(options.with(GoStopKey.BOMB_DOUBLES, value));
    }

    /** Returns what a loser who called 고 pays. */
    public GobakRule gobak() {
        return options.choice(GoStopKey.GOBAK, GobakRule.class);
    }

    /** Returns these rules with {@code gobak} set. */
    public GoStopRules withGobak(GobakRule value) {
        return with(options.with(GoStopKey.GOBAK, value));
    }

    /** Returns who pays when both losers called 고. */
    public GobakPayer gobakPayer() {
        return options.choice(GoStopKey.GOBAK_PAYER, GobakPayer.class);
    }

    /** Returns these rules with {@code gobak-payer} set. */
    public GoStopRules withGobakPayer(GobakPayer value) {
        return with(options.with(GoStopKey.GOBAK_PAYER, value));
    }

    /** Returns the largest 나가리 factor, a power of two. */
    public int nagariCap() {
        return options.get(GoStopKey.NAGARI_CAP);
    }

    /**
     * Returns these rules with {@code nagari-cap} set.
     *
     * @throws IllegalArgumentException unless the value is a power of two from 1 to 1024
     */
    public GoStopRules withNagariCap(int value) {
        return with(options.with(GoStopKey.NAGARI_CAP, value));
    }

    /** Returns whether a loser with an empty pile pays a share of a win by 스톱. */
    public boolean emptyPilePays() {
        return options.isOn(GoStopKey.EMPTY_PILE_PAYS);
    }

    /** Returns these rules with {@code empty-pile-pays} set. */
    public GoStopRules withEmptyPilePays(boolean value) {
        return with(options.with(GoStopKey.EMPTY_PILE_PAYS, value));
    }

    /** Returns whether 국진 that lies as 피 is paid like any card worth two. */
    public boolean gukjinPaid() {
        return options.isOn(GoStopKey.GUKJIN_PAID);
    }

    /** Returns these rules with {@code gukjin-paid} set. */
    public GoStopRules withGukjinPaid(boolean value) {
        return with(options.with(GoStopKey.GUKJIN_PAID, value));
    }

    /** Returns how many pushes (밀기) may stand at once; 0 turns them off. */
    public int pushLimit() {
        return options.get(GoStopKey.PUSH_LIMIT);
    }

    /**
     * Returns these rules with {@code push-limit} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 3
     */
    public GoStopRules withPushLimit(int value) {
        return with(options.with(GoStopKey.PUSH_LIMIT, value));
    }

    /** Returns whether a mission (미션) is drawn for each round that is given none. */
    public boolean missions() {
        return options.isOn(GoStopKey.MISSIONS);
    }

    /** Returns these rules with {@code missions} set. */
    public GoStopRules withMissions(boolean value) {
        return with(options.with(GoStopKey.MISSIONS, value));
    }

    /** Returns whether a player of 고스톱 may call 쇼당. */
    public boolean shodang() {
        return options.isOn(GoStopKey.SHODANG);
    }

    /** Returns these rules with {@code shodang} set. */
    public GoStopRules withShodang(boolean value) {
        return with(options.with(GoStopKey.SHODANG, value));
    }

    /** Returns whether a player may forfeit (기권). */
    public boolean forfeits() {
        return options.isOn(GoStopKey.FORFEITS);
    }

    /** Returns these rules with {@code forfeits} set. */
    public GoStopRules withForfeits(boolean value) {
        return with(options.with(GoStopKey.FORFEITS, value));
    }

    /** Returns what 허당 wins from each loser; 0 turns it off. */
    public int heodangPoints() {
        return options.get(GoStopKey.HEODANG_POINTS);
    }

    /**
     * Returns these rules with {@code heodang-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 0 to 100
     */
    public GoStopRules withHeodangPoints(int value) {
        return with(options.with(GoStopKey.HEODANG_POINTS, value));
    }

    /** Returns whether 역고 doubles the bill. */
    public boolean yeokgo() {
        return options.isOn(GoStopKey.YEOKGO);
    }

    /** Returns these rules with {@code yeokgo} set. */
    public GoStopRules withYeokgo(boolean value) {
        return with(options.with(GoStopKey.YEOKGO, value));
    }

    /** Returns whether 띠박 applies. */
    public boolean ttibak() {
        return options.isOn(GoStopKey.TTIBAK);
    }

    /** Returns these rules with {@code ttibak} set. */
    public GoStopRules withTtibak(boolean value) {
        return with(options.with(GoStopKey.TTIBAK, value));
    }

    /** Returns what 총통 dealt to two or more players brings about. */
    public TwoChongtong twoChongtong() {
        return options.choice(GoStopKey.TWO_CHONGTONG, TwoChongtong.class);
    }

    /** Returns these rules with {@code two-chongtong} set. */
    public GoStopRules withTwoChongtong(TwoChongtong value) {
        return with(options.with(GoStopKey.TWO_CHONGTONG, value));
    }

    /** Returns whether taking a 뻑 is owed 피 on a final turn too. */
    public boolean finalTurnStackSteals() {
        return options.isOn(GoStopKey.FINAL_TURN_STACK_STEALS);
    }

    /** Returns these rules with {@code final-turn-stack-steals} set. */
    public GoStopRules withFinalTurnStackSteals(boolean value) {
        return with(options.with(GoStopKey.FINAL_TURN_STACK_STEALS, value));
    }

    /** Returns what three 광 score without 비광. */
    public int threeGwangPoints() {
        return options.get(GoStopKey.THREE_GWANG_POINTS);
    }

    /**
     * Returns these rules with {@code three-gwang-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withThreeGwangPoints(int value) {
        return with(options.with(GoStopKey.THREE_GWANG_POINTS, value));
    }

    /** Returns what three 광 score with 비광 among them. */
    public int threeGwangRainPoints() {
        return options.get(GoStopKey.THREE_GWANG_RAIN_POINTS);
    }

    /**
     * Returns these rules with {@code three-gwang-rain-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withThreeGwangRainPoints(int value) {
        return with(options.with(GoStopKey.THREE_GWANG_RAIN_POINTS, value));
    }

    /** Returns what four 광 score with 비광 among them. Unless it has been set, that is {@link #fourGwangPoints()}. */
    public int fourGwangRainPoints() {
        int points = options.get(GoStopKey.FOUR_GWANG_RAIN_POINTS);
        return points == Option.OFF ? fourGwangPoints() : points;
    }

    /**
     * Returns these rules with {@code four-gwang-rain-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withFourGwangRainPoints(int value) {
        return with(options.with(GoStopKey.FOUR_GWANG_RAIN_POINTS, value));
    }

    /**
     * Returns these rules with {@code four-gwang-rain-points} at {@code same}, so that 비광 makes no difference to four
     * 광.
     */
    public GoStopRules withoutFourGwangRainPoints() {
        return with(options.with(GoStopKey.FOUR_GWANG_RAIN_POINTS, "same"));
    }

    /** Returns what 오광 scores. */
    public int fiveGwangPoints() {
        return options.get(GoStopKey.FIVE_GWANG_POINTS);
    }

    /**
     * Returns these rules with {@code five-gwang-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withFiveGwangPoints(int value) {
        return with(options.with(GoStopKey.FIVE_GWANG_POINTS, value));
    }

    /** Returns what 고도리 scores. */
    public int godoriPoints() {
        return options.get(GoStopKey.GODORI_POINTS);
    }

    /**
     * Returns these rules with {@code godori-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withGodoriPoints(int value) {
        return with(options.with(GoStopKey.GODORI_POINTS, value));
    }

    /** Returns what 홍단 scores. */
    public int hongdanPoints() {
        return options.get(GoStopKey.HONGDAN_POINTS);
    }

    /**
     * Returns these rules with {@code hongdan-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withHongdanPoints(int value) {
        return with(options.with(GoStopKey.HONGDAN_POINTS, value));
    }

    /** Returns what 청단 scores. */
    public int cheongdanPoints() {
        return options.get(GoStopKey.CHEONGDAN_POINTS);
    }

    /**
     * Returns these rules with {@code cheongdan-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withCheongdanPoints(int value) {
        return with(options.with(GoStopKey.CHEONGDAN_POINTS, value));
    }

    /** Returns what 초단 scores. */
    public int chodanPoints() {
        return options.get(GoStopKey.CHODAN_POINTS);
    }

    /**
     * Returns these rules with {@code chodan-points} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 100
     */
    public GoStopRules withChodanPoints(int value) {
        return with(options.with(GoStopKey.CHODAN_POINTS, value));
    }

    /** Returns the 열끗 that a winner needs for 멍따 or 멍박. */
    public int meongttaFrom() {
        return options.get(GoStopKey.MEONGTTA_FROM);
    }

    /**
     * Returns these rules with {@code meongtta-from} set.
     *
     * @throws IllegalArgumentException unless the value is from 5 to 9
     */
    public GoStopRules withMeongttaFrom(int value) {
        return with(options.with(GoStopKey.MEONGTTA_FROM, value));
    }

    /** Returns what calls of 고 multiply a bill by. */
    public GoDoubling goDoubling() {
        return options.choice(GoStopKey.GO_DOUBLING, GoDoubling.class);
    }

    /** Returns these rules with {@code go-doubling} set. */
    public GoStopRules withGoDoubling(GoDoubling value) {
        return with(options.with(GoStopKey.GO_DOUBLING, value));
    }

    /** Returns how many pi (피) each joker steals under {@code joker-steals}. */
    public int jokerTakes() {
        return options.get(GoStopKey.JOKER_TAKES);
    }

    /**
     * Returns these rules with {@code joker-takes} set.
     *
     * @throws IllegalArgumentException unless the value is from 1 to 3
     */
    public GoStopRules withJokerTakes(int value) {
        return with(options.with(GoStopKey.JOKER_TAKES, value));
    }

    /** Returns when four of a month that a joker's draw has completed may win as 총통. */
    public JokerChongtong jokerChongtong() {
        return options.choice(GoStopKey.JOKER_CHONGTONG, JokerChongtong.class);
    }

    /** Returns these rules with {@code joker-chongtong} set. */
    public GoStopRules withJokerChongtong(JokerChongtong value) {
        return with(options.with(GoStopKey.JOKER_CHONGTONG, value));
    }

    /** Returns whether a push returns the 나가리 count to 0. */
    public boolean pushClearsNagari() {
        return options.isOn(GoStopKey.PUSH_CLEARS_NAGARI);
    }

    /** Returns these rules with {@code push-clears-nagari} set. */
    public GoStopRules withPushClearsNagari(boolean value) {
        return with(options.with(GoStopKey.PUSH_CLEARS_NAGARI, value));
    }

    /** Returns whether 피 that the mission or an own set names are paid after the others of their worth. */
    public boolean spareWantedPi() {
        return options.isOn(GoStopKey.SPARE_WANTED_PI);
    }

    /** Returns these rules with {@code spare-wanted-pi} set. */
    public GoStopRules withSpareWantedPi(boolean value) {
        return with(options.with(GoStopKey.SPARE_WANTED_PI, value));
    }

    /** Returns the table's own sets, in the order in which they were given. */
    public List<OwnSet> sets() {
        return sets;
    }

    /**
     * Returns these rules with these own sets, in place of any that they had. Sets may share cards.
     *
     * @throws IllegalArgumentException if there are more than eight, two share a name, or their factors multiply to
     *     more than 256
     */
    public GoStopRules withSets(List<OwnSet> value) {
        return new GoStopRules(players, options, OwnSet.together(value));
    }

    /** As {@link #withSets(List)}. */
    public GoStopRules withSets(OwnSet... value) {
        return withSets(List.of(value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopRules that
                && players == that.players
                && options.equals(that.options)
                && sets.equals(that.sets);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * players + options.hashCode()) + sets.hashCode();
    }

    /** Returns the game and the settings that are not standard. */
    @Override
    public String toString() {
        return game() + changes();
    }
}
