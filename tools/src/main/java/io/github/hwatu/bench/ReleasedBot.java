package io.github.hwatu.bench;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.Review;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** A bot of release 1.1.0, in that release's own jar. It is sent each view as JSON, as a client would be. */
final class ReleasedBot {
    private static final Path JAR = Path.of("src/test/resources/released/hwatu-rules-1.1.0.jar");

    private final Object bot;
    private final Method readView;
    private final Method choose;
    private final Method readRound;
    private final Method review;

    /** @param level from 1 to 5, as in {@link GoStopBots#level} */
    ReleasedBot(int level, long seed) {
        try {
            ClassLoader jar = new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            bot = jar.loadClass(GoStopBots.class.getName())
                    .getMethod("level", int.class, long.class)
                    .invoke(null, level, seed);
            readView = jar.loadClass(Json.class.getName()).getMethod("readView", String.class);
            readRound = jar.loadClass(Records.class.getName()).getMethod("readGoStop", String.class);
            review = jar.loadClass(Review.class.getName())
                    .getMethod("of", jar.loadClass(GoStopRound.class.getName()), int.class);
            choose = jar.loadClass(GoStopBot.class.getName())
                    .getMethod("choose", jar.loadClass(GoStopView.class.getName()));
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException(JAR + " can't be loaded", failure);
        }
    }

    /** Only the choice is timed, and not the JSON. */
    Entrant.Choice choose(GoStopView view) {
        try {
            Object itsView = readView.invoke(null, Json.of(view));
            long start = System.nanoTime();
            Object move = choose.invoke(bot, itsView);
            return new Entrant.Choice(GoStopMove.parse(move.toString()), (System.nanoTime() - start) / 1e6);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("the released bot can't answer " + view, failure);
        }
    }

    /** The time that its release's coach takes over a round. */
    double millisOfAReview(GoStopRound round, int seat) {
        try {
            Object itsRound = readRound.invoke(
                    null, Records.write(round).replace("hwatu 3", "hwatu 2").replace("end\n", ""));
            long start = System.nanoTime();
            review.invoke(null, itsRound, seat);
            return (System.nanoTime() - start) / 1e6;
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("the released coach can't review " + round, failure);
        }
    }
}
