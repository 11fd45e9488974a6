package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.internal.Text;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/**
 * The random bits that keep a {@link Commitment} from giving the deal away. It is a secret until the round is over:
 * store it in the record, and use each one once. Immutable.
 */
public final class Salt {
    private static final int BYTES = 32;

    private final String hex;

    private Salt(String hex) {
        this.hex = hex;
    }

    /** Returns 256 fresh bits from the host's source. */
    public static Salt random(SecureRandom random) {
        byte[] bytes = new byte[BYTES];
        random.nextBytes(bytes);
        return new Salt(Text.hex(bytes));
    }

    /**
     * Reads a salt from its hex digits.
     *
     * @throws HwatuFormatException unless they make 128 to 512 bits, in whole bytes
     */
    public static Salt parse(String hex) {
        return new Salt(Hex.parse(RecordFaults.SALT_MISSHAPEN, hex, 16, 64));
    }

    /** Returns the bits as small hex digits, which {@link #parse} reads back. */
    public String toHex() {
        return hex;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Salt that && hex.equals(that.hex);
    }

    @Override
    public int hashCode() {
        return hex.hashCode();
    }

    /** Returns the size alone, since this text ends up in logs. */
    @Override
    public String toString() {
        return "Salt[" + 4 * hex.length() + " bits]";
    }
}
