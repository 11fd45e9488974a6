package io.github.hwatu.gostop.rules;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.play;
import static io.github.hwatu.testing.Tables.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopPosition;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.testing.Tables;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class HouseRulesTest {
    private static final String TEN_PI = "1P 1Q 2P 2Q 3P 3Q 11S 12S";
    private static final String SEVEN_YEOLKKEUT = "2Y 4Y 5Y 6Y 7Y 10Y 12Y";

    /** A setting, as text and as a typed change, and what a small case comes to without it and with it. */
    private record Case(
            GoStopRules table,
            String rule,
            UnaryOperator<GoStopRules> typed,
            Function<GoStopRules, String> outcome,
            String without,
            String with) {
        String name() {
            return rule.substring(0, rule.indexOf(' '));
        }
    }

    private static final List<Case> CASES = List.of(
            new Case(
                    MATGO,
                    "line 3",
                    rules -> rules.withLine(3),
                    rules -> lastEvent(rules, "1G 8G / / 1T 8P 3P / 3G 5P 6P", "play 1G", null, "play 8G"),
                    "asked seat 1 turn",
                    "asked seat 0 go-or-stop"),
            new Case(
                    MATGO,
                    "jokers J3",
                    rules -> rules.withJokers(cards("J3")),
                    rules -> "" + deal(rules, "/ / /").stockSize(),
                    "22",
                    "21"),
            new Case(
                    MATGO,
                    "joker-steals on",
                    rules -> rules.withJokerSteals(true),
                    rules -> capture(
                            rules,
                            "12G",
                            turn("play 1G", "J1 2P").withJokersPlayed(1).asFinal()),
                    "J1, 0",
                    "J1, 2"),
            new Case(
                    MATGO,
                    "joker-in-ppeok buried",
                    rules -> rules.withJokerInPpeok(JokerInPpeok.BURIED),
                    rules -> capture(rules, "1T", turn("play 1G", "J1 1P")),
                    "J1, 0",
                    ", 0"),
            new Case(
                    MATGO,
                    "floor-three-steals on",
                    rules -> rules.withFloorThreeSteals(true),
                    rules -> capture(rules, "1T 1P 1Q", turn("play 1G", "2P").asFinal()),
                    "1G 1T 1P 1Q, 0",
                    "1G 1T 1P 1Q, 1"),
            new Case(
                    MATGO,
                    "floor-four nagari",
                    rules -> rules.withFloorFour(FloorFour.NAGARI),
                    rules -> lastEvent(rules, "/ / 1G 1T 1P 1Q /"),
                    "ended redeal 0 0",
                    "ended nagari 0 0"),
            new Case(
                    MATGO,
                    "floor-four leader-wins",
                    rules -> rules.withFloorFour(FloorFour.LEADER_WINS),
                    rules -> lastEvent(rules, "/ / 1G 1T 1P 1Q /"),
                    "ended redeal 0 0",
                    "ended seat 0 chongtong 7 -7"),
            new Case(
                    MATGO,
                    "final-turn-ppeok takes",
                    rules -> rules.withFinalTurnPpeok(FinalTurnPpeok.TAKES),
                    rules -> capture(rules, "1T 12G", turn("play 1G", "1P").asFinal()),
                    ", 0",
                    "1G 1T 1P, 0"),
            new Case(
                    MATGO,
                    "final-turn-go off",
                    rules -> rules.withFinalTurnGo(false),
                    rules -> ""
                            + refusal(
                                    play(
                                            GoStopRound.from(endgame(rules, "5P", "7P", "12G", "1G 2Y", "")
                                                    .toPosition()),
                                            "play 5P"),
                                    0,
                                    "go"),
                    "Optional.empty",
                    "Optional[GO_NOT_ALLOWED]"),
            new Case(
                    MATGO,
                    "two-card-bomb plain",
                    rules -> rules.withTwoCardBomb(TwoCardBomb.PLAIN),
                    HouseRulesTest::twoCardBomb,
                    "refused",
                    "1 flip, 0 billed"),
            new Case(
                    MATGO,
                    "two-card-bomb doubles",
                    rules -> rules.withTwoCardBomb(TwoCardBomb.DOUBLES),
                    HouseRulesTest::twoCardBomb,
                    "refused",
                    "1 flip, 1 billed"),
            new Case(
                    MATGO,
                    "jappeok-steals 1",
                    rules -> rules.withJappeokSteals(1),
                    rules -> ""
                            + Capture.resolve(
                                            rules,
                                            Floor.of(cards("1T 1P 1Q"), List.of(PpeokStack.of(1, 0))),
                                            turn("play 1G", "2P"))
                                    .piOwed(),
                    "2",
                    "1"),
            new Case(
                    MATGO,
                    "opening-bonus 5",
                    rules -> rules.withOpeningBonus(5),
                    HouseRulesTest::threePpeok,
                    "7",
                    "37"),
            new Case(
                    MATGO,
                    "chongtong-points 10",
                    rules -> rules.withChongtongPoints(10),
                    rules -> pays(rules, Win.ofChongtong()),
                    "7",
                    "10"),
            new Case(
                    MATGO,
                    "samppeok-points 10",
                    rules -> rules.withSamppeokPoints(10),
                    HouseRulesTest::threePpeok,
                    "7",
                    "10"),
            new Case(
                    MATGO,
                    "four-gwang-points 5",
                    rules -> rules.withFourGwangPoints(5),
                    rules -> pays(rules, "1G 3G 8G 12G", "11G"),
                    "4",
                    "5"),
            new Case(
                    MATGO,
                    "gukjin yeolkkeut",
                    rules -> rules.withGukjin(GukjinRule.YEOLKKEUT),
                    rules -> pays(rules, TEN_PI + " 9Y", ""),
                    "3",
                    "1"),
            new Case(
                    MATGO,
                    "gukjin ssangpi",
                    rules -> rules.withGukjin(GukjinRule.SSANGPI),
                    rules -> pays(rules, "5Y 6Y 7Y 10Y 9Y", ""),
                    "1",
                    "0"),
            new Case(
                    MATGO,
                    "go-bonus first-two",
                    rules -> rules.withGoBonus(GoBonus.FIRST_TWO),
                    rules -> pays(rules, Win.ofPoints(8).withGoes(3)),
                    "22",
                    "20"),
            new Case(
                    MATGO,
                    "go-bonus until-doubling",
                    rules -> rules.withGoBonus(GoBonus.UNTIL_DOUBLING),
                    rules -> pays(rules, Win.ofPoints(8).withGoes(2)) + " "
                            + pays(rules, Win.ofPoints(8).withGoes(3)),
                    "10 22",
                    "10 16"),
            new Case(
                    MATGO,
                    "pibak-limit 1",
                    rules -> rules.withPibakLimit(1),
                    rules -> pays(rules, TEN_PI, "5P 5Q"),
                    "2",
                    "1"),
            new Case(
                    MATGO.withPibakSparesZero(false),
                    "pibak-limit 0",
                    rules -> rules.withPibakLimit(0),
                    rules -> pays(rules, TEN_PI, "1G"),
                    "2",
                    "1"),
            new Case(
                    MATGO,
                    "pibak-spares-zero off",
                    rules -> rules.withPibakSparesZero(false),
                    rules -> pays(rules, TEN_PI, "1G"),
                    "1",
                    "2"),
            new Case(
                    MATGO,
                    "gwangbak off",
                    rules -> rules.withGwangbak(false),
                    rules -> pays(rules, "1G 3G 8G", "5P"),
                    "6",
                    "3"),
            new Case(
                    MATGO,
                    "meongtta off",
                    rules -> rules.withMeongtta(MeongttaRule.OFF),
                    rules -> pays(rules, SEVEN_YEOLKKEUT, "5P"),
                    "6",
                    "3"),
            new Case(
                    GO_STOP,
                    "meongtta meongbak",
                    rules -> rules.withMeongtta(MeongttaRule.MEONGBAK),
                    rules -> pays(rules, SEVEN_YEOLKKEUT, "8Y", "5P"),
                    "6 6",
                    "3 6"),
            new Case(
                    MATGO,
                    "bomb-doubles off",
                    rules -> rules.withBombDoubles(false),
                    rules -> pays(rules, Win.ofPoints(7).withBombs(2)),
                    "28",
                    "7"),
            new Case(
                    GO_STOP,
                    "gobak off",
                    rules -> rules.withGobak(GobakRule.OFF),
                    rules -> pays(rules, Win.ofPoints(7).withGobak(1)),
                    "0 14",
                    "7 7"),
            new Case(
                    GO_STOP,
                    "gobak doubled",
                    rules -> rules.withGobak(GobakRule.DOUBLED),
                    rules -> pays(rules, Win.ofPoints(7).withGobak(1)),
                    "0 14",
                    "0 21"),
            new Case(
                    GO_STOP,
                    "gobak-payer first",
                    rules -> rules.withGobakPayer(GobakPayer.FIRST),
                    HouseRulesTest::bothCalledGo,
                    "0 6",
                    "6 0"),
            new Case(
                    MATGO,
                    "nagari-cap 1024",
                    rules -> rules.withNagariCap(1024),
                    rules -> pays(rules, Win.ofPoints(1).withNagari(11)),
                    "8",
                    "1024"),
            new Case(
                    GO_STOP,
                    "empty-pile-pays off",
                    rules -> rules.withEmptyPilePays(false),
                    rules -> pays(rules, "1T 2T 3T", "", "5P") + ", "
                            + pays(
                                    rules,
                                    Win.of(cards("1T 2T 3T"), cards(""), cards("5P"))
                                            .withGobak(0)),
                    "3 3, 6 0",
                    "0 3, 3 0"),
            new Case(
                    MATGO.withGukjin(GukjinRule.SSANGPI),
                    "gukjin-paid on",
                    rules -> rules.withGukjinPaid(true),
                    rules -> afterAJjok(rules).pile(1).toString(),
                    "9Y",
                    ""),
            new Case(
                    MATGO,
                    "push-limit 1",
                    rules -> rules.withPushLimit(1),
                    rules -> afterAJjok(rules).legalMoves(0).toString(),
                    "[go, stop]",
                    "[go, push, stop]"),
            new Case(
                    MATGO,
                    "missions on",
                    rules -> rules.withMissions(true),
                    rules -> ""
                            + GoStopMatch.of(rules)
                                    .deal(1L)
                                    .round()
                                    .orElseThrow()
                                    .mission()
                                    .isPresent(),
                    "false",
                    "true"),
            new Case(
                    GO_STOP,
                    "shodang on",
                    rules -> rules.withShodang(true),
                    rules -> pointsPaid(rules, Win.ofPoints(3).withShodang(1)),
                    "[3, 3]",
                    "[0, 6]"),
            new Case(
                    MATGO,
                    "forfeits on",
                    rules -> rules.withForfeits(true),
                    rules -> Tables.refusal(afterAJjok(rules), 0, "forfeit")
                            .map(ViolationCode::id)
                            .orElse("accepted"),
                    "cannot-forfeit",
                    "accepted"),
            new Case(
                    MATGO.withHeodangPoints(3),
                    "heodang-points 5",
                    rules -> rules.withHeodangPoints(5),
                    rules -> pointsPaid(rules, Win.ofHeodang()),
                    "[3]",
                    "[5]"),
            new Case(
                    MATGO,
                    "yeokgo on",
                    rules -> rules.withYeokgo(true),
                    rules -> pointsPaid(
                            rules, Win.ofPoints(7).withGoes(1).withGobak(0).withYeokgo()),
                    "[16]",
                    "[32]"),
            new Case(
                    MATGO,
                    "ttibak on",
                    rules -> rules.withTtibak(true),
                    rules -> pointsPaid(rules, Win.of(cards("1T 2T 3T 4T 6T"), cards("1G"))),
                    "[4]",
                    "[8]"),
            new Case(
                    MATGO,
                    "two-chongtong nagari",
                    rules -> rules.withTwoChongtong(TwoChongtong.NAGARI),
                    rules -> Tables.deal(rules, "1G 1T 1P 1Q / 2Y 2T 2P 2Q / /")
                            .result()
                            .map(GoStopResult::toString)
                            .orElse("asked"),
                    "asked",
                    "nagari 0 0"),
            new Case(
                    MATGO,
                    "final-turn-stack-steals off",
                    rules -> rules.withFinalTurnStackSteals(false),
                    rules -> ""
                            + Capture.resolve(
                                            rules,
                                            Floor.of(cards("7Y 7T 7P"), List.of(PpeokStack.of(7, 1))),
                                            Turn.of(0, GoStopMove.parse("play 7Q"), card("5Y"))
                                                    .asFinal())
                                    .piOwed(),
                    "1",
                    "0"),
            new Case(
                    MATGO,
                    "three-gwang-points 9",
                    rules -> rules.withThreeGwangPoints(9),
                    rules -> points(rules, "1G 3G 8G"),
                    "3",
                    "9"),
            new Case(
                    MATGO,
                    "three-gwang-rain-points 9",
                    rules -> rules.withThreeGwangRainPoints(9),
                    rules -> points(rules, "1G 3G 12G"),
                    "2",
                    "9"),
            new Case(
                    MATGO,
                    "four-gwang-rain-points 1",
                    rules -> rules.withFourGwangRainPoints(1),
                    rules -> points(rules, "1G 3G 8G 12G"),
                    "4",
                    "1"),
            new Case(
                    MATGO,
                    "five-gwang-points 100",
                    rules -> rules.withFiveGwangPoints(100),
                    rules -> points(rules, "1G 3G 8G 11G 12G"),
                    "15",
                    "100"),
            new Case(
                    MATGO,
                    "godori-points 7",
                    rules -> rules.withGodoriPoints(7),
                    rules -> points(rules, "2Y 4Y 8Y"),
                    "5",
                    "7"),
            new Case(
                    MATGO,
                    "hongdan-points 4",
                    rules -> rules.withHongdanPoints(4),
                    rules -> points(rules, "1T 2T 3T"),
                    "3",
                    "4"),
            new Case(
                    MATGO,
                    "cheongdan-points 4",
                    rules -> rules.withCheongdanPoints(4),
                    rules -> points(rules, "6T 9T 10T"),
                    "3",
                    "4"),
            new Case(
                    MATGO,
                    "chodan-points 4",
                    rules -> rules.withChodanPoints(4),
                    rules -> points(rules, "4T 5T 7T"),
                    "3",
                    "4"),
            new Case(
                    MATGO,
                    "meongtta-from 8",
                    rules -> rules.withMeongttaFrom(8),
                    rules -> pays(rules, Win.of(cards(SEVEN_YEOLKKEUT), cards("1P"))),
                    "6",
                    "3"),
            new Case(
                    MATGO,
                    "go-doubling first",
                    rules -> rules.withGoDoubling(GoDoubling.FIRST),
                    rules -> pays(rules, Win.ofPoints(7).withGoes(1)),
                    "8",
                    "16"),
            new Case(
                    MATGO.withJokerSteals(true),
                    "joker-takes 3",
                    rules -> rules.withJokerTakes(3),
                    rules -> "" + play(deal(rules, "J1 / / / "), "joker J1").piOwed(),
                    "1",
                    "3"),
            new Case(
                    MATGO,
                    "joker-chongtong first-turn",
                    rules -> rules.withJokerChongtong(JokerChongtong.FIRST_TURN),
                    rules -> ""
                            + play(deal(rules, "J1 1G 1T 1P / / / 1Q"), "joker J1")
                                    .legalMoves(0)
                                    .contains(GoStopMove.chongtong()),
                    "false",
                    "true"),
            new Case(
                    MATGO.withPushLimit(1),
                    "push-clears-nagari on",
                    rules -> rules.withPushClearsNagari(true),
                    rules -> ""
                            + play(
                                            GoStopRound.from(Tables.endgame(rules, "5P", "12S", "12G", "1P 2P", "")
                                                    .withNagari(2)
                                                    .toPosition()),
                                            "play 5P",
                                            "push")
                                    .result()
                                    .orElseThrow()
                                    .nextNagari(),
                    "2",
                    "0"),
            new Case(
                    MATGO.with("sets", "pair 1 2P 4Y"),
                    "spare-wanted-pi on",
                    rules -> rules.withSpareWantedPi(true),
                    rules -> ""
                            + Capture.resolve(
                                            rules,
                                            Floor.of(cards("9P")),
                                            Turn.of(0, GoStopMove.parse("play 1G"), card("1T")))
                                    .paidBy(cards("2P 3P"), Optional.empty(), GukjinPlacement.YEOLKKEUT),
                    "2P",
                    "3P"),
            new Case(
                    MATGO,
                    "sets pair 9 2P 4Y",
                    rules -> rules.withSets(OwnSet.ofPoints("pair", 9, cards("2P 4Y"))),
                    rules -> points(rules, "2P 4Y"),
                    "0",
                    "9"));

    /** Seat 0 is past the line, and seat 1 has only 국진. */
    private static GoStopRound afterAJjok(GoStopRules rules) {
        return Tables.play(
                GoStopRound.from(Tables.endgame(rules, "1P 5P", "2P 6P", "8G", "1Q 2Q 5Q 6Q", "9Y")
                        .toPosition()),
                "play 1P");
    }

    private static String pointsPaid(GoStopRules rules, Win win) {
        return ScoreCalculator.of(rules).bill(win).payments().stream()
                .map(Payment::points)
                .toList()
                .toString();
    }

    private static Turn turn(String move, String flips) {
        return Turn.of(0, GoStopMove.parse(move), list(flips).toArray(Card[]::new));
    }

    private static String capture(GoStopRules rules, String floor, Turn turn) {
        Capture capture = Capture.resolve(rules, Floor.of(cards(floor), List.of()), turn);
        return capture.taken() + ", " + capture.piOwed();
    }

    /** A null move is the default one. */
    private static String lastEvent(GoStopRules rules, String deal, String... moves) {
        GoStopRound round = deal(rules, deal);
        for (String move : moves) {
            round = move == null ? round.applyDefault() : play(round, move);
        }
        return round.events().get(round.events().size() - 1).toString();
    }

    private static String pays(GoStopRules rules, String winner, String... losers) {
        return pays(
                rules,
                Win.of(cards(winner), Arrays.stream(losers).map(CardSet::parse).toList()));
    }

    private static String pays(GoStopRules rules, Win win) {
        return ScoreCalculator.of(rules).bill(win).payments().stream()
                .map(payment -> "" + payment.points())
                .collect(Collectors.joining(" "));
    }

    private static String twoCardBomb(GoStopRules rules) {
        GoStopRound round = deal(rules, "1G 1T / / 1P 1Q / 2P");
        return round.check(0, GoStopMove.bomb(1)).isPresent()
                ? "refused"
                : play(round, "bomb 1").flipsLeft(0) + " flip, "
                        + play(round, "bomb 1").bombs(0) + " billed";
    }

    private static GoStopRound afterThreePpeok(GoStopRules rules) {
        return play(
                deal(rules, "2P 3P 4P / 5P 5Q / 2T 3T 4T / 2Q 6P 3Q 6Q 4Q"),
                "play 2P",
                "play 5P",
                "play 3P",
                "play 5Q",
                "play 4P");
    }

    private static String threePpeok(GoStopRules rules) {
        return "" + afterThreePpeok(rules).result().orElseThrow().net(0);
    }

    private static String bothCalledGo(GoStopRules rules) {
        GoStopPosition position = GoStopSetup.of(rules)
                .withPile(0, cards("1T 2T 3T"))
                .withPile(1, rules.deck().toSet().minus(cards("1T 2T 3T")))
                .withGoCalls(List.of(1, 2))
                .withPointsAtLastGo(1, 3)
                .withPointsAtLastGo(2, 3)
                .withEnding(0, GoStopResultKind.NAGARI)
                .toPosition();
        return pays(rules, position.winIfStopped(0));
    }

    private static String points(GoStopRules rules, String pile) {
        return "" + ScoreCalculator.of(rules).points(cards(pile));
    }

    @TestFactory
    Stream<DynamicTest> eachSettingChangesASmallCase() {
        return CASES.stream()
                .map(each -> dynamicTest(each.rule, () -> {
                    GoStopRules rules = each.typed.apply(each.table);

                    assertThat(rules)
                            .isEqualTo(each.table.with(
                                    each.name(), each.rule.substring(each.name().length() + 1)));
                    assertThat(each.outcome.apply(each.table))
                            .isEqualTo(each.without)
                            .isNotEqualTo(each.with);
                    assertThat(each.outcome.apply(rules)).isEqualTo(each.with);
                }));
    }

    @Test
    void everySettingHasACase() {
        assertThat(CASES.stream().map(Case::name).distinct())
                .containsExactlyElementsOf(
                        MATGO.settings().stream().map(Setting::name).toList());
    }

    @Test
    void openingBonusesShowAsEventsAndInTheNetButNotInTheBill() {
        GoStopRound round = afterThreePpeok(MATGO.withOpeningBonus(5));
        GoStopResult result = round.result().orElseThrow();

        assertThat(round.eventsSince(0))
                .filteredOn(event -> event.kind() == GoStopEventKind.OPENING_BONUS)
                .extracting(GoStopEvent::points)
                .containsExactly(5, 10, 15);
        assertThat(result.openingBonus(0)).isEqualTo(30);
        assertThat(result.bill().orElseThrow().points()).isEqualTo(7);
        assertThat(result.figures()).containsExactly(37L, -37L);
        assertThat(play(deal(MATGO.withOpeningBonus(5), "1G / / 1T 1P / 1Q"), "play 1G 1T")
                        .openingBonus(0))
                .isEqualTo(5);
        assertValue(
                () -> round.result().orElseThrow(),
                afterThreePpeok(MATGO).result().orElseThrow());
    }

    @Test
    void theOnlinePresetIsItsSettings() {
        assertThat(GoStopRules.matgoOnline())
                .hasToString(
                        "matgo{jokers=J1,J3, joker-steals=on, joker-in-ppeok=buried, floor-three-steals=on, "
                                + "final-turn-ppeok=takes, final-turn-go=off, two-card-bomb=plain, opening-bonus=7, chongtong-points=10}");
    }

    @Test
    void everyListedValueCanBeSetAndChangesNoOtherSetting() {
        for (Rules rules : List.of(MATGO, GO_STOP, GwangpalgiRules.forPlayers(5), FOUR)) {
            for (Setting setting : rules.settings()) {
                assertThat(setting.values()).doesNotHaveDuplicates().contains(setting.standard());
                assertThat(setting).hasToString(setting.name());
                assertThat(setting.koreanDescription()).containsPattern("[가-힣]");
                assertThat(setting.englishDescription()).containsPattern("^[A-Z]");
                for (String value : setting.values()) {
                    assertThat(rules.with(setting.name(), value).changes())
                            .isEqualTo(value.equals(setting.standard()) ? Map.of() : Map.of(setting.name(), value));
                }
            }
            assertThat(rules.timeToAnswer()).hasSeconds(10);
        }
    }

    @Test
    void aWrongNameOrValueIsRefusedWithTheFix() {
        assertUnreadable(() -> MATGO.with("pibak-limt", "6"), 0, "did you mean pibak-limit?");
        assertUnreadable(() -> MATGO.with("gobak", "yes"), 0, "choose from: on, off, doubled");
        assertUnreadable(() -> MATGO.with("jokers", "J4"), 0, "J1,J2 / none / J1");
        assertRefused(() -> MATGO.withLine(0), "1 to 20");
        assertRefused(() -> MATGO.withLine(21), "1 to 20");
        assertRefused(() -> MATGO.withNagariCap(3), "1024");
        assertRefused(() -> MATGO.withJokers(cards("1G")), "jokers");
        assertThat(MATGO.with("JOKERS", "j3, j1").jokers()).hasToString("J1 J3");
        assertValue(() -> MATGO.withLine(3), MATGO, GO_STOP);
    }
}
