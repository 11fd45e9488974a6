package io.github.hwatu.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopEventKind;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiEventKind;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Swaps two cards that a viewer has not seen, plays the same moves, and finds nothing different for that viewer. */
class SecretsTest {
    private static final int SWAPS = 60;

    @Property(seed = "1", tries = 150)
    void matgoAndGoStopKeepTheirSecrets(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound start = Tables.anyGoStop(random);

        check(
                start,
                Tables.goStopMoves(),
                start.dealtDeck().orElseThrow(),
                deck -> GoStopRound.deal(start.rules(), deck, start.start()),
                random);
    }

    @Property(seed = "1", tries = 30)
    void gwangpalgiKeepsItsSecrets(@ForAll long seed) {
        Random random = new Random(seed);
        GwangpalgiRound start = Tables.anyGwangpalgi(random);

        check(
                start,
                Tables.goStopMoves(),
                start.dealtDeck(),
                deck -> GwangpalgiRound.deal(start.rules(), deck, swappedAlike(start, deck), start.start()),
                random);
    }

    /** Everybody sees who is asked about a 총통, and nobody can use that. */
    @Property(seed = "1", tries = 200)
    void nobodyElseCanMoveUntilTheHolderOfAChongtongHasShownIt(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRules rules = Tables.anyGoStop(random).rules().withForfeits(true);
        GoStopRound round = GoStopRound.deal(rules, withTwoHolders(rules, random));
        while (round.question().equals(Optional.of(GoStopQuestion.CHONGTONG))) {
            int holder = round.seatToMove();
            for (int seat = 0; seat < rules.players(); seat++) {
                for (GoStopMove move : Lists.plus(Tables.goStopMoves(), GoStopMove.forfeit())) {
                    if (round.check(seat, move).isEmpty()) {
                        assertThat(seat).as("%s", move).isEqualTo(holder);
                        GoStopRound next = round.apply(seat, move);
                        assertThat(next.spectatorEvents())
                                .as("%s ends the round or shows the cards", move)
                                .anyMatch(event -> next.isOver()
                                        || (event.seat() == holder
                                                && event.cards().size() >= 4));
                    }
                }
            }
            round = round.apply(holder, GoStopMove.playOn());
        }
        assertThat(round.moveCount() > 0 || round.isOver()).isTrue();
    }

    private static Deck withTwoHolders(GoStopRules rules, Random random) {
        List<Card> cards =
                new ArrayList<>(rules.deck().shuffled(random.nextLong()).toList());
        int firstSeat = random.nextInt(rules.players());
        for (int month = 1; month <= 2; month++) {
            int place = (firstSeat + month) % rules.players() * rules.handSize();
            for (Card card : Deck.withoutJokers().toList().subList(4 * month - 4, 4 * month)) {
                Collections.swap(cards, cards.indexOf(card), place++);
            }
        }
        return Deck.of(cards);
    }

    /** The second shuffle with the swap that the deck has, so that the two cards trade places in the stock too. */
    private static Deck swappedAlike(GwangpalgiRound start, Deck swapped) {
        List<Card> dealt = start.dealtDeck().toList();
        return Deck.of(start.reshuffle().toList().stream()
                .map(card -> swapped.get(dealt.indexOf(card)))
                .toList());
    }

    @Property(seed = "1", tries = 60)
    void ppongKeepsItsSecrets(@ForAll long seed) {
        Random random = new Random(seed);
        PpongRound start = Tables.anyPpong(random);

        check(
                start,
                Tables.ppongMoves(),
                start.dealtDeck().orElseThrow(),
                deck -> PpongRound.deal(start.rules(), deck, start.leader()),
                random);
    }

    private static <M extends Move> void check(
            Round<M> start, List<M> everyMove, Deck deck, Function<Deck, Round<M>> deal, Random random) {
        Round<M> over = Tables.playOut(start, random);
        compare(over.at(random.nextInt(over.moveCount() / 2 + 1)), everyMove, deck, deal, random);
    }

    private static <M extends Move> void compare(
            Round<M> round, List<M> everyMove, Deck deck, Function<Deck, Round<M>> deal, Random random) {
        int viewer = random.nextInt(-1, round.rules().players());
        Set<Card> seen = seen(round, viewer);
        List<Integer> hidden = IntStream.range(0, deck.size())
                .filter(i -> !seen.contains(deck.get(i)))
                .boxed()
                .toList();
        String known = known(round, viewer, everyMove);
        int compared = 0;
        for (int swap = 0; swap < SWAPS && compared < 4; swap++) {
            List<Card> cards = new ArrayList<>(deck.toList());
            // The first hidden cards are in hands, which matter most.
            Collections.swap(
                    cards,
                    hidden.get(random.nextInt(hidden.size() / 3 + 1)),
                    hidden.get(random.nextInt(hidden.size())));
            Optional<Round<M>> twin = replay(deal.apply(Deck.of(cards)), round);
            if (twin.isPresent() && madePublic(twin.get()).equals(madePublic(round))) {
                assertThat(known(twin.get(), viewer, everyMove)).isEqualTo(known);
                compared++;
            }
        }
        assertThat(compared).isPositive();
    }

