package io.github.hwatu.internal;

/**
 * A kind of bad input: a code that never changes, and its sentence in each language. Each package keeps a table of its
 * own faults, and the sentences take arguments as {@link Phrase#with} says.
 */
public final class Fault {
    private final String code;
    private final Phrase sentences;

    public Fault(String code, String english, String korean) {
        this.code = code;
        this.sentences = new Phrase(english, korean);
    }

    /** The message for one case of this fault, with the words that its sentences leave open. */
    public FaultMessage of(Object... arguments) {
        return new FaultMessage(code, sentences.with(arguments));
    }

    public String code() {
        return code;
    }

    public Phrase sentences() {
        return sentences;
    }
}
