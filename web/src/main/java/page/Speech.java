package page;

import io.github.hwatu.bot.Estimate;
import io.github.hwatu.game.Kind;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** The library's wording, with the few words and numerals that the page adds. */
final class Speech {
    final Wording wording;

    Speech(Wording wording) {
        this.wording = wording;
    }

    /** For a person in seat 0, among bots. */
    Speech amongBots(int players) {
        List<String> names = new ArrayList<>(List.of(say("나", "You")));
        for (int seat = 1; seat < players; seat++) {
            names.add(players == 2 ? say("상대", "Bot") : say("상대", "Bot ") + seat);
        }
        return new Speech(wording.withNames(names).addressing(Playing.YOU));
    }

    String say(String korean, String english) {
        return wording.isKorean() ? korean : english;
    }

    String name(Kind kind) {
        return wording.name(kind);
    }

    String who(int seat) {
        return wording.names().isEmpty()
                ? say(seat + "번", "Seat " + seat)
                : wording.names().get(seat);
    }

    String points(long points) {
        return grouped(points) + say("점", points == 1 ? " point" : " points");
    }

    String coins(long coins) {
        return grouped(coins) + say("원", coins == 1 ? " coin" : " coins");
    }

    /** Amounts go to the page as text, since JavaScript would round those above 2^53. */
    static String grouped(long number) {
        StringBuilder digits = new StringBuilder(String.valueOf(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    static String signed(long number) {
        return (number > 0 ? "+" : "") + grouped(number);
    }

    static String estimate(Estimate estimate) {
        return tenths(estimate.mean()) + " ± " + tenths(estimate.standardError());
    }

    private static String tenths(double number) {
        long tenths = Math.round(Math.abs(number) * 10);
        return (number < 0 && tenths > 0 ? "-" : "") + tenths / 10 + "." + tenths % 10;
    }
}
