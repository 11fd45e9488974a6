package io.github.hwatu.text.words;

import io.github.hwatu.game.support.PpongKorean;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongScore;
import java.util.List;

/** The scores of a round of 뽕, a line for each seat with its reason. */
public final class PpongReceipt {
    public static final Glossary GLOSSARY = new Glossary(PpongKorean.TERMS);

    private PpongReceipt() {}

    public static String of(Voice voice, List<PpongScore> scores) {
        return Layout.align(Lists.tabulate(
                scores.size(),
                seat -> List.of(
                        voice.who(seat), String.valueOf(scores.get(seat).points()), reason(voice, scores.get(seat)))));
    }

    private static String reason(Voice voice, PpongScore score) {
        String reason = GLOSSARY.name(
                score.combination().isPresent() ? score.combination().get() : score.reason(), voice);
        String sum = GLOSSARY.name(PpongReason.HAND_SUM, voice) + " " + (score.points() - score.penalty());
        return score.penalty() == 0 ? reason : sum + " + " + reason + " " + score.penalty();
    }
}
