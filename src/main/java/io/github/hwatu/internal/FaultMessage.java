package io.github.hwatu.internal;

/** What is said of one case of a {@link Fault}: its code, and the finished sentences. */
public final class FaultMessage {
    private final String code;
    private final Phrase sentences;

    public FaultMessage(String code, Phrase sentences) {
        this.code = code;
        this.sentences = sentences;
    }

    public String code() {
        return code;
    }

    public String english() {
        return sentences.english();
    }

    public String korean() {
        return sentences.korean();
    }
}
