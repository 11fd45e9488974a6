package io.github.hwatu.cli.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongView;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/** 뽕 in the commands that take any game. */
public final class PpongCommandPart implements CommandPart {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof PpongRules;
    }

    @Override
    public Map<String, IntFunction<Rules>> presets() {
        return Map.of("--nairong", PpongRules::nairongPpong);
    }

    public static PpongRules rules(int players, Arguments arguments) {
        PpongRules rules = (PpongRules) RuleOptions.changed(PpongRules.forPlayers(players), arguments);
        return arguments.has("--decks") ? rules.withDecks(arguments.count("--decks")) : rules;
    }

    @Override
    public String inFull(Move move, CardFaces faces) {
        PpongMove own = (PpongMove) move;
        return faces.terminal.wording().name(own.kind())
                + own.card().map(card -> " " + faces.of(card)).orElse("")
                + (own.declaresBagaji() ? faces.terminal.say(", 바가지 선언", ", and declare bagaji") : "");
    }

    @Override
    public void listCards(View<?> view, Terminal terminal, BiConsumer<String, Iterable<Card>> row) {
        row.accept(terminal.say("손패", "Hand"), ((PpongView) view).hand());
    }
}
