package io.github.hwatu.gostop.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.text.Records;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The mission of a round that is given its deck and no mission. */
class DrawnMissionTest {
    private static final GoStopRules RULES = GoStopRules.matgo().withMissions(true);
    private static final GwangpalgiRules TABLE = GwangpalgiRules.forPlayers(4).with("missions", "on");
    private static final Deck DECK = RULES.deck().shuffled(42L);

    private static Mission missionOf(Deck deck, int step) {
        return GoStopRound.deal(RULES, deck, GoStopStart.standard().withStep(step))
                .mission()
                .orElseThrow();
    }

    private static Deck swapping(int one, int other) {
        List<Card> cards = new ArrayList<>(DECK.toList());
        Collections.swap(cards, one, other);
        return Deck.of(cards);
    }

    @Test
    void itFollowsFromTheFloorAndTheStepAndFromNoHiddenCard() {
        Mission mission = missionOf(DECK, 0);

        assertThat(GoStopMatch.of(RULES).deal(DECK).round().orElseThrow().mission())
                .contains(mission);
        assertThat(List.of(
                        missionOf(swapping(0, 10), 0), missionOf(swapping(0, 49), 0), missionOf(swapping(20, 27), 0)))
                .containsOnly(mission);
        assertThat(List.of(missionOf(swapping(20, 49), 0), missionOf(DECK, 1))).doesNotContain(mission);
    }

    @Test
    void inGwangpalgiItFollowsFromTheReshuffleAndNotFromTheHiddenFloor() {
        Optional<Mission> mission =
                GwangpalgiRound.deal(TABLE, DECK, DECK).start().mission();

        assertThat(mission).isPresent();
        assertThat(GwangpalgiMatch.of(TABLE)
                        .deal(swapping(28, 49), DECK)
                        .round()
                        .orElseThrow()
                        .start()
                        .mission())
                .isEqualTo(mission);
        assertThat(GwangpalgiRound.deal(TABLE, DECK, swapping(0, 1)).start().mission())
                .isNotEqualTo(mission);
    }

    @Test
    void aRoundWithNoMissionKeepsNone() {
        GoStopRound round = GoStopRound.deal(RULES, DECK, GoStopStart.standard().withoutMission());
        GwangpalgiRound table =
                GwangpalgiRound.deal(TABLE, DECK, DECK, GoStopStart.standard().withoutMission());

        assertThat(round.mission()).isEmpty();
        assertThat(List.of(Records.readGoStop(Records.write(round)), GoStopRound.deal(RULES, DECK, round.start())))
                .containsOnly(round);
        assertThat(table.apply(1, "join").apply(2, "join").play().orElseThrow().mission())
                .isEmpty();
    }
}
