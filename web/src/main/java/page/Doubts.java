package page;

import io.github.hwatu.card.Warning;

/** Errors and warnings, each with its line, or with 0 where it has none. */
final class Doubts {
    private Doubts() {}

    static Fields at(long line, String message) {
        return new Fields().put("line", line).put("message", message);
    }

    static Fields of(Warning warning, Speech voice) {
        return at(warning.line(), voice.say(warning.koreanMessage(), warning.message()));
    }
}
