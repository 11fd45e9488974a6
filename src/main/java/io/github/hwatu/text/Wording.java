package io.github.hwatu.text;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.games.GoStopWords;
import io.github.hwatu.text.words.GoStopSheetTable;
import io.github.hwatu.text.words.PpongReceipt;
import io.github.hwatu.text.words.Receipt;
import io.github.hwatu.text.words.SettlementReceipt;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Bills, events, refusals and sheets in Korean or English, for people to read. The words may change between releases,
 * so programs use {@link Json} or the values themselves. Immutable.
 */
public final class Wording {
    private static final Wording ENGLISH = new Wording(new Voice(false, List.of(), Round.NO_SEAT));
    private static final Wording KOREAN = new Wording(new Voice(true, List.of(), Round.NO_SEAT));

    private final Voice voice;

    private Wording(Voice voice) {
        this.voice = voice;
    }

    /** Returns the English wording, which names the games' terms in romanized Korean. */
    public static Wording english() {
        return ENGLISH;
    }

    /** Returns the Korean wording. */
    public static Wording korean() {
        return KOREAN;
    }

    /**
     * Returns this wording with a name for each seat, in place of its number; empty text keeps the number. It then
     * throws {@link IllegalArgumentException} for a receipt, a result or an event of a table with another number of
     * seats.
     */
    public Wording withNames(List<String> seats) {
        return new Wording(voice.withSeats(seats, voice.you()));
    }

    /**
     * Returns this wording for the player in a seat, who is spoken to: "You play 1G". In Korean that seat keeps its
     * name if it has one, and is otherwise 나.
     *
     * @throws IllegalArgumentException if the seat is negative
     */
    public Wording addressing(int seat) {
        return new Wording(voice.withSeats(voice.names(), Checks.notNegative(Faults.THE_SEAT, seat)));
    }

    /**
     * Returns this wording with your game's name for its coins, such as 냥, 골드 or "gold", in place of 원 or "coins". The
     * name is used as it is given, for any amount. It changes only these words, and is never stored.
     *
     * @throws IllegalArgumentException unless the name is 1 to 40 characters on one line
     */
    public Wording withCoinName(String name) {
        return new Wording(voice.withCoinName(name));
    }

    /** Returns the name that the coins were given, if they were. */
    public Optional<String> coinName() {
        return voice.coinName();
    }

    /** Returns whether the language is Korean. */
    public boolean isKorean() {
        return voice.korean();
    }

    /** Returns the names of the seats; none where they go by their numbers. */
    public List<String> names() {
        return voice.names();
    }

    /** Returns the seat that is spoken to, if one is. */
    public OptionalInt addressed() {
        return Rounds.optionalSeat(voice.you());
    }

    /** Returns a bill as an itemised receipt, in lines that each end with LF. */
    public String receipt(Bill bill) {
        return ReceiptText.of(receiptLines(bill));
    }

    /** Returns a round's receipt under the names of its seats, if it has a bill, and then a line with every net. */
    public String receipt(GoStopResult result) {
        return ReceiptText.of(receiptLines(result));
    }

    /** Returns the receipt of a round of gwangpalgi (광팔기): its sales, its bill, and then a line with every net. */
    public String receipt(GwangpalgiResult result) {
        return ReceiptText.of(receiptLines(result));
    }

    /** Returns the scores of a round of 뽕, a line for each seat with its reason. */
    public String receipt(List<PpongScore> scores) {
        return ReceiptText.of(receiptLines(scores));
    }

    /**
     * Returns a settlement as a receipt: who owed what and why, and what the cap, the limit, a purse and the commission
     * took off.
     */
    public String receipt(Settlement settlement) {
        return ReceiptText.of(receiptLines(settlement));
    }

    /**
     * Returns all that explains a finished round of any game: its receipt, and then its settlement if it has stakes.
     * The seats have the record's names, unless this wording has its own. For a round that a room has voided, it says
     * only that, even if the round was played to its end.
     *
     * @throws IllegalStateException if the round is neither over nor void
     */
    public String receipt(RoundRecord record) {
        return ReceiptText.of(receiptLines(record));
    }

    /** Returns the lines of {@link #receipt(Bill)}, for a screen to draw in its own way. */
    public List<ReceiptLine> receiptLines(Bill bill) {
        return ReceiptLines.of(out -> Receipt.write(voice, bill, out));
    }

    /** Returns the lines of {@link #receipt(GoStopResult)}. */
    public List<ReceiptLine> receiptLines(GoStopResult result) {
        return ReceiptLines.of(out -> Receipt.write(voice, result, out));
    }

    /** Returns the lines of {@link #receipt(GwangpalgiResult)}. */
    public List<ReceiptLine> receiptLines(GwangpalgiResult result) {
        return ReceiptLines.of(out -> Receipt.write(voice, result, out));
    }

    /** Returns the lines of {@link #receipt(List)}. */
    public List<ReceiptLine> receiptLines(List<PpongScore> scores) {
        return ReceiptLines.of(out -> PpongReceipt.write(voice, scores, out));
    }

    /** Returns the lines of {@link #receipt(Settlement)}. */
    public List<ReceiptLine> receiptLines(Settlement settlement) {
        return ReceiptLines.of(out -> SettlementReceipt.write(voice, settlement, out));
    }

