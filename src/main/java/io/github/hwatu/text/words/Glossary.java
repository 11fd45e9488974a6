package io.github.hwatu.text.words;

import io.github.hwatu.game.Kind;
import java.util.Map;

/** The Korean for a game's terms, by their ids. Constants of different enums that share an id share a word. */
public final class Glossary {

    private final Map<String, String> korean;

    public Glossary(Map<String, String> korean) {
        this.korean = korean;
    }

    public boolean has(Kind kind) {
        return korean.containsKey(kind.id());
    }

    /** The term in the voice's language. English uses the romanized id, and so does a kind that has no Korean. */
    public String name(Kind kind, Voice voice) {
        String id = kind.id();
        return voice.korean() ? korean.getOrDefault(id, id) : id.replace('-', ' ');
    }
}
