package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Move;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.testing.Tables;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the library prints in Korean, and what players type, reads back. */
class KoreanNamesTest {
    @ParameterizedTest
    @EnumSource(Card.class)
    void aCardsNameReadsBack(Card card) {
        CardSet named =
                CardSet.of(Card.values()).filter(other -> other.koreanName().equals(card.koreanName()));

        assertThat(CardSet.parse(card.koreanName())).containsExactly(named.first());
        assertThat(CardSet.parse((card.koreanName() + " ").repeat(named.size())))
                .isEqualTo(named);
        if (named.size() == 1) {
            assertThat(Card.parse(card.koreanName())).isEqualTo(card);
        } else {
            assertUnreadable(() -> Card.parse(card.koreanName()), 0, "ambiguous");
        }
        if (!card.isJoker()) {
            assertThat(PpongHand.parse("3 " + card.koreanName())).isEqualTo(PpongHand.ofMonths(3, card.month()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1월 광, 1G",
        "똥 쌍피, 11S",
        "8 열끗, 8Y",
        "2고도리, 2Y",
        "4월 고도리, 4Y",
        "공산 고도리, 8Y",
        "쓰리피, J3",
        "8Y 고도리, 8Y",
        "9월 국진, 9Y",
        "조커 1 광, 1G J1",
        "조커 2 3 광, 3G J2",
        "J1 조커, J1 J2"
    })
    void soDoTheNamesThatPlayersUse(String typed, String codes) {
        assertThat(CardSet.parse(typed)).hasToString(codes);
    }

    @Test
    void aKindAfterACodeIsPassedOverOnlyIfItIsThatCards() {
        assertUnreadable(() -> CardSet.parse("8G 고도리"), 0, "고도리");
    }

    @Test
    void aKindThatAMonthLacksIsNamed() {
        assertUnreadable(() -> Card.parse("5월 고도리"), 0, "May has no 고도리");
        assertUnreadable(() -> Card.parse("2 광"), 0, "February has no gwang");
    }

    @Test
    void everyMoveReadsInKorean() {
        for (GoStopMove move : Tables.goStopMoves()) {
            assertThat(GoStopMove.parse(inKorean(move))).isEqualTo(move);
        }
        for (PpongMove move : Tables.ppongMoves()) {
            assertThat(PpongMove.parse(inKorean(move).replace("bagaji", "바가지"))).isEqualTo(move);
        }
        assertThat(Stream.of("고", "스톱", "내기 똥광", "내기 송학 광 송학 홍단", "조커 2", "조커 조커 2", "폭탄 비")
                        .map(GoStopMove::parse))
                .hasToString("[go, stop, play 11G, play 1G 1T, joker J2, joker J2, bomb 12]");
        assertThat(PpongMove.parse("버리기 공산 광 바가지")).hasToString("discard 8G bagaji");
    }

    private static String inKorean(Move move) {
        return move.toString().replaceFirst(move.kind().id(), Wording.korean().name(move.kind()));
    }

    @Test
    void countsReadAsOnASheet() {
        assertThat(PileCounts.parse("오광, 피 11장."))
                .isEqualTo(PileCounts.empty().withGwang(5).withPi(11));
        assertThat(PileCounts.parse("비삼광고도리홍단(피10개)")).isEqualTo(PileCounts.parse("광3 비광 고도리 홍단 피10"));
        assertThat(PileCounts.parse("피5광3")).isEqualTo(PileCounts.parse("피5 광3"));
        assertThat(PileCounts.parse("4광 피 5")).isEqualTo(PileCounts.parse("광4 피5"));
    }

    @Test
    void aSuggestionIsMadeOnlyWhenItIsNear() {
        assertThatThrownBy(() -> GoStopMove.parse("resign"))
                .hasMessageNotContaining("did you mean")
                .hasMessageContaining("its moves are chongtong, playon");
        assertThatThrownBy(() -> MATGO.with("colour", "red")).hasMessage("\"colour\" is no rule of this game");
        assertThatThrownBy(() -> Sheets.read("사람 엄마 아빠\n삼촌 7점")).hasMessage("line 2: \"삼촌\" is no player");
        assertUnreadable(() -> GoStopMove.parse("스돕"), 0, "did you mean 스톱?");
    }
}
