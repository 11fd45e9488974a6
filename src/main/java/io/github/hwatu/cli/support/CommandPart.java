package io.github.hwatu.cli.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/** One game's presets, and how a review shows its moves and its cards. */
interface CommandPart {
    /** The one list of the parts. */
    List<CommandPart> ALL = List.of(new GoStopCommandPart(), new PpongCommandPart());

    static CommandPart of(Rules rules) {
        return ALL.stream().filter(part -> part.isFor(rules)).findFirst().get();
    }

    boolean isFor(Rules rules);

    /** The rules of each preset, by its flag, for a number of players. */
    Map<String, IntFunction<Rules>> presets();

    /** A move in words, with every detail that tells it from the other legal moves. */
    String inFull(Move move, CardFaces faces);

    /** The cards that a choice was made from, under their labels. */
    void listCards(View<?> view, Terminal terminal, BiConsumer<String, Iterable<Card>> row);
}
