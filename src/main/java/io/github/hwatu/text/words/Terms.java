package io.github.hwatu.text.words;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.support.KoreanTerms;
import java.util.Map;

/** The Korean for a game's terms, by their ids. Constants of different enums that share an id share a word. */
public final class Terms {
    public static final Terms GO_STOP = new Terms(KoreanTerms.GO_STOP);
    public static final Terms PPONG = new Terms(KoreanTerms.PPONG);

    private final Map<String, String> korean;

    public Terms(Map<String, String> korean) {
        this.korean = korean;
    }

    public boolean has(Kind kind) {
        return korean.containsKey(kind.id());
    }

    /** The term in the voice's language. English uses the romanized id, and so does a kind that has no Korean. */
    public String name(Kind kind, Voice voice) {
        return voice.say(korean.getOrDefault(kind.id(), kind.id()), kind.id().replace('-', ' '));
    }
}
