package io.github.hwatu.text;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/**
 * Bills, events, refusals and sheets in Korean or English, for people to read. The words may change between releases,
 * so programs use {@link Json} or the values themselves. Immutable.
 */
public final class Wording {
    private static final Wording ENGLISH = new Wording(new Voice(false, List.of()));
    private static final Wording KOREAN = new Wording(new Voice(true, List.of()));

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

    /** Returns this wording with a name for each seat, in place of its number. */
    public Wording withNames(List<String> seats) {
        return new Wording(new Voice(voice.korean(), List.copyOf(seats)));
    }

    /** Returns a bill as an itemised receipt, in lines that each end with LF. */
    public String receipt(Bill bill) {
        List<String> names = new ArrayList<>(List.of(voice.say("이긴 사람", "Winner")));
        for (int loser = 1; loser <= bill.payments().size(); loser++) {
            names.add(voice.say("진 사람", "Loser") + (bill.payments().size() > 1 ? " " + loser : ""));
        }
        return new Receipt(voice, bill).text(names);
    }

    /** Returns a round's receipt under the names of its seats, if it has a bill, and then a line with every net. */
    public String receipt(GoStopResult result) {
        List<String> names = new ArrayList<>(Rounds.map(result.losers(), voice::who));
        result.winner().ifPresent(winner -> names.add(0, voice.who(winner)));
        StringBuilder text = new StringBuilder(
                result.bill().map(bill -> new Receipt(voice, bill).text(names)).orElse(""));
        for (int seat = 0; seat < result.figures().size(); seat++) {
            int bonus = result.openingBonus(seat);
            text.append(
                    bonus == 0
                            ? ""
                            : voice.who(seat)
                                    + voice.say(
                                            ": 첫 차례 보너스, 상대마다 " + bonus + "점\n",
                                            ": opening bonus, " + bonus + " from each opponent\n"));
        }
        return text + describe(result) + "\n";
    }

    /** Returns the scores of a round of 뽕, a line for each seat with its reason. */
    public String receipt(List<PpongScore> scores) {
        return Columns.align(Rounds.bySeat(scores.size(), seat -> {
            PpongScore score = scores.get(seat);
            String reason =
                    name(score.combination().isPresent() ? score.combination().get() : score.reason());
            String sum = name(PpongReason.HAND_SUM) + " " + (score.points() - score.penalty());
            return List.of(
                    voice.who(seat),
                    String.valueOf(score.points()),
                    score.penalty() == 0 ? reason : sum + " + " + reason + " " + score.penalty());
        }));
    }

    /** Returns a sheet as a table: each entry and the totals, then the transfers, or for 뽕 the places. */
    public String table(Sheet sheet) {
        return sheet instanceof ScoreSheet coins
                ? new SheetTable(voice).of(coins)
                : new SheetTable(voice).of((PpongSheet) sheet);
    }

    /** Returns an event of any game as one line. It names the cards that the event has, so cut it for its reader first. */
    public String describe(Event event) {
        EventWording wording = new EventWording(voice);
        return event instanceof GoStopEvent goStop
                ? wording.of(goStop)
                : event instanceof PpongEvent ppong ? wording.of(ppong) : wording.of((GwangpalgiEvent) event);
    }

    /** Returns a result of any game as one line: its kind and each seat's figure. */
    public String describe(Result result) {
        return new EventWording(voice).of(result);
    }

    /** Returns a refusal as a sentence. */
    public String describe(Violation violation) {
        return voice.say(
                voice.who(violation.seat()) + "의 \"" + violation.move() + "\": "
                        + KoreanRefusals.reason(violation.code()) + ".",
                violation
                        .message()
                        .replaceFirst("^Seat -?[0-9]+", Matcher.quoteReplacement(voice.who(violation.seat()))));
    }

    /** Returns how a record's result differs from its replay, as a sentence. */
    public String describe(WrongResult wrong) {
        String replayed = wrong.replayed()
                .map(result -> voice.say("다시 두어 보면 \"" + result + "\"입니다.", "the moves give \"" + result + "\"."))
                .orElse(voice.say("판이 아직 끝나지 않았습니다.", "the moves do not end the round."));
        return voice.say(
                        "기록의 결과는 \"" + wrong.stated() + "\"인데, ",
                        "The record's result is \"" + wrong.stated() + "\", but ")
                + replayed;
    }

    /** Returns the reason for a factor of a bill, such as "has only 6 피". */
    public String describe(Factor factor) {
        return Receipt.reason(factor, voice);
    }

    /** Returns the term for a kind of move, moment, result, score item, factor or combination; for any other, its id. */
    public String name(Kind kind) {
        return Terms.name(kind, voice);
    }
}
