package io.github.hwatu.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * The JDK's SHA-256, over text. TeaVM has none, and gets a substitute for this class from the package {@code teavm}.
 */
public final class Sha256 {
    private final MessageDigest digest;

    public Sha256() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Adds text, as UTF-8. */
    public Sha256 add(String text) {
        digest.update(text.getBytes(UTF_8));
        return this;
    }

    /** The hash of all that was added. Nothing may be added after it. */
    public byte[] finish() {
        return digest.digest();
    }

    /** The hash in small hex digits. */
    public String finishInHex() {
        return Text.hex(finish());
    }
}
