package io.github.hwatu.jackson;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.Warning;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.BoardSeat;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopPosition;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongPosition;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.ppong.PpongSetup;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.SeatTransfer;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.ReceiptLine;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.Tag;
import io.github.hwatu.text.games.JsonParts;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one list of the library's types, with the form of each. */
final class Forms {
    private static final String STORE_AS_TEXT = "To store it, keep the text of Records.write(…).";
    private static final String IS_A_PART = "can't be read by itself. Read the whole value that it is a part of.";

    private static final List<Form> WRITTEN_AND_READ = List.of(
            Form.of(CardSet.class, cards -> JsonParts.ofCards(cards.toList()), JsonParts::readCardSet),
            Form.of(Win.class, Json::of, Json::readWin),
            Form.of(Bill.class, Json::of, Json::readBill),
            Form.of(Settlement.class, Json::of, Json::readSettlement),
            Form.of(Rules.class, Json::ofRules, Json::readRules),
            Form.of(View.class, Json::of, Json::readView),
            Form.of(Message.class, Message::toJson, Message::fromJson),
            Form.of(Score.class, Json::of, JsonParts::readScore),
            Form.of(Stakes.class, JsonParts::of, JsonParts::readStakes),
            Form.of(PileCounts.class, JsonParts::of, JsonParts::readCounts),
            Form.of(Mission.class, JsonParts::of, JsonParts::readMission),
            Form.of(Warning.class, JsonParts::of, JsonParts::readWarning),
            Form.of(OwnSet.class, set -> Json.quote(set.toString()), json -> JsonParts.readText(json, OwnSet::parse)),
            Form.of(
                    Commitment.class,
                    commitment -> Json.quote(commitment.toString()),
                    json -> JsonParts.readText(json, Commitment::parse)));

    private static final List<Form> ONLY_WRITTEN = List.of(
            Form.onlyWritten(Event.class, Json::of, needsRules("readEvent")),
            Form.onlyWritten(Move.class, Json::of, needsRules("readMove")),
            Form.onlyWritten(Violation.class, Json::of, needsRules("readViolation")),
            Form.onlyWritten(Result.class, Json::of, needsRules("readResult")),
            Form.onlyWritten(
                    RoundRecord.class,
                    Json::of,
                    "can't be read from JSON, which is only its summary. " + STORE_AS_TEXT),
            Form.onlyWritten(
                    Sheet.class, Json::of, "can't be read from JSON. Keep its text, and read that with Sheets."),
            Form.onlyWritten(Board.class, Json::of, "can't be read from JSON. Read a view, and call Board.of."),
            Form.onlyWritten(
                    Cue.class, JsonParts::of, "can't be read from JSON. Read two views, and call Cue.between."),
            Form.onlyWritten(PpongScore.class, Json::of, IS_A_PART),
            Form.onlyWritten(Payment.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(Factor.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(ScoreLine.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(
                    ReceiptLine.class,
                    line -> JsonParts.ofReceiptLine(
                            line.kind(), line.id(), line.label(), line.figure(), line.note(), line.cards()),
                    "can't be read from JSON. Read its bill, and call Wording.receiptLines."),
            Form.onlyWritten(SeatTransfer.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(BoardSeat.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(PpeokStack.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(Shodang.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(SheetRow.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(Transfer.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(SeatMove.class, JsonParts::of, IS_A_PART),
            Form.onlyWritten(Tag.class, tag -> JsonParts.ofTag(tag.key(), tag.text()), IS_A_PART));

    private static final List<Form> SECRET = List.of(
            secret(Round.class, "Send each seat its viewFor(seat) and eventsFor(seat). " + STORE_AS_TEXT),
            secret(Match.class, "Send its totals(), and each seat the viewFor(seat) of its round. " + STORE_AS_TEXT),
            secret(GoStopPosition.class, "Send each seat the viewFor(seat) of a round from it. " + STORE_AS_TEXT),
            secret(PpongPosition.class, "Send each seat the viewFor(seat) of a round from it. " + STORE_AS_TEXT),
            secret(GoStopSetup.class, "To store it, keep the text of Records.write(setup.toPosition())."),
            secret(PpongSetup.class, "To store it, keep the text of Records.write(setup.toPosition())."),
            secret(Room.class, "Send each occupant their messagesOf(id, …). To store it, keep its journal()."),
            secret(Deck.class, "Send its size(). Where you do mean to write its order, write its toList()."),
            secret(Salt.class, "Send the Commitment. To store it, keep its toHex()."),
            secret(FairDeal.class, "Send the Commitment. To store it, keep Records.write of the round's record."));

    /** The schema has shapes for these, which by themselves would leave out what matters most. */
    private static final List<Form> NOT_ALONE = List.of(
            Form.refused(
                    Setting.class, "has no JSON without its table. Json.of(rules) writes each setting with its value."),
            Form.refused(
                    HouseTerms.class, "has no JSON without its settlement. Write its stakes() and its other parts."));

    /** Without this, Jackson would write whichever accessors happen to look like those of a bean. */
    private static final Form NONE =
            Form.refused(Object.class, "has no JSON. Copy what you need of it into a class of your own.");

    private static final List<Form> ALL = Stream.of(WRITTEN_AND_READ, ONLY_WRITTEN, SECRET, NOT_ALONE)
            .flatMap(List::stream)
            .toList();

    /** The packages are named, since a program's own classes may lie under the same root. */
    private static final Pattern OUR_PACKAGES =
            Pattern.compile(Pattern.quote(Card.class.getPackageName().replaceFirst("card$", ""))
                    + "(card|game|gostop|ppong|table|text|bot|room)(\\..+)?");

    private Forms() {}

    /** The form of a type of the library's. Its exceptions are left to Jackson, as is every type that is not ours. */
    static Optional<Form> of(Class<?> type) {
        if (!OUR_PACKAGES.matcher(type.getPackageName()).matches()
                || type.isArray()
                || Throwable.class.isAssignableFrom(type)) {
            return Optional.empty();
        }
        if (Enum.class.isAssignableFrom(type)) {
            return Optional.of(Form.of(
                    Enum.class, constant -> Json.quote(keyOf(constant)), json -> JsonParts.readWord(type, json)));
        }
        return Optional.of(ALL.stream()
                .filter(form -> form.type().isAssignableFrom(type))
                .findFirst()
                .orElse(NONE));
    }

    /** Cards and the other enums are written as words, and so can be the keys of a map. */
    static boolean isKey(Class<?> type) {
        return Enum.class.isAssignableFrom(type) && of(type).isPresent();
    }

    static String keyOf(Object constant) {
        return JsonParts.wordOf((Enum<?>) constant);
    }

    static Object readKey(String key, Class<?> type) {
        return JsonParts.readWord(type, Json.quote(key));
    }

    private static String needsRules(String reader) {
        return "can't be read without its table's rules. Take it as a JsonNode, and call Json." + reader
                + "(rules, node.toString()).";
    }

    private static Form secret(Class<?> type, String instead) {
        return Form.refused(type, "holds secrets, and has no JSON. " + instead);
    }
}
