package io.github.hwatu.bot.network;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The networks that the library ships. Each is read when it is first used. */
public final class Weights {
    /** The path is absolute, so that it holds in an app whose classes have been renamed. */
    private static final String FOLDER = "/io/github/hwatu/bot/network/";

    private Weights() {}

    public static Network forPlayers(int players) {
        return players == 2 ? Matgo.NETWORK : GoStop.NETWORK;
    }

    private static final class Matgo {
        static final Network NETWORK = read(FOLDER + "matgo.weights");
    }

    private static final class GoStop {
        static final Network NETWORK = read(FOLDER + "gostop.weights");
    }

    private static Network read(String path) {
        try (InputStream in = Weights.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException("the resource " + path + " was left out of the app");
            }
            return Network.read(new DataInputStream(new BufferedInputStream(in)));
        } catch (IOException failure) {
            throw new UncheckedIOException("the resource " + path + " can't be read", failure);
        }
    }
}