    /** Worked out from the host's events, and not from the cuts that are under test. */
    private static Set<Card> seen(Round<?> round, int viewer) {
        Set<Card> seen = new HashSet<>();
        for (Event each : round.eventsSince(Round.BEFORE_DEAL)) {
            if (each instanceof PpongEvent event
                    && (event.seat() == viewer || !event.to().equals(Optional.of(Zone.HAND)))) {
                seen.addAll(event.cards());
            } else if (each instanceof GoStopEvent event) {
                see(event, event.seat() == viewer, seen);
            } else if (each instanceof GwangpalgiEvent event) {
                seen.addAll(event.seat() == viewer ? event.cards().toList() : List.of());
                event.play().ifPresent(play -> see(play, event.seat() == viewer, seen));
            }
        }
        return seen;
    }

    private static void see(GoStopEvent event, boolean own, Set<Card> seen) {
        if (own || !event.to().equals(Optional.of(Zone.HAND))) {
            event.cards().forEach(seen::add);
        }
    }

    /** What the rules themselves tell of hidden cards: who is asked 총통, what is shown or sold, a lapse, and the scores. */
    private static List<String> madePublic(Round<?> round) {
        return round.eventsSince(Round.BEFORE_DEAL).stream()
                .map(SecretsTest::told)
                .filter(text -> text.matches(".*(chongtong|shown|shodang|sold|lapsed|ended).*"))
                .toList();
    }

    private static String told(Event event) {
        if (event instanceof GwangpalgiEvent table) {
            return table.kind() == GwangpalgiEventKind.SOLD
                    ? "sold " + table.count()
                    : table.play().map(SecretsTest::told).orElse(event.toString());
        }
        return event instanceof GoStopEvent play && play.kind() == GoStopEventKind.SHODANG
                ? "shodang " + play.cards()
                : event.toString();
    }

    private static <M extends Move> Optional<Round<M>> replay(Round<M> start, Round<M> original) {
        Round<M> round = start;
        for (SeatMove<M> made : original.history()) {
            if (round.check(made.seat(), made.move()).isPresent()) {
                return Optional.empty();
            }
            round = round.apply(made.seat(), made.move());
        }
        return Optional.of(round);
    }

    private static <M extends Move> String known(Round<M> round, int viewer, List<M> everyMove) {
        View<M> view = viewer < 0 ? round.spectatorView() : round.viewFor(viewer);
        List<? extends Event> events = viewer < 0
                ? round.spectatorEventsSince(Round.BEFORE_DEAL)
                : round.eventsForSince(viewer, Round.BEFORE_DEAL);
        return String.join(
                "\n",
                Innards.of(view),
                Json.of(view),
                view.toString(),
                "" + view.hashCode(),
                Innards.of(events),
                Json.ofEvents(events),
                everyMove.stream()
                        .map(move -> round.check(viewer, move).map(Violation::code))
                        .toList()
                        .toString(),
                round.toString(),
                round.eventsSince(Round.BEFORE_DEAL).toString());
    }

    /** Random play seldom meets a 쇼당, so the vectors' rounds get twins too, up to the first answer to a 쇼당. */
    @Test
    void aShodangShowsOnlyItsOwnCards() {
        Random random = new Random(1);
        List<GoStopRound> called = Vectors.goStopRounds("gostop-table").stream()
                .filter(over -> over.shodang().isPresent())
                .toList();

        assertThat(called).hasSizeGreaterThan(5);
        for (GoStopRound over : called) {
            int answered = over.history().stream().map(SeatMove::move).toList().indexOf(GoStopMove.shodang()) + 2;
            compare(
                    over.at(Math.min(answered, over.moveCount())),
                    Tables.goStopMoves(),
                    over.dealtDeck().orElseThrow(),
                    deck -> GoStopRound.deal(over.rules(), deck, over.start()),
                    random);
        }
    }

    @Test
    void aDiscardLooksTheSameWhetherOrNotAnybodyCanClaim() {
        PpongRound claimable =
                Tables.play(Tables.deal(Tables.FOUR, "5Y / 1G / 5T 5P / / / 9P 6T"), "draw", "discard 5Y");
        PpongRound safe = Tables.play(Tables.deal(Tables.FOUR, "5Y / 1G / 5T 6T / / / 9P 5P"), "draw", "discard 5Y");

        assertThat(claimable.legalMoves(2)).contains(PpongMove.ppong());
        assertThat(safe.legalMoves(2)).isEmpty();
        assertThat(safe.claimOrder()).isEqualTo(claimable.claimOrder());
        for (int viewer : new int[] {-1, 0, 1, 3}) {
            assertThat(known(safe, viewer, Tables.ppongMoves()))
                    .isEqualTo(known(claimable, viewer, Tables.ppongMoves()));
        }
    }

    @Test
    void aBagajiLooksTheSameWhateverMonthItAwaits() {
        PpongRound onFour =
                Tables.play(Tables.deal(Tables.FOUR, "3G 3T 3P 4Y 4T / / / / / 9P 5Y 5T"), "draw", "discard 9P bagaji");
        PpongRound onFive =
                Tables.play(Tables.deal(Tables.FOUR, "3G 3T 3P 5Y 5T / / / / / 9P 4Y 4T"), "draw", "discard 9P bagaji");

        assertThat(known(onFour, 1, Tables.ppongMoves())).isEqualTo(known(onFive, 1, Tables.ppongMoves()));
        assertThat(known(onFour, 0, Tables.ppongMoves())).isNotEqualTo(known(onFive, 0, Tables.ppongMoves()));
    }
}
