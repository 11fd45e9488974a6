package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.View;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table of any game in one shape, for the page to draw. It is made from a view alone, so it has no hidden card. */
final class Scenes {
    private Scenes() {}

    static Fields of(View<?> view, Speech voice) {
        Fields scene = new Fields().put("viewer", view.viewer().getAsInt()).put("toMove", view.seatToMove());
        return PagePart.of(view.rules()).scene(scene, view, voice);
    }

    static List<Integer> seats(View<?> view) {
        return IntStream.range(0, view.rules().players()).boxed().collect(Collectors.toList());
    }

    static Fields seat(String name, Iterable<Card> known, int handSize, Iterable<Card> pile, List<Fields> badges) {
        return new Fields()
                .put("name", name)
                .cards("hand", known)
                .put("handSize", handSize)
                .cards("pile", pile)
                .objects("badges", badges);
    }

    static Fields badge(String text, boolean isAlarm) {
        return new Fields().put("text", text).put("isAlarm", isAlarm);
    }
}
