package tour;

import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.Sheets;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Writes down all that the library says of one test vector, in both languages. A browser must write exactly what the
 * JVM does.
 */
public final class Report {
    private static final Salt SALT = Salt.parse("00112233445566778899aabbccddeeff");

    private final StringBuilder out = new StringBuilder();

    private Report() {}

    /** Takes a vector's kind and its text. */
    public static void main(String[] vector) {
        System.out.print(of(vector[0], vector[1]));
    }

    static String of(String kind, String text) {
        return kind.equals("tour") ? Tour.inAscii() : Tour.escaped(new Report().write(kind, text));
    }

    private String write(String kind, String text) {
        switch (kind) {
            case "round" -> round(Records.read(text));
            case "bill" -> bill(text.replace("none", "").split("\t", -1));
            case "sheet" -> sheet(text);
            default -> throw new IllegalArgumentException("no such kind of vector: " + kind);
        }
        return out.toString();
    }

    private void line(String text) {
        out.append(text).append('\n');
    }

    private void inBothLanguages(Function<Wording, String> words) {
        line(words.apply(Wording.korean()));
        line(words.apply(Wording.english()));
    }

    private void round(RoundRecord record) {
        Round<?> over = record.round();
        for (int moves = 0; moves <= over.moveCount(); moves++) {
            moment(over.at(moves));
        }
        Result result = over.result().get();
        line(Json.of(Json.readResult(over.rules(), Json.of(result))));
        line(Json.of(record) + Json.of(over.rules()));
        line(Records.writeSealed(record) + Commitment.of(over, SALT));
        record.settlement().ifPresent(settlement -> line(Json.of(Json.readSettlement(Json.of(settlement)))));
        inBothLanguages(wording -> wording.game(over.rules()) + wording.describe(result) + wording.receipt(record));
    }

    /** The views and the events are read back too, as a client would read them. */
    private void moment(Round<?> round) {
        int seat = round.isOver() ? 0 : round.seatToMove();
        line(Json.of(Json.readView(Json.of(round.viewFor(seat)))));
        line(Json.ofEvents(round.spectatorEvents()));
        for (Event event : Json.readEvents(round.rules(), Json.ofEvents(round.eventsFor(seat)))) {
            inBothLanguages(wording -> wording.addressing(seat).describe(event));
        }
        round.check(seat, "stop")
                .ifPresent(refusal -> inBothLanguages(wording -> wording.describe(refusal) + Json.of(refusal)));
        if (round instanceof GoStopRound goStop && round.moveCount() > 0) {
            List<Cue> cues = Cue.between(goStop.at(round.moveCount() - 1), goStop);
            Board board = Board.of(goStop);
            line(Json.of(board)
                    + Json.ofCues(cues)
                    + board.heaps()
                    + board.seats().get(seat).toNextPoint(CardKind.PI).orElse(0));
            cues.forEach(cue -> inBothLanguages(wording -> wording.describe(cue)));
        }
    }

    /** A row of {@code bills.tsv}, from its cards and again from their counts. */
    private void bill(String[] cells) {
        ScoreCalculator calculator =
                ScoreCalculator.of(cells[0].equals("2") ? GoStopRules.matgo() : GoStopRules.goStop());
        CardSet winner = CardSet.parse(cells[1]);
        List<CardSet> losers = new ArrayList<>();
        for (int seat = 1; seat < calculator.rules().players(); seat++) {
            losers.add(CardSet.parse(cells[1 + seat]));
        }
        PileCounts[] counts = losers.stream().map(PileCounts::of).toArray(PileCounts[]::new);
        for (Win piles : List.of(Win.of(winner, losers), Win.ofCounts(PileCounts.of(winner), counts))) {
            Win win = piles.withGoes(Integer.parseInt(cells[4]))
                    .withShakes(Integer.parseInt(cells[5]))
                    .withBombs(Integer.parseInt(cells[6]))
                    .withNagari(Integer.parseInt(cells[7]));
            Bill bill = calculator
                    .bill(cells[8].equals("-") ? win : win.withGobak(Integer.parseInt(cells[8])))
                    .withStakes(Stakes.of(1_000).withLimit(500_000));
            line(Json.of(Json.readBill(Json.of(bill))) + Json.ofWarnings(calculator.warningsFor(win)));
            inBothLanguages(wording -> wording.receipt(bill));
        }
    }

    private void sheet(String text) {
        try {
            Sheet sheet = Sheets.read(text);
            line(Json.of(sheet) + Json.ofWarnings(sheet.warnings()));
            inBothLanguages(wording -> wording.headings(sheet) + "\n" + wording.table(sheet));
            if (sheet instanceof ScoreSheet money) {
                money.rows().forEach(row -> inBothLanguages(wording -> wording.describe(row)));
            }
        } catch (HwatuException refusal) {
            line(refusal.code());
            inBothLanguages(wording -> wording.describe(refusal));
        }
    }
}