    /**
     * Returns the lines of {@link #receipt(RoundRecord)}.
     *
     * @throws IllegalStateException if the round is neither over nor void
     */
    public List<ReceiptLine> receiptLines(RoundRecord record) {
        if (record.tag("round").equals(Optional.of("voided"))) {
            return ReceiptLines.of(out -> out.remark(
                    "voided",
                    voice.say("이 판은 무효여서 아무도 따거나 잃지 않았습니다.", "The round is void, so nobody wins or loses anything.")));
        }
        Result result = record.round().result().orElseThrow(() -> new IllegalStateException("the round is not over"));
        Voice named = names().isEmpty() ? withNames(record.names()).voice : voice;
        return ReceiptLines.of(out -> {
            Formats.of(record.round().rules()).writeReceipt(named, result, out);
            record.settlement().ifPresent(settlement -> SettlementReceipt.write(named, settlement, out));
        });
    }

    /**
     * Returns a sheet as a table: each entry and the totals, then the transfers, or for 뽕 the places. It marks each row
     * whose line has a warning, and ends with the lines that were not counted.
     */
    public String table(Sheet sheet) {
        StringBuilder text = new StringBuilder();
        writeTable(sheet, text::append);
        return text.toString();
    }

    /** Gives what {@link #table} returns to the sink, piece by piece, for a sheet too long to hold as one string. */
    public void writeTable(Sheet sheet, Consumer<String> sink) {
        Formats.writeSheet(sheet, new SheetTable(voice, sink));
    }

    /**
     * Returns a sheet's game, stake, limit and house rules as one line, so that a person can see how they were read.
     */
    public String headings(Sheet sheet) {
        return Formats.words(voice, sheet).orElseGet(sheet::toString);
    }

    /** Returns what an entry of a sheet is, as its table has it, such as "Ann 7 points" or "Bob paid Ann 500 coins". */
    public String describe(SheetRow row) {
        return GoStopSheetTable.label(voice, row);
    }

    /**
     * Returns an event of any game as one line. An event that was cut for a seat, such as one from {@code eventsFor},
     * has the cards that this seat may see. A host's own event, from {@code events()}, is first cut for the seat that
     * is {@linkplain #addressing addressed}, or else for a spectator.
     */
    public String describe(Event event) {
        return Formats.words(voice, event).orElseGet(event::toString);
    }

    /** Returns a result of any game as one line: its kind and each seat's figure. */
    public String describe(Result result) {
        return Formats.words(voice, result)
                .orElseGet(() -> voice.roundOver(result, Formats.glossaryWith(result.kind()), Voice::signed));
    }

    /** Returns a cue as one line, such as "Seat 0 has godori!". */
    public String describe(Cue cue) {
        return GoStopWords.cue(voice, cue);
    }

    /** Returns a mission as one line: its cards, what they are worth, and which of two plain 피 it means. */
    public String describe(Mission mission) {
        return GoStopWords.mission(voice, mission);
    }

    /** Returns a refusal as a sentence. */
    public String describe(Violation violation) {
        String numbered = new Voice(voice.korean(), List.of(), Round.NO_SEAT).who(violation.seat());
        return voice.who(violation.seat())
                + voice.say(violation.koreanMessage(), violation.message()).substring(numbered.length());
    }

    /** Returns a mistake as a sentence, with its line where it has one. */
    public String describe(HwatuException mistake) {
        return voice.say(mistake.koreanMessage(), String.valueOf(mistake.getMessage()));
    }

    /** Returns how a record's result differs from its replay, as a sentence. */
    public String describe(WrongResult wrong) {
        return voice.say(wrong.asWarning().koreanMessage(), wrong.asWarning().message());
    }

    /** Returns the reason for a factor of a bill, such as "has only 6 pi". */
    public String describe(Factor factor) {
        return Receipt.reason(factor, voice);
    }

    /**
     * Returns a chance, such as a hint's chance of winning, as a whole percentage. Only exactly 0 reads "0%", and only
     * exactly 1 reads "100%". A chance that would be rounded to those reads "&lt;1%" or "&gt;99%".
     *
     * @throws IllegalArgumentException unless the chance is from 0 to 1
     */
    public String percent(double chance) {
        Checks.require(chance >= 0 && chance <= 1, () -> Faults.OUT_OF_RANGE.of(RecordFaults.THE_CHANCE, 0, 1, chance));
        long percent = Math.round(100 * chance);
        if (percent == 0 && chance > 0) {
            return "<1%";
        }
        return (percent == 100 && chance < 1) ? ">99%" : percent + "%";
    }

    /** Returns the name of the game that the rules are for, such as "matgo" or "맞고". */
    public String game(Rules rules) {
        return voice.say(GameNames.of(rules));
    }

    /**
     * Returns the term for a kind of move, moment, result, score item, factor or combination; for any other, its id.
     */
    public String name(Kind kind) {
        return Formats.glossaryWith(kind).name(kind, voice);
    }

    /** Returns what a line of a score is called: the term for its item, or the name of the table's own set. */
    public String name(ScoreLine line) {
        return Receipt.name(line, voice);
    }

    /** Returns what a factor is called: the term for its kind, or the name that the host or the table gave it. */
    public String name(Factor factor) {
        return Receipt.name(factor, voice);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wording that && voice.equals(that.voice);
    }

    @Override
    public int hashCode() {
        return voice.hashCode();
    }

    @Override
    public String toString() {
        return new Description("Wording")
                .add(voice.say("Korean", "English"))
                .addIf(!names().isEmpty(), names().toString())
                .addIf(addressed().isPresent(), "to seat " + voice.you())
                .addIf(coinName().isPresent(), "in " + voice.coinUnit())
                .toString();
    }
}
