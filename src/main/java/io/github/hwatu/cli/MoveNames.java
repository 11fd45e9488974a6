package io.github.hwatu.cli;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Suit;
import io.github.hwatu.game.Move;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.ppong.PpongMove;
import java.util.stream.Collectors;

/** Moves as the terminal names them. */
final class MoveNames {
    private final CardFaces faces;
    private final Terminal terminal;

    MoveNames(CardFaces faces) {
        this.faces = faces;
        this.terminal = faces.terminal;
    }

    /** A move with all that tells it from another. */
    String inFull(Move move) {
        if (move instanceof GoStopMove goStop) {
            return name(goStop)
                    + goStop.floorCard()
                            .map(card -> " " + takes(CardSet.of(card)))
                            .orElse("");
        }
        PpongMove ppong = (PpongMove) move;
        return terminal.wording().name(ppong.kind())
                + ppong.card().map(card -> " " + faces.of(card)).orElse("")
                + (ppong.declaresBagaji() ? terminal.say(", 바가지 선언", ", and declare bagaji") : "");
    }

    String takes(CardSet cards) {
        return cards.isEmpty() ? "" : "→ " + cards.stream().map(faces::of).collect(Collectors.joining(", "));
    }

    String name(GoStopMove move) {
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
