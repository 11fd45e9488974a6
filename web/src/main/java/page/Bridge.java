package page;

import io.github.hwatu.card.HwatuException;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The page's one door to the library. Each call has all that it needs, so any worker can answer it. The shapes of the
 * answers are in {@code types.d.ts}, and are no part of the library's promises.
 */
public final class Bridge {
    private Bridge() {}

    /** Hears what share of a long call is done. */
    @JSFunctor
    public interface Progress extends JSObject {
        void tell(double done);
    }

    /**
     * Takes a call's name and then its keys and values in turn. Returns JSON with a {@code value} or an {@code error}.
     */
    @JSExport
    public static String call(String[] words, Progress progress) {
        Request request = new Request(words);
        try {
            return new Fields()
                    .put("value", answer(words[0], request, progress))
                    .toString();
        } catch (HwatuException refused) {
            String reason = request.voice().say(refused.koreanReason(), refused.reason());
            return new Fields().put("error", Doubts.at(refused.line(), reason)).toString();
        }
    }

    private static Fields answer(String name, Request request, Progress progress) {
        return switch (name) {
            case "deck" -> Catalogue.deck(request.voice());
            case "settings" -> Catalogue.settings(request.rules(), request.voice());
            case "score" -> Lessons.score(request);
            case "hand" -> Lessons.hand(request);
            case "capture" -> Lessons.capture(request);
            case "amount" -> Forms.amount(request);
            case "set-name" -> Forms.setName(request);
            case "ppong-scores" -> Forms.ppongScores(request.voice());
            case "piles" -> Counting.piles(request);
            case "count" -> Counting.bill(request);
            case "start" -> Playing.start(request);
            case "resume" -> new Playing(request).resume();
            case "deal" -> new Playing(request).deal();
            case "move" -> new Playing(request).move();
            case "opponent" -> new Playing(request).opponent();
            case "undo" -> new Playing(request).undo();
            case "hint" -> new Playing(request).hint();
            case "open" -> new Replaying(request).open();
            case "step" -> new Replaying(request).step();
            case "review" -> new Replaying(request).review(progress::tell);
            case "settle" -> Settling.sheet(request);
            default -> throw new IllegalArgumentException("no such call: " + name);
        };
    }
}
