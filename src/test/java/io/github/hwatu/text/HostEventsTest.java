package io.github.hwatu.text;

import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiEventKind;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** JSON and words are for clients, so they have an event's hidden cards only once it has been cut for one. */
class HostEventsTest {
    private static final GoStopRound DEALT =
            GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L));

    private static void assertNotCut(ThrowingCallable writing) {
        assertThatExceptionOfType(HwatuException.class).isThrownBy(writing).satisfies(refusal -> {
            assertThat(refusal.code()).isEqualTo("event-not-cut");
            assertThat(List.of(refusal.getMessage(), refusal.koreanMessage()))
                    .allMatch(sentence -> sentence.contains("eventsFor"), "names the fix")
                    .noneMatch(sentence -> sentence.matches(".*[0-9].*"));
        });
    }

    @Property(seed = "1", tries = 30)
    void aHostsEventIsRefusedJustWhenASpectatorWouldSeeLessOfIt(@ForAll long seed) {
        Random random = new Random(seed);
        for (Round<?> dealt :
                List.of(Tables.anyGoStop(random), Tables.anyGwangpalgi(random), Tables.anyPpong(random))) {
            assertNotCut(() -> Json.ofEvents(dealt.events()));
            for (Event event : Tables.playOut(dealt, random).eventsSince(Round.BEFORE_DEAL)) {
                if (event.equals(event.forSpectator())) {
                    assertThat(Json.of(event)).isEqualTo(Json.of(event.forSpectator()));
                } else {
                    assertNotCut(() -> Json.of(event));
                }
            }
        }
    }

    @Property(seed = "1", tries = 10)
    void everySeatsEventsAreWrittenAndSoAreThoseThatWereRead(@ForAll long seed) {
        Random random = new Random(seed);
        for (Round<?> dealt :
                List.of(Tables.anyGoStop(random), Tables.anyGwangpalgi(random), Tables.anyPpong(random))) {
            Round<?> over = Tables.playOut(dealt, random);
            for (int seat = 0; seat < over.rules().players(); seat++) {
                String json = Json.ofEvents(over.eventsForSince(seat, Round.BEFORE_DEAL));

                assertThat(Json.ofEvents(Json.readEvents(over.rules(), json))).isEqualTo(json);
            }
        }
    }

    @Property(seed = "1", tries = 10)
    void aHostsEventIsPutIntoWordsAsItsReaderMaySeeIt(@ForAll long seed) {
        Random random = new Random(seed);
        for (Round<?> dealt :
                List.of(Tables.anyGoStop(random), Tables.anyGwangpalgi(random), Tables.anyPpong(random))) {
            Wording toAll = Wording.english();
            Wording toOne = toAll.addressing(1);
            for (Event event : Tables.playOut(dealt, random).eventsSince(Round.BEFORE_DEAL)) {
                assertThat(toAll.describe(event)).isEqualTo(toAll.describe(event.forSpectator()));
                assertThat(toOne.describe(event)).isEqualTo(toOne.describe(event.forSeat(1)));
            }
        }
    }

    @Test
    void theWordsHaveTheHandThatAnEventWasCutFor() {
        GoStopEvent hosts = DEALT.events().get(0);

        assertThat(Wording.english().describe(hosts)).isEqualTo("Seat 0 is dealt 10 cards");
        assertThat(Wording.english().describe(hosts.forSeat(0))).isEqualTo("Seat 0 is dealt " + DEALT.hand(0));
    }

    @Test
    void aCutEventEqualsTheHostsWhichStaysRefused() {
        GoStopEvent hosts = DEALT.events().get(1);

        assertThat(hosts.forSeat(1)).isEqualTo(hosts).hasSameHashCodeAs(hosts);
        assertThat(Json.of(hosts.forSeat(1))).contains("\"" + hosts.cards().first() + "\"");
        assertNotCut(() -> Json.ofEvents(List.of(hosts.forSeat(1), hosts)));
    }

    @Test
    void anotherCutHidesTheCardsAndNoneBringsThemBack() {
        Event own = DEALT.eventsFor(1).get(1);
        Event read = Json.readEvent(MATGO, Json.of(own));

        assertThat(List.of(own.forSeat(0), own.forSeat(0).forSeat(1), read.forSeat(0), read.forSpectator()))
                .map(Json::of)
                .containsOnly(Json.of(DEALT.spectatorEvents().get(1)));
        assertThat(List.of(own.forSeat(1), read.forSeat(1))).map(Json::of).containsOnly(Json.of(own));
    }

    @Test
    void aSeatThatIsNotAtTheTableGetsWhatASpectatorGets() {
        for (Round<?> round : List.of(DEALT, withSellers(), Tables.anyPpong(new Random(1)))) {
            for (Event event : round.eventsSince(Round.BEFORE_DEAL)) {
                assertThat(List.of(event.forSeat(Round.NO_SEAT), event.forSeat(9)))
                        .map(Json::of)
                        .containsOnly(Json.of(event.forSpectator()));
            }
        }
    }

    /** Seats 0, 2 and 3 play, and seats 4 and 5 sell. */
    private static GwangpalgiRound withSellers() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(6);
        return Tables.play(
                GwangpalgiRound.deal(rules, rules.deck(), rules.deck().shuffled(1L)), "fold", "join", "join");
    }

    @Test
    void theCardsThatASeatSellsAreItsSecret() {
        GwangpalgiEvent sale = withSellers().events().get(1);

        assertThat(sale.kind()).isEqualTo(GwangpalgiEventKind.SOLD);
        assertNotCut(() -> Json.of(sale));
        assertThat(Json.of(sale.forSeat(4))).contains("\"8G\"");
    }

    @Test
    void theInnerEventOfGwangpalgiIsCutWithTheOuter() {
        GwangpalgiEvent hosts = withSellers().events().stream()
                .filter(event -> event.kind() == GwangpalgiEventKind.PLAY && event.seat() == 2)
                .findFirst()
                .orElseThrow();

        assertNotCut(() -> Json.of(hosts.play().orElseThrow()));
        assertThat(Json.of(hosts.forSeat(2).play().orElseThrow())).contains("\"5Y\"");
        assertThat(Json.of(hosts.forSeat(1))).doesNotContain("\"5Y\"");
    }
}
