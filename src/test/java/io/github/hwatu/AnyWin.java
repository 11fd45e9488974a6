package io.github.hwatu;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Any win that the API can make, whether or not a table could bill it. */
public final class AnyWin {
    private static final List<String> NAMES = List.of("event", "설날 ×2", " \"<\\ ", "🎴");
    private static final List<String> SETS = List.of("bidori 4 2Y 4Y 11G", "팔싸리 x2 4Y 4T 7Y 7T", "bidori 5 2Y 4Y");

    private final Random random;

    private AnyWin(Random random) {
        this.random = random;
    }

    public static Win of(Random random) {
        AnyWin any = new AnyWin(random);
        Win win = any.plain();
        for (int calls = random.nextInt(12); calls > 0; calls--) {
            win = any.oneOf(any.changesFor(win.kind())).apply(win);
        }
        return win;
    }

    private Win plain() {
        int losers = random.nextInt(4);
        return switch (oneOf(List.of(WinKind.values()))) {
            case PILES ->
                Win.of(pile(), Stream.generate(this::pile).limit(losers).toList());
            case COUNTS ->
                Win.ofCounts(
                        counts(), Stream.generate(this::counts).limit(losers).toArray(PileCounts[]::new));
            case POINTS -> Win.ofPoints(random.nextInt(1_000));
            case CHONGTONG -> Win.ofChongtong();
            case SAMPPEOK -> Win.ofSamppeok();
            case HEODANG -> Win.ofHeodang();
        };
    }

    private List<UnaryOperator<Win>> changesFor(WinKind kind) {
        int loser = random.nextInt(2);
        int count = oneOf(List.of(0, 1, 2, 3, Integer.MAX_VALUE));
        int times = Math.max(1, count);
        GukjinPlacement placement = oneOf(List.of(GukjinPlacement.values()));
        List<UnaryOperator<Win>> changes = new ArrayList<>(List.of(
                win -> win.withGoes(count),
                win -> win.withShakes(count),
                win -> win.withBombs(count),
                win -> win.withNagari(count),
                win -> win.withPushes(count),
                win -> win.withGobak(count),
                Win::withYeokgo,
                win -> win.withShodang(loser),
                win -> win.withMissionFactor(1 + random.nextInt(16)),
                win -> win.withFactor(oneOf(NAMES), times),
                win -> win.withLoserFactor(loser, oneOf(NAMES), times),
                win -> win.withGukjin(placement),
                win -> win.withLoserGukjin(loser, placement)));
        if (kind == WinKind.COUNTS || kind == WinKind.POINTS) {
            changes.add(win -> win.withSet(OwnSet.parse(oneOf(SETS))));
        } else {
            changes.add(win -> win.withMission(Mission.draw(random.nextLong())));
            changes.add(win -> win.withMission(Mission.parse("all 4 2Y 4Y 8Y")));
        }
        if (kind == WinKind.POINTS) {
            changes.addAll(List.of(
                    win -> win.withPibak(loser),
                    win -> win.withGwangbak(loser),
                    win -> win.withTtibak(loser),
                    win -> win.withMeongbak(loser),
                    Win::withMeongtta));
        }
        return changes;
    }

    private CardSet pile() {
        int share = random.nextInt(4);
        return CardSet.of(Card.values()).filter(card -> random.nextInt(4) < share);
    }

    private PileCounts counts() {
        PileCounts counts = PileCounts.of(pile());
        return random.nextBoolean()
                ? counts
                : counts.withSet(oneOf(List.of(ScoringSet.values()))).withTti(random.nextInt(3));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
