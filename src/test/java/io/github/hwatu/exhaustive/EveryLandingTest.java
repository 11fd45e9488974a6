package io.github.hwatu.exhaustive;

import static io.github.hwatu.exhaustive.Cases.assertAgrees;
import static io.github.hwatu.exhaustive.Cases.assertTheManualCounts;
import static io.github.hwatu.exhaustive.Cases.subsets;
import static io.github.hwatu.testing.Expect.assertRefused;

import io.github.hwatu.card.Card;
import io.github.hwatu.exhaustive.model.PlainCard;
import io.github.hwatu.exhaustive.model.PlainTable;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Every move lands through {@link Capture} as in the model, by the months of the played card, the flip and a third
 * month on the floor.
 */
@Tag("heavy")
class EveryLandingTest {
    private static final List<List<PlainCard>> FLIPPED_JOKERS =
            List.of(List.of(), PlainCard.all("J1"), PlainCard.all("J2 J1"));
    private static final int NO_MONTH = 0;

    /** What lies on the floor, with the owner of each 뻑 by its month. */
    private record Layout(List<PlainCard> cards, Map<Integer, Integer> ppeoks) {
        Layout plus(Layout other) {
            Map<Integer, Integer> both = new HashMap<>(ppeoks);
            both.putAll(other.ppeoks);
            return new Layout(Lists.concat(cards, other.cards), both);
        }

        Floor floor() {
            return Floor.of(
                    Cases.cards(cards),
                    ppeoks.entrySet().stream()
                            .map(ppeok -> PpeokStack.of(ppeok.getKey(), ppeok.getValue()))
                            .toList());
        }
    }

    /** A move as it is written, with the cards that it plays and the floor card that it names. */
    private record Play(GoStopMove move, List<PlainCard> played, List<PlainCard> named) {
        boolean canBeFinal() {
            return move.kind() == GoStopMoveKind.PLAY || move.kind() == GoStopMoveKind.FLIP;
        }
    }

    @Test
    void everyLandingIsTheModels() {
        long landings = IntStream.range(0, 13 * 12)
                .parallel()
                .mapToLong(pair -> landAll(Tables.MATGO, pair / 12, pair % 12 + 1)
                        + landAll(Tables.GO_STOP, pair / 12, pair % 12 + 1))
                .sum();

        assertTheManualCounts(landings, "landings");
    }

    /**
     * Tries every floor for these two months. The cases take turns in which card of a month is played or flipped, whose
     * turn it is, and which jokers are flipped first.
     */
    private static long landAll(GoStopRules rules, int playedMonth, int flippedMonth) {
        int players = rules.players();
        List<PlainCard> ofThePlay = playedMonth == NO_MONTH ? List.of() : month(playedMonth, flippedMonth);
        List<PlainCard> ofTheFlip =
                flippedMonth == playedMonth ? ofThePlay.subList(1, 4) : month(flippedMonth, playedMonth);
        List<Layout> underThePlay = playedMonth == NO_MONTH || playedMonth == flippedMonth
                ? layouts(List.of(), players)
                : layouts(ofThePlay.subList(1, 4), players);
        List<Layout> underTheFlip = layouts(ofTheFlip.subList(1, ofTheFlip.size()), players);
        List<Layout> thirds = IntStream.rangeClosed(1, 12)
                .filter(month -> month != playedMonth && month != flippedMonth)
                .boxed()
                .flatMap(month -> layouts(month(month, playedMonth).subList(0, 3), players).stream())
                .distinct()
                .toList();
        long landings = 0;
        int turns = 0;
        for (Layout layout : product(product(underThePlay, underTheFlip), thirds)) {
            for (Play play : plays(ofThePlay, layout, flippedMonth)) {
                for (boolean isFinal : play.canBeFinal() ? List.of(false, true) : List.of(false)) {
                    List<PlainCard> flips = Lists.plus(FLIPPED_JOKERS.get(turns++ % 3), ofTheFlip.get(0));
                    landings += land(rules, layout, (playedMonth + flippedMonth) % players, play, flips, isFinal);
                }
            }
        }
        return landings;
    }

    private static List<PlainCard> month(int month, int rotation) {
        List<PlainCard> cards = new ArrayList<>(PlainCard.ofMonth(month, PlainCard.DECK));
        Collections.rotate(cards, rotation);
        return cards;
    }

