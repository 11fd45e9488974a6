package io.github.hwatu.text.words;

import io.github.hwatu.game.support.PpongKorean;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongScore;
import java.util.List;

/** The scores of a round of 뽕, a line for each seat with its reason. */
public final class PpongReceipt {
    public static final Glossary GLOSSARY = new Glossary(PpongKorean.TERMS);

    private PpongReceipt() {}

    public static void write(Voice voice, List<PpongScore> scores, ReceiptWriter out) {
        voice.requireFits(scores.size());
        for (int seat = 0; seat < scores.size(); seat++) {
            PpongScore score = scores.get(seat);
            out.item(score.reason().id(), voice.who(seat), Voice.number(score.points()), reason(voice, score));
        }
    }

    private static String reason(Voice voice, PpongScore score) {
        String reason = GLOSSARY.name(
                score.combination().isPresent() ? score.combination().get() : score.reason(), voice);
        String sum = GLOSSARY.name(PpongReason.HAND_SUM, voice) + " " + (score.points() - score.penalty());
        return score.penalty() == 0 ? reason : sum + " + " + reason + " " + score.penalty();
    }
}
