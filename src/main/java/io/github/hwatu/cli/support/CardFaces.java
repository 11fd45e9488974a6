package io.github.hwatu.cli.support;

import io.github.hwatu.card.Card;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a card is written in the terminal. */
public final class CardFaces {
    public enum Style {
        /** The code, which starts with the month, and the kind: {@code 8Y godori}. */
        CODES,
        /** The picture alone, as on a real card: {@code moon hill geese}. */
        PICTURES
    }

    private static final Pattern CODE = Pattern.compile("\\b((1[0-2]|[1-9])[GYTSPQ]|J[1-3])\\b");

    public final Terminal terminal;
    final Style style;

    public CardFaces(Terminal terminal, Style style) {
        this.terminal = terminal;
        this.style = style;
    }

    /**
     * How a card is written. A month's two plain 피 have the same name, and a mission or a set may need just one of
     * them. So where no code is shown, each gets a number.
     */
    public String of(Card card) {
        if (style == Style.CODES) {
            return card + " " + kind(card);
        }
        String which = card.piWorth() != 1 ? "" : card.toString().endsWith("P") ? " 1" : " 2";
        return terminal.say(card.koreanName(), card.englishName()) + which;
    }

    /** A line with each card's code in it, as the style has it. */
    public String inLine(String text) {
        StringBuilder line = new StringBuilder();
        int copied = 0;
        for (Matcher code = CODE.matcher(text); style == Style.PICTURES && code.find(); copied = code.end()) {
            line.append(text, copied, code.start())
                    .append('[')
                    .append(of(Card.parse(code.group())))
                    .append(']');
        }
        return line.append(text, copied, text.length()).toString();
    }

    private String kind(Card card) {
        if (card == Card.SEP_GUKJIN) {
            return terminal.say("국진", "gukjin");
        }
        return card.scoringSet()
                .map(set -> terminal.say(set.koreanName(), set.romanizedName()))
                .orElse(terminal.say(
                        card.kind().koreanName(),
                        card.isJoker() ? "joker" : card.kind().romanizedName()));
    }
}
