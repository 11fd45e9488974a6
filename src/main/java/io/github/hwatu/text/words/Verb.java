package io.github.hwatu.text.words;

/** An English verb in the present tense. */
public final class Verb {
    public static final Verb BE = new Verb("are", "is");
    public static final Verb HAVE = new Verb("have", "has");
    public static final Verb PUSH = new Verb("push", "pushes");
    public static final Verb MAY = new Verb("may", "may");
    public static final Verb MUST = new Verb("must", "must");

    final String secondPerson;
    final String thirdPerson;

    private Verb(String secondPerson, String thirdPerson) {
        this.secondPerson = secondPerson;
        this.thirdPerson = thirdPerson;
    }

    /** A regular verb, which takes an s in the third person. */
    public static Verb to(String infinitive) {
        return new Verb(infinitive, infinitive + "s");
    }
}
