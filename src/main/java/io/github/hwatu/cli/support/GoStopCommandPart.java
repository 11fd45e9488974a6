package io.github.hwatu.cli.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Suit;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** 맞고, 고스톱 and 광팔기 in the commands that take any game. */
public final class GoStopCommandPart implements CommandPart {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof GoStopRules || rules instanceof GwangpalgiRules;
    }

    @Override
    public Map<String, IntFunction<Rules>> presets() {
        return Map.of("--online", players -> GoStopRules.matgoOnline(), "--room", players -> GoStopRules.matgoRoom());
    }

    @Override
    public String inFull(Move move, CardFaces faces) {
        GoStopMove own = (GoStopMove) move;
        return name(own, faces)
                + own.floorCard()
                        .map(card -> " " + takes(CardSet.of(card), faces))
                        .orElse("");
    }

    @Override
    public void listCards(View<?> view, Terminal terminal, BiConsumer<String, Iterable<Card>> row) {
        if (view instanceof GoStopView play) {
            row.accept(terminal.say("손패", "Hand"), play.hand());
            row.accept(terminal.say("바닥", "Floor"), play.floor());
        } else if (view instanceof GwangpalgiView table && table.play().isPresent()) {
            listCards(table.play().get(), terminal, row);
        } else {
            row.accept(terminal.say("손패", "Hand"), ((GwangpalgiView) view).hand());
        }
    }

    public static String takes(CardSet cards, CardFaces faces) {
        return cards.isEmpty() ? "" : "→ " + cards.stream().map(faces::of).collect(Collectors.joining(", "));
    }

    public static String name(GoStopMove move, CardFaces faces) {
        Terminal terminal = faces.terminal;
        String month = faces.style == CardFaces.Style.CODES || move.month() == 0
                ? String.valueOf(move.month())
                : terminal.say(
                        Suit.of(move.month()).koreanName(),
                        Suit.of(move.month()).englishName());
        return terminal.wording().name(move.kind())
                + move.placement()
                        .map(placement -> " " + terminal.wording().name(placement))
                        .orElse("")
                + move.card()
                        .map(card -> " " + faces.of(card))
                        .orElse(move.kind() == GoStopMoveKind.BOMB ? " " + month : "");
    }
}
