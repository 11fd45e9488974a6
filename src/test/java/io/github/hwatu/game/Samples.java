package io.github.hwatu.game;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Coach;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.ReasonSamples;
import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.Tournament;
import io.github.hwatu.card.CardMap;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.Warning;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.play.TurnMoves;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongHandMoves;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.room.Evenings;
import io.github.hwatu.room.NewSeat;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.room.TableChange;
import io.github.hwatu.table.Bamilnatjang;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Innards;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.Sheets;
import io.github.hwatu.text.Wording;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Values of every class, among which each field differs at least once. */
final class Samples {
    private final List<Object> values = new ArrayList<>();

    private Samples() {}

    /** The samples, and every value of the library that they hold. */
    static Map<Class<?>, List<Object>> byClass() {
        Map<Class<?>, List<Object>> found = new HashMap<>();
        collect(all(), Collections.newSetFromMap(new IdentityHashMap<>()), found);
        return found;
    }

    private static void collect(Object value, Set<Object> seen, Map<Class<?>, List<Object>> found) {
        if (value instanceof Collection<?> items) {
            items.forEach(item -> collect(item, seen, found));
        } else if (value instanceof Object[] items) {
            collect(Arrays.asList(items), seen, found);
        } else if (value != null && Innards.isOurs(value.getClass()) && seen.add(value)) {
            found.computeIfAbsent(value.getClass(), type -> new ArrayList<>()).add(value);
            Innards.fields(value.getClass()).forEach(field -> collect(Innards.read(field, value), seen, found));
        }
    }

