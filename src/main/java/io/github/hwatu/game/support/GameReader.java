package io.github.hwatu.game.support;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;

/**
 * Makes one game's values again from the parts that were sent. It reads the parts that a value is made of, and refuses
 * what can't be true. It leaves to its caller the parts that follow from those, such as the points of a pile.
 */
public interface GameReader<R extends Rules> {
    View<?> view(R rules, Node view);

    Event event(R rules, Node event);

    /** Whether an event of this game names hidden cards, and was neither cut for a viewer nor made by this reader. */
    boolean isForTheHost(Event event);

    Result result(R rules, Node result);
}
