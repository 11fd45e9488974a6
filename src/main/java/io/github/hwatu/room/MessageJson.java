package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.games.BillJson;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.games.GoStopJson;
import io.github.hwatu.text.games.PlayJson;
import io.github.hwatu.text.json.JsonWriter;
import java.util.Optional;
import java.util.OptionalLong;

/** The keys of a message. */
final class MessageJson {
    private MessageJson() {}

    /**
     * Most messages fit in so many characters: the table's own keys, the view, and as much again for the events and the
     * board.
     */
    static int usualLength(Rules rules) {
        return 1_024 + 2 * Formats.of(rules).lengthOfAView();
    }

    /** A view has the rules, so they stand by themselves only where there is none. */
    static void write(JsonWriter out, Message message) {
        out.put("number", message.number())
                .put("kind", message.kind().id())
                .put("viewer", message.viewer())
                .put("roundNumber", message.roundNumber())
                .put("time", message.time())
                .put("seat", message.seat())
                .put("move", message.move().map(Move::toString).orElse(null))
                .put("text", message.text().orElse(null))
                .objects("events", message.events(), PlayJson::event)
                .optional("view", message.view(), PlayJson::view)
                .optional(
                        "table",
                        message.view().isPresent() ? Optional.empty() : Optional.of(message.rules()),
                        PlayJson::rules)
                .strings("allowedMoves", Lists.map(message.allowedMoves(), Move::toString))
                .kind("pause", message.pause())
                .put(
                        "timeLeft",
                        message.timeLeft()
                                .map(left -> OptionalLong.of(left.toMillis()))
                                .orElse(OptionalLong.empty()))
                .numbers("away", message.away())
                .numbers("bots", message.bots())
                .put(
                        "commitment",
                        message.commitment().map(Commitment::toString).orElse(null))
                .optional("stakes", message.stakes(), BillJson::stakes)
                .numbers("purses", message.purses())
                .numbers("totals", message.totals())
                .numbers("places", message.places())
                .put("roundsLeft", message.roundsLeft())
                .optional("settlement", message.settlement(), BillJson::settlement)
                .put("record", message.record().map(Records::writeEmbedded).orElse(null))
                .optional("terms", message.terms(), BillJson::terms)
                .numbers("ids", message.ids())
                .strings("names", message.names())
                .numbers("leaving", message.leaving())
                .put("clockHeld", message.isClockHeld())
                .put("arranged", message.isArranged())
                .put("waitingForTexts", message.isWaitingForTexts())
                .objects("cues", message.cues(), GoStopJson::cue)
                .optional("board", message.board(), GoStopJson::board)
                .optional("ifStopped", message.ifStopped(), BillJson::settlement);
    }
}