    private static List<Object> all() {
        Samples samples = new Samples();
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            samples.addRound(Tables.playOut(Tables.anyGoStop(random), random));
            Round<?> other = i % 2 == 0 ? Tables.anyGwangpalgi(random) : Tables.anyPpong(random);
            samples.addRound(Tables.playOut(other, random));
        }
        Vectors.goStopRounds("gostop-table").stream()
                .filter(over -> over.shodang().isPresent())
                .forEach(samples::addRound);
        Vectors.goStopRounds("gostop-own").stream().limit(12).forEach(samples::addRound);
        Vectors.goStopRounds("gostop-house").stream()
                .filter(over -> over.openingBonus(0) > 0)
                .limit(1)
                .forEach(samples::addRound);
        samples.addOwnCards();
        samples.addBills();
        samples.addSheets();
        samples.addRooms();
        samples.addTheRest();
        return samples.values;
    }

    private void add(Object... more) {
        values.addAll(List.of(more));
    }

    private <M extends Move> void addRound(Round<M> over) {
        add(
                over,
                over.eventsSince(Round.BEFORE_DEAL),
                over.history(),
                over.result().orElseThrow(),
                RoundRecord.of(over));
        if (over instanceof GoStopRound goStop) {
            add(
                    Settlement.of(over, Stakes.of(1)),
                    Settlement.of(over, HouseTerms.of(Stakes.of(100)).withCommission(500), List.of()),
                    Settlement.of(
                            over,
                            Stakes.of(2),
                            Collections.nCopies(goStop.rules().players(), 5L)));
        }
        add(Catalog.of(over.rules()).carryInto(over));
        add(Games.match(over.rules(), MatchStart.standard().withLeader(over.leader()))
                .deal(1L));
        for (int count = 0; count <= over.moveCount(); count++) {
            Round<M> round = over.at(count);
            add(round.viewFor(count % round.rules().players()));
            round.check(
                            count % 2,
                            count % 3 == 0
                                    ? "stop"
                                    : round.history().isEmpty()
                                            ? "stop"
                                            : round.history().get(0).move().toString())
                    .ifPresent(this::add);
            if (round instanceof GoStopRound goStop) {
                add(
                        goStop.position(),
                        goStop.position().toSetup(),
                        goStop.position().toSetup().floor(),
                        GoStopHints.of(goStop.viewFor(0)),
                        GoStopHints.of(goStop.viewFor(0)).sets(0),
                        GoStopHints.of(goStop.viewFor(0)).ownSets(0));
                add(
                        Cue.between(((GoStopRound) over).at(0), goStop),
                        Board.of(goStop),
                        goStop.winIfStopped(0),
                        ScoreCalculator.of(goStop.rules()),
                        PileCounts.of(goStop.pile(0)),
                        ScoreCalculator.of(goStop.rules()).score(goStop.pile(0)).lines());
            } else if (round instanceof PpongRound ppong) {
                add(
                        ppong.position(),
                        ppong.position().toSetup(),
                        ppong.position().toSetup().start(),
                        PpongCalculator.of(ppong.rules()),
                        PpongHand.of(ppong.hand(0)));
            }
        }
    }

    private void addBills() {
        Win win = Win.ofPoints(7)
                .withGoes(3)
                .withMeongbak(0)
                .withMissionFactor(2)
                .withYeokgo()
                .withFactor("mission", 4)
                .withLoserFactor(0, "fine", 2)
                .withGukjin(GukjinPlacement.SSANGPI);
        Bill bill = ScoreCalculator.of(MATGO).bill(win);
        add(
                win,
                bill,
                bill.withStakes(Stakes.of(100).withLimit(500)).withPurse(0, 50),
                Stakes.of(1),
                Win.ofCounts(PileCounts.empty(), PileCounts.empty()));
        add(Capture.resolve(MATGO, Floor.of(cards("1T")), Turn.of(0, GoStopMove.flip(), card("5P"))));
        add(Capture.resolve(
                GO_STOP,
                Floor.of(cards("2T")),
                Turn.of(1, GoStopMove.parse("play 1G"), card("6P"))
                        .withJokersPlayed(1)
                        .asFinal()));
        add(
                PpeokStack.of(1, 0).withBuried(cards("J1")),
                PpongCalculator.of(FOUR)
                        .scores(
                                PpongEnding.combination(0),
                                Stream.of("3 3 3", "1", "2", "4")
                                        .map(PpongHand::parse)
                                        .toList()));
        add(
                PpongEnding.bagaji(1, 2),
                PpongCalculator.of(FOUR)
                        .scores(
                                PpongEnding.bagaji(0, 1),
                                Stream.of("3 3", "1", "2", "4")
                                        .map(PpongHand::parse)
                                        .toList()));
    }

    private void addOwnCards() {
        OwnSet pair = OwnSet.parse("pair x2 1G 3G");
        add(Win.ofPoints(7).withSet(pair), TurnMoves.of(MATGO, cards("1G"), cards("2P"), cards(""), 0));
        add(
                TurnMoves.of(GO_STOP, cards("1P 2P 3P 4P 5P 6P 7P"), cards("8P"), cards("9P 9Q 9T"), 0)
                        .asFirstTurn()
                        .withSeat(1)
                        .withShodang(List.of(cards("1G"), cards("")), false, false),
                TurnMoves.of(MATGO, cards(""), cards(""), cards(""), 1));
        add(
                PpongHandMoves.afterClaim(FOUR, list("1G 2P 3P")),
                PpongHandMoves.beforeDraw(PpongRules.forPlayers(5), list("1G 2P"), Optional.of(card("4P")), 1)
                        .withSeat(1)
                        .withBagaji(true));
    }

    private void addSheets() {
        ScoreSheet sheet = (ScoreSheet) Sheets.read(Vectors.read(Path.of("src/test/resources/frozen/2/sheet.txt")));
        add(
                ScoreSheet.of(MATGO, List.of("A", "B")),
                sheet,
                sheet.withGwangPrice(2).withPurse("엄마", 5).addNagari(),
                sheet.addHandover("엄마", "아빠", 5).addRebuy("엄마", 9),
                sheet.transfers(),
                Sheets.read("players A B\nA 7"));
        add(
                ((ScoreSheet) Sheets.read("players A B\nA 7")).transfers(),
                PpongSheet.of(List.of("A", "B", "C", "D")),
                PpongSheet.of(List.of("E", "F", "G", "H")).addRound(List.of(1L, 2L, 3L, 4L)));
        add(Bamilnatjang.byDay(2), Bamilnatjang.byNight(3), Warning.of("a", 1, "b", "c"), Warning.of("d", 2, "e", "f"));
    }

    private void addRooms() {
        add(
                Evenings.rooms(),
                Evenings.messages(),
                Room.of(MATGO).seatBot(0, 0).messagesFor(0, 0),
                GoStopStart.standard(),
                GoStopStart.standard().withoutMission(),
                RoomSettings.standard(),
                Evenings.rooms().stream().map(Room::occupants).toList(),
                Evenings.rooms().stream().map(Room::settings).toList(),
                Evenings.messages().stream()
                        .flatMap(message -> message.board().stream())
                        .map(board -> List.of(board, board.seats()))
                        .toList(),
                Board.of(Tables.askedToGo(1)),
                HouseTerms.of(Stakes.of(1)),
                HouseTerms.of(Stakes.of(2))
                        .withWinnerCap(true)
                        .withCommission(5)
                        .withPaymentInSeatOrder(),
                NewSeat.from(1),
                NewSeat.bot().withName("a").withPurse(5),
                TableChange.to(MATGO, List.of(NewSeat.bot(), NewSeat.bot())),
                TableChange.to(GO_STOP, Collections.nCopies(3, NewSeat.newcomer()))
                        .withSettings(RoomSettings.standard())
                        .withoutCarry(),
                RoomSettings.standard()
                        .withOpening(Duration.ZERO)
                        .withTimeToAnswer(Duration.ofDays(1))
                        .withTimeToClaim(Duration.ZERO)
                        .withStandInDelay(Duration.ZERO));
    }

    private void addTheRest() {
        GoStopRound round = GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L));
        for (int i = 1; i <= 2; i++) {
            Salt salt = Salt.parse(("0" + i).repeat(16));
            String result = "\n".repeat(i) + "result stop " + i + " 0";
            add(
                    Commitment.of(round, salt),
                    RoundRecord.of(round)
                            .withSalt(salt)
                            .withStakes(Stakes.of(i))
                            .withTag("k" + i, "t" + i),
                    MatchStart.standard().withLeader(i).withLength(i),
                    PpongMatch.of(FOUR, i));
            add(Records.read(Records.write(i == 1 ? round : Tables.playOut(round, new Random(1)))
                                    .replaceFirst("result .*", "")
                            + result)
                    .wrongResult()
                    .orElseThrow());
            add(
                    GoStopBots.expert(i).withEffort(i).withCaps(Caps.of(i)),
                    Caps.of(i + 1, (payer, payee) -> 7),
                    Coach.standard().withEffort(i).withCaps(Caps.of(i)),
                    GoStopHints.of(round.viewFor(0)).withEffort(i),
                    ReasonSamples.ofEveryValue(i),
                    ReasonSamples.aClaim(round.viewFor(0), i == 1),
                    Coach.standard().withEffort(40).review(Tables.withAClaim(i == 1), 2),
                    Review.of(Tables.doomedIfItGoes(MATGO).applyDefault(), i - 1),
                    Review.of(Tables.askedToGo(0).applyDefault(), 0),
                    Review.of(Tables.play(Tables.doomedIfItGoes(MATGO), "go", "play 12S", "stop"), 0),
                    GoStopHints.of((i == 1 ? Tables.askedToGo(0) : Tables.doomedIfItGoes(MATGO)).viewFor(0))
                            .goOrStop()
                            .orElseThrow(),
                    GoStopBots.expert(i).withEffort(40 * i).rank(round.viewFor(0)),
                    Tournament.play(MATGO, List.of(GoStopBots.greedy(), GoStopBots.random(i)), 2 * i, i));
        }
        add(
                CardMap.numbered(0, Deck.withJokers()),
                CardMap.numbered(1, Deck.withJokers()),
                Floor.of(cards("1G 1T 1P")),
                GoStopSetup.of(MATGO).withFloor(Floor.of(cards("1G 1T 1P"))),
                Wording.english(),
                Wording.korean().withNames(List.of("A")).addressing(0).withCoinName("냥"),
                Wording.english().receiptLines(ScoreCalculator.of(MATGO).bill(Win.of(cards("1G 3G 8G"), cards("1P")))),
                new Phrase("a", "b"),
                new Phrase("c", "d"));
    }
}
