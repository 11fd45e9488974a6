package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.text.Salt;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Ids and tokens. A token is 128 random bits, so a plain hash is enough to keep it from whoever reads the database. */
final class Secrets {
    static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String id() {
        return token().substring(0, 16);
    }

    static String token() {
        return Salt.random(RANDOM).toHex().substring(0, 32);
    }

    static String hash(String token) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