    /** None of these cards of a month, one, two or three. Three were dealt there, or are any seat's 뻑. */
    private static List<Layout> layouts(List<PlainCard> cards, int players) {
        List<Layout> layouts = new ArrayList<>(
                Lists.tabulate(cards.size() + 1, count -> new Layout(cards.subList(0, count), Map.of())));
        for (int owner = 0; owner < players && cards.size() == 3; owner++) {
            layouts.add(new Layout(cards, Map.of(cards.get(0).month(), owner)));
        }
        return layouts;
    }

    private static List<Layout> product(List<Layout> some, List<Layout> others) {
        return some.stream().flatMap(one -> others.stream().map(one::plus)).toList();
    }

    /**
     * Each way to play the first of a month's cards, or to play none. A shake and a 폭탄 need three of them in the hand.
     */
    private static List<Play> plays(List<PlainCard> month, Layout layout, int flippedMonth) {
        if (month.isEmpty()) {
            return List.of(new Play(GoStopMove.flip(), List.of(), List.of()));
        }
        PlainCard card = month.get(0);
        List<PlainCard> matches = PlainCard.ofMonth(card.month(), layout.cards);
        boolean holdsThree = matches.size() + (card.month() == flippedMonth ? 1 : 0) <= 1;
        List<Play> plays = new ArrayList<>();
        for (String word : holdsThree ? List.of("play ", "shake ") : List.of("play ")) {
            matches.forEach(match ->
                    plays.add(new Play(GoStopMove.parse(word + card + " " + match), List.of(card), List.of(match))));
            if (matches.size() != 2) {
                plays.add(new Play(GoStopMove.parse(word + card), List.of(card), List.of()));
            }
        }
        if (holdsThree && matches.size() == 1) {
            plays.add(new Play(
                    GoStopMove.bomb(card.month()), Lists.filter(month, each -> !matches.contains(each)), List.of()));
        }
        return plays;
    }

    /** Lands a turn with each answer that its flip may ask for, and returns how many that is. */
    private static int land(
            GoStopRules rules, Layout layout, int seat, Play play, List<PlainCard> flips, boolean isFinal) {
        int flippedMonth = flips.get(flips.size() - 1).month();
        List<PlainCard> matches = PlainCard.ofMonth(flippedMonth, layout.cards);
        List<PlainCard> choices = matches.size() == 2 && play.move.month() != flippedMonth ? matches : List.of();
        Turn turn = Turn.of(seat, play.move, flips.stream().map(Cases::card).toArray(Card[]::new));
        Capture first = Capture.resolve(rules, layout.floor(), isFinal ? turn.asFinal() : turn);
        assertAgrees(first.choices(), Cases.cards(choices), first::toString);

        List<List<PlainCard>> answers = choices.isEmpty() ? List.of(List.of()) : Lists.map(choices, List::of);
        for (List<PlainCard> answer : answers) {
            Capture capture = answer.isEmpty() ? first : first.take(Cases.card(answer.get(0)));
            PlainTable table = new PlainTable(layout.cards, layout.ppeoks, seat, isFinal);
            table.play(play.played, flips, Lists.concat(play.named, answer));

            assertAgrees(
                    List.of(
                            capture.taken(),
                            capture.floor(),
                            Lists.map(capture.moments(), Moment::id),
                            capture.piOwed(),
                            capture.isFinished()),
                    List.of(
                            Cases.cards(table.taken),
                            new Layout(table.floor, table.ppeoks).floor(),
                            table.moments,
                            table.owed,
                            true),
                    capture::toString);
        }
        return answers.size();
    }

    @Test
    void everyOtherWayToPlayACardOnItsMonthIsRefused() {
        for (PlainCard card : PlainCard.DECK.subList(0, 48)) {
            List<PlainCard> others =
                    Lists.filter(PlainCard.ofMonth(card.month(), PlainCard.DECK), other -> !other.equals(card));
            Card flip = Cases.card(month(card.month() % 12 + 1, 0).get(0));
            for (List<PlainCard> matches : subsets(others)) {
                List<String> refused = new ArrayList<>();
                PlainCard.DECK.stream()
                        .filter(named -> !matches.contains(named))
                        .forEach(named -> refused.add("play " + card + " " + named));
                refused.addAll(matches.size() == 2 ? List.of("play " + card) : List.of());
                refused.addAll(matches.size() == 1 ? List.of() : List.of("bomb " + card.month()));

                refused.forEach(move -> assertRefused(
                        () -> Capture.resolve(
                                Tables.MATGO, Floor.of(Cases.cards(matches)), Turn.of(0, GoStopMove.parse(move), flip)),
                        move));
            }
        }
    }
}
