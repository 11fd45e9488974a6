package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.Sampler;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningViewTest {
    private static final GoStopRound HELD = Tables.deal(GO_STOP, "2P / 3P / 1G 1T 1P 1Q / 5P / 6P");

    @Test
    void nobodyIsToMoveAndOnlyAHolderHasAnswers() {
        GoStopView holder = HELD.viewFor(2).duringOpening();
        GoStopView leader = HELD.viewFor(0).duringOpening();

        assertThat(List.of(holder.seatToMove(), leader.seatToMove())).containsOnly(Round.NO_SEAT);
        assertThat(leader.question()).isEmpty();
        assertThat(leader.isOver()).isFalse();
        assertThat(holder.legalMoves()).containsExactly(GoStopMove.chongtong(), GoStopMove.playOn());
        assertThat(holder.check(GoStopMove.playOn())).isEmpty();
        assertThat(leader.legalMoves()).isEmpty();
        assertThat(leader.check(GoStopMove.parse("play 2P")).map(Violation::code))
                .contains(ViolationCode.MUST_WAIT);
    }

    @Test
    void itIsTheSameWhetherOrNotAnotherSeatIsAHolder() {
        List<Card> cards = new ArrayList<>(HELD.dealtDeck().orElseThrow().toList());
        Collections.swap(cards, cards.indexOf(Card.parse("1Q")), cards.indexOf(Card.parse("6P")));
        GoStopRound other = GoStopRound.deal(GO_STOP, Deck.of(cards));

        assertThat(other.viewFor(0)).isNotEqualTo(HELD.viewFor(0));
        assertThat(other.viewFor(0).duringOpening()).isEqualTo(HELD.viewFor(0).duringOpening());
    }

    @Test
    void itComesBackFromJsonAndServesBotsHintsAndTheSampler() {
        for (int seat = 0; seat < 3; seat++) {
            GoStopView view = HELD.viewFor(seat).duringOpening();
            assertThat(Json.readView(Json.of(view))).isEqualTo(view);
            assertThat(Sampler.sample(view, 1).viewFor(seat).duringOpening()).isEqualTo(view);
            assertThat(GoStopHints.of(view).ranking()).hasSameSizeAs(view.legalMoves());
            assertThat(Cue.between(view, HELD.viewFor(seat))).isEmpty();
        }
        GoStopView holder = HELD.viewFor(2).duringOpening();
        for (int level = 1; level <= 5; level++) {
            assertThat(GoStopBots.level(level, 1).choose(holder))
                    .isEqualTo(GoStopBots.level(level, 1).choose(HELD.viewFor(2)));
        }
    }

    @Test
    void aRoundHasNoOpeningAfterItsFirstMove() {
        GoStopView later = HELD.apply(2, "playon").viewFor(1);
        String claimed = Json.of(later)
                .replace("\"seatToMove\":0", "\"seatToMove\":null")
                .replace("\"question\":\"turn\"", "\"question\":null");

        assertThatIllegalStateException().isThrownBy(later::duringOpening);
        assertThatIllegalStateException().isThrownBy(Tables.askedToGo(0).viewFor(0)::duringOpening);
        assertUnreadable(() -> Json.readView(claimed), 0, "$.seatToMove");
    }

    @Test
    void aRoundThatIsTakenUpLateHasNoOpeningThoughNoMoveIsMade() {
        GoStopSetup late = Tables.endgame(Tables.MATGO, "5P", "7P", "1T", "1G 2Y", "");

        assertThatIllegalStateException()
                .isThrownBy(GoStopRound.from(late.toPosition()).viewFor(0)::duringOpening);
    }

    @Test
    void theOpeningOfAnOpeningIsItself() {
        GoStopView opening = HELD.viewFor(2).duringOpening();

        assertThat(opening.duringOpening()).isEqualTo(opening);
    }

    @Test
    void gwangpalgiHasItOnceThreeAreIn() {
        GwangpalgiRound asking = GwangpalgiMatch.of(GwangpalgiRules.forPlayers(4))
                .deal(1L)
                .round()
                .orElseThrow();
        GwangpalgiView view = Tables.play(asking, "join", "join").viewFor(0).duringOpening();

        assertThatIllegalStateException().isThrownBy(asking.viewFor(0)::duringOpening);
        assertThat(view.seatToMove()).isEqualTo(Round.NO_SEAT);
        assertThat(view.legalMoves()).isEmpty();
        assertThat(Json.readView(Json.of(view))).isEqualTo(view);
    }
}
