package io.github.hwatu.text;

import java.util.List;
import java.util.Locale;

/** A language, and the names of the seats. */
record Voice(boolean korean, List<String> names) {
    String say(String inKorean, String inEnglish) {
        return korean ? inKorean : inEnglish;
    }

    String who(int seat) {
        return seat >= 0 && seat < names.size() ? names.get(seat) : say(seat + "번", "Seat " + seat);
    }

    String points(long points) {
        return number(points) + say("점", Math.abs(points) == 1 ? " point" : " points");
    }

    String coins(long coins) {
        return number(coins) + say("원", coins == 1 ? " coin" : " coins");
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String signed(long number) {
        return (number > 0 ? "+" : "") + number(number);
    }
}
