package io.github.hwatu.teavm;

import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/**
 * Gives TeaVM a substitute for each of our two classes that call what it lacks. An app's own calls to the JDK are left
 * alone.
 */
public final class SubstitutesPolicy implements SubstitutionPolicy {
    private static final String INTERNAL = "io.github.hwatu.internal";

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(name -> name.equals(INTERNAL + ".Sha256") || name.equals(INTERNAL + ".Composition"))
                .replacePackage(INTERNAL, "io.github.hwatu.teavm")
                .simpleNameSuffix("Substitute");
    }
}
