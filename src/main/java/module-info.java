/**
 * The rules of two games that are played with hwatu (화투), the Korean flower cards. One is Go-Stop (고스톱), with its
 * two-player form matgo (맞고), and the other is ppong (뽕).
 *
 * <p>Most programs need only the few types below. They all start from a
 * {@link io.github.hwatu.gostop.rules.GoStopRules}, which holds the rules of a table. Every value is immutable and safe
 * to share between threads. No argument may be null, and no method returns null.
 *
 * <h2>Add it to a game</h2>
 *
 * <ul>
 *   <li>{@link io.github.hwatu.gostop.play.GoStopRound} is one deal, with the moves that have been made so far.
 *   <li>{@link io.github.hwatu.gostop.play.GoStopView} is the table as one player sees it.
 *   <li>{@link io.github.hwatu.gostop.play.GoStopMove} is something that a player may do.
 *   <li>{@link io.github.hwatu.gostop.play.GoStopEvent} is one thing that a move did.
 *   <li>{@link io.github.hwatu.table.Settlement} has the coins that change hands when the round is over.
 * </ul>
 *
 * <h2>Compute a bill</h2>
 *
 * <ul>
 *   <li>{@link io.github.hwatu.gostop.score.Win} describes the end of a round that was played anywhere.
 *   <li>{@link io.github.hwatu.gostop.score.ScoreCalculator} turns a win into a bill.
 *   <li>{@link io.github.hwatu.gostop.score.Bill} says what each loser pays, line by line.
 *   <li>{@link io.github.hwatu.gostop.score.Stakes} says how many coins a point is worth.
 * </ul>
 *
 * <h2>Validate moves on your server</h2>
 *
 * <ul>
 *   <li>{@link io.github.hwatu.gostop.play.GoStopRound} is the referee. It knows every card, so it stays on the server.
 *   <li>{@link io.github.hwatu.card.HwatuException} is a refusal, with a code and a sentence for the client.
 *   <li>{@link io.github.hwatu.text.Json} writes each player's view for that player's client.
 *   <li>{@link io.github.hwatu.text.Records} writes a round as text for your database, and reads it back.
 * </ul>
 *
 * <h2>The rest</h2>
 *
 * <p>{@link io.github.hwatu.ppong.PpongRound} is a round of ppong. {@link io.github.hwatu.text.Wording} puts events and
 * bills into Korean or English, and {@link io.github.hwatu.bot.GoStopBots} has the computer players. A
 * {@link io.github.hwatu.room.Room} runs a whole online table, with its clock and its purses.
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
