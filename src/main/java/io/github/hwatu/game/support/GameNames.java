package io.github.hwatu.game.support;

import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Phrase;
import java.util.Map;

/** The name of each game in both languages. */
public final class GameNames {
    private static final Map<String, String> KOREAN =
            Map.of("matgo", "맞고", "gostop", "고스톱", "gwangpalgi", "광팔기", "ppong", "뽕");

    private GameNames() {}

    /** The game as a record names it, and in Korean; one that has no Korean name keeps its own. */
    public static Phrase of(String game) {
        return new Phrase(game, KOREAN.getOrDefault(game, game));
    }

    public static Phrase of(Rules rules) {
        return of(rules.game());
    }
}
