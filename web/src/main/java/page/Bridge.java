package page;

import io.github.hwatu.card.HwatuException;
import org.teavm.jso.JSExport;

/**
 * The page's one door to the library. Each call has all that it needs, so any worker can answer it. The shapes of the
 * answers are in {@code types.d.ts}, and are no part of the library's promises.
 */
public final class Bridge {
    private Bridge() {}

    /** Takes a call's name and then its keys and values in turn. Returns JSON with a {@code value} or an {@code error}. */
    @JSExport
    public static String call(String[] words) {
        Request request = new Request(words);
        try {
            return new Fields().put("value", answer(words[0], request)).toString();
        } catch (HwatuException refused) {
            String reason = request.voice().say(refused.koreanReason(), refused.reason());
            return new Fields().put("error", Doubts.at(refused.line(), reason)).toString();
        }
    }

    private static Fields answer(String name, Request request) {
        return switch (name) {
            case "deck" -> Catalogue.deck(request.voice());
            case "settings" -> Catalogue.settings(request);
            case "score" -> Lessons.score(request);
            case "hand" -> Lessons.hand(request);
            case "capture" -> Lessons.capture(request);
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
            case "review" -> new Replaying(request).review();
            case "settle" -> Settling.sheet(request);
            default -> throw new IllegalArgumentException("no such call: " + name);
        };
    }
}
