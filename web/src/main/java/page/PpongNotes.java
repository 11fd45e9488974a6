package page;

import io.github.hwatu.bot.Sampler;
import io.github.hwatu.card.Card;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.ppong.StopScores;
import java.util.List;

/** What a move of 뽕 will do, in words that fit on its button. */
final class PpongNotes {
    private final PpongView view;
    private final Speech voice;
    private final int seat;

    PpongNotes(PpongView view, Speech voice) {
        this.view = view;
        this.voice = voice;
        this.seat = view.viewer().getAsInt();
    }

    String effect(PpongMove move) {
        String penalty = Speech.signed(view.rules().bagajiPenalty());
        return switch (move.kind()) {
            case DRAW -> draw();
            case PPONG -> claim(after(move));
            case SHOW -> show(after(move).result().get().scores().get(seat));
            case STOP -> stop();
            case WITHDRAW ->
                voice.say("버린 사람에게 " + penalty + "점을 씌우지 않습니다", "No " + penalty + " for whoever puts you out");
            case DISCARD -> discard(move, penalty);
            default -> "";
        };
    }

    /** The hidden cards are made up, so only what doesn't depend on them may be read from it. */
    PpongRound after(PpongMove move) {
        return Sampler.sample(view, 0).apply(seat, move);
    }

    int sum(List<Card> hand) {
        return PpongCalculator.of(view.rules()).sum(PpongHand.of(hand));
    }

    private String draw() {
        if (view.stockSize() == 0) {
            return voice.say("더미가 비어 판이 끝납니다", "The stock is empty, so the round ends");
        }
        return view.legalMoves().contains(PpongMove.ppong())
                ? voice.say("뽕을 넘기고 더미에서 한 장 받습니다", "Let it go, and take from the stock")
                : voice.say("더미에서 한 장 받고 한 장 버립니다", "Take from the stock, then discard");
    }

    private String claim(PpongRound after) {
        if (!after.isOver()) {
            int left = sum(after.hand(seat));
            return voice.say(
                    "짝을 내려 합 " + left + ", 이어서 한 장 버립니다", "Lay the pair for a sum of " + left + ", then discard");
        }
        PpongResult result = after.result().get();
        String points = voice.points(result.scores().get(seat).points());
        String out = voice.say(points + "으로 납니다", "Go out with " + points);
        if (!result.discarder().isPresent()) {
            return out;
        }
        int payer = result.discarder().getAsInt();
        return out + voice.say(". 바가지: ", ". Bagaji: ") + voice.who(payer) + " "
                + Speech.signed(result.scores().get(payer).penalty());
    }

    private String show(PpongScore score) {
        String points = voice.points(score.points());
        return voice.name(score.combination().get()) + voice.say(": " + points + "으로 납니다", ": go out with " + points);
    }

    private String stop() {
        int sum = sum(view.hand());
        int ifLowest = view.rules().stopScores() == StopScores.ZERO ? 0 : sum;
        int ifNot = sum + view.rules().failedStopPenalty();
        return voice.say(
                "혼자 가장 낮으면 " + ifLowest + "점, 아니면 " + ifNot + "점",
                "Score " + ifLowest + " if lowest alone, or else " + ifNot);
    }

    private String discard(PpongMove move, String penalty) {
        PpongRound after = after(move);
        if (move.declaresBagaji()) {
            int month = PpongHand.of(after.hand(seat)).awaitedMonth().getAsInt();
            return voice.say(
                    month + "월로 뽕 하고 나면, 버린 사람에게 " + penalty + "점",
                    penalty + " for whoever puts you out with month " + month);
        }
        String left = voice.say("남는 합 ", "Leaves a sum of ") + sum(after.hand(seat));
        return view.hasBagaji(seat) && !after.hasBagaji(seat)
                ? left + voice.say(", 바가지는 풀립니다", ", and ends your bagaji")
                : left;
    }
}
