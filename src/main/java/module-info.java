/**
 * The rules of the Korean 화투 games 맞고, 고스톱 and 뽕.
 *
 * <p>Start with {@link io.github.hwatu.gostop.score.ScoreCalculator} for a bill, and with
 * {@link io.github.hwatu.gostop.play.GoStopRound} or {@link io.github.hwatu.ppong.PpongRound} for a round. A server
 * starts with {@link io.github.hwatu.room.Room}. Values are immutable and safe to share between threads. No argument
 * may be null, and no method returns null.
 */
@SuppressWarnings("module") // The Jackson module is built after this one, so the compiler can't find it.
module io.github.hwatu {
    // Not transitive, or every module that uses this one would need the annotations in order to compile.
    requires static org.jspecify;

    exports io.github.hwatu.card;
    exports io.github.hwatu.game;
    exports io.github.hwatu.gostop.rules;
    exports io.github.hwatu.gostop.score;
    exports io.github.hwatu.gostop.play;
    exports io.github.hwatu.ppong;
    exports io.github.hwatu.table;
    exports io.github.hwatu.text;
    exports io.github.hwatu.bot;
    exports io.github.hwatu.room;

    // The Jackson module writes the parts of a value through JsonParts.
    exports io.github.hwatu.text.games to
            io.github.hwatu.jackson;
}
