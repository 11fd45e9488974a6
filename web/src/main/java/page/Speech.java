package page;

import io.github.hwatu.bot.MoveReason;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The library's wording, with the few words and numerals that the page adds. */
final class Speech {
    final Wording wording;

    Speech(Wording wording) {
        this.wording = wording;
    }

    /** For a person in seat 0, among bots that are named after the creatures on the cards. */
    Speech amongBots(int players) {
        List<String> names =
                Arrays.asList(say("나 두루미 꾀꼬리 나비 멧돼지 기러기 사슴 제비", "You Crane Warbler Butterfly Boar Goose Deer Swallow")
                        .split(" ", -1));
        return new Speech(wording.withNames(names.subList(0, players)).addressing(Playing.YOU));
    }

    /** For the round that some of the seats play. */
    Speech among(List<Integer> seats) {
        Wording named = (wording.isKorean() ? Wording.korean() : Wording.english())
                .withNames(seats.stream().map(this::who).collect(Collectors.toList()));
        int you = seats.indexOf(wording.addressed().orElse(Round.NO_SEAT));
        return new Speech(you < 0 ? named : named.addressing(you));
    }

    /** The library's English name for a game is the word that a record has. */
    String game(Rules rules) {
        return wording.game(rules).replace("gostop", "Go-Stop");
    }

    String reasons(List<MoveReason> reasons) {
        return reasons.stream().map(reason -> reason.describe(wording)).collect(Collectors.joining("; "));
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

    static String tenths(double number) {
        long tenths = Math.round(Math.abs(number) * 10);
        return (number < 0 && tenths > 0 ? "-" : "") + tenths / 10 + "." + tenths % 10;
    }
}
