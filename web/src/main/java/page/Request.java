package page;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Rules;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Sheets;
import io.github.hwatu.text.TypedText;
import io.github.hwatu.text.Wording;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The keys and values of one call. Some come from a link, so none is trusted. */
final class Request {
    private final Map<String, String> values = new HashMap<>();

    Request(String[] words) {
        for (int at = 1; at + 1 < words.length; at += 2) {
            values.put(words[at], words[at + 1]);
        }
    }

    static HwatuException refusal(String korean, String english) {
        return new HwatuException("page-refused", 0, english, korean);
    }

    Speech voice() {
        return new Speech(text("language").equals("ko") ? Wording.korean() : Wording.english());
    }

    /** A key that was left out has the empty text. */
    String text(String key) {
        return values.getOrDefault(key, "");
    }

    boolean has(String key) {
        return !text(key).isEmpty();
    }

    /** A key that was left out has 0. */
    int number(String key) {
        if (!text(key).matches("[0-9]*") || text(key).length() > 9) {
            throw misread(key, "0부터 999,999,999까지의 정수", "a whole number from 0 to 999,999,999");
        }
        return has(key) ? Integer.parseInt(text(key)) : 0;
    }

    long coins(String key) {
        return has(key) ? Sheets.readAmount(text(key)) : 0;
    }

    /** The most playouts for one choice. A slow engine asks for fewer than the library's own. */
    int effort() {
        return has("effort") ? number("effort") : GoStopBots.expert(0).effort();
    }

    HwatuException misread(String key, String korean, String english) {
        String given = TypedText.quote(text(key));
        return refusal(key + " 값은 " + korean + "여야 합니다: " + given, key + " must be " + english + ", not " + given);
    }

    CardSet cards(String key) {
        return CardSet.parse(text(key));
    }

    long seed() {
        return Long.parseLong(text("seed"));
    }

    /** A preset, with the house rules that were chosen on top of it. */
    Rules rules() {
        Rules preset = PagePart.all().stream()
                .map(part -> part.preset(this))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst()
                .orElseThrow(() -> misread("preset", "이 페이지에 있는 게임 가운데 하나", "one of this page's games"));
        return has("rules")
                ? Games.withSettings(preset, Arrays.asList(text("rules").split(" ", -1)))
                : preset;
    }
}
