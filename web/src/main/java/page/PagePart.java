package page;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.table.Sheet;
import java.util.List;
import java.util.Optional;

/** What the page knows of one game. */
interface PagePart {
    /** The one list of the parts. */
    static List<PagePart> all() {
        return List.of(new GoStopPagePart(), new PpongPagePart());
    }

    static PagePart of(Rules rules) {
        return all().stream().filter(part -> part.isFor(rules)).findFirst().get();
    }

    boolean isFor(Rules rules);

    /** The rules of the request's preset, if it is one of this game's. */
    Optional<Rules> preset(Request request);

    /** A bot of this level, from 1 to 5, in every seat. */
    Lineup lineup(int level, long seed, int players, int effort, Caps caps);

    /** Adds the cards and the seats to a scene. It is made from a view alone, so it has no hidden card. */
    Fields scene(Fields scene, View<?> view, Speech voice);

    /** An event's kind, what it moves, and what is called out. */
    Fields beat(Event event, Round<?> after, Speech voice);

    /** The kind that the page knows an event by. */
    Kind kindOf(Event event);

    /** The beats for what the last move has brought about, as a seat sees it. */
    default List<Fields> cueBeats(Round<?> round, int viewer, Speech voice) {
        return List.of();
    }

    /** The texts of those beats. */
    default List<String> cueTexts(Round<?> round, int viewer, Speech voice) {
        return List.of();
    }

    /** Adds a move's label, the cards of the hand that make it, and the floor cards that it takes. */
    Fields choice(Fields choice, Move move, View<?> view, Speech voice);

    /** The best moves first, each with a note. */
    List<Fields> advice(View<?> view, int effort, Caps caps, Speech voice);

    /** How a better move changes the chance of winning, in a game that can tell. */
    default String odds(ReviewedChoice<?> choice, int effort, Speech voice) {
        return "";
    }

    /** Adds how a finished round came out. */
    Fields outcome(Fields outcome, Round<?> round, Speech voice);

    /** The round's number, with the length of the match where it has one. */
    String roundNumber(Match<?> match);

    /** Adds the totals of the match, and what the person needs to choose among these moves. */
    Fields standing(Fields frame, Match<?> match, List<? extends Move> moves, Speech voice);

    /** The match with its last round as it was after so many moves. */
    Match<?> rewound(Match<?> match, int moveCount);

    /** Adds the rows and totals of a score sheet, if it is one of this game's. */
    Optional<Fields> sheet(Fields table, Sheet sheet, Speech voice);
}
