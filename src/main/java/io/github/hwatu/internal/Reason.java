package io.github.hwatu.internal;

/** One mistake: the code of its {@link Fault}, and the finished sentences. */
public final class Reason {
    private final String code;
    private final Phrase sentences;

    public Reason(String code, Phrase sentences) {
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
