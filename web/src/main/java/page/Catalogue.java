package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Suit;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.SettingGroup;
import io.github.hwatu.text.Json;
import java.util.Arrays;
import java.util.List;

/** What the library knows of the deck and of the house rules. */
final class Catalogue {
    private Catalogue() {}

    static Fields deck(Speech voice) {
        return new Fields()
                .objects(
                        "cards",
                        Arrays.asList(Card.values()),
                        card -> new Fields()
                                .put("code", card.toString())
                                .put("month", card.month())
                                .put("pi", card.piWorth())
                                .put("kind", card.kind().romanizedName())
                                .put("name", voice.say(card.koreanName(), card.englishName())))
                .objects(
                        "months",
                        Arrays.asList(Suit.values()),
                        suit -> new Fields()
                                .put("month", suit.month())
                                .put("korean", suit.koreanName())
                                .put("romanized", suit.romanizedName())
                                .put("english", suit.englishName()));
    }

    static Fields settings(Rules rules, Speech voice) {
        return new Fields()
                .put("players", rules.players())
                .cards("deck", rules.deck().toSet())
                .objects(
                        "groups",
                        List.of(SettingGroup.values()),
                        group -> new Fields()
                                .put("id", group.id())
                                .put("title", voice.say(group.koreanTitle(), group.englishTitle())))
                .json("settings", Json.of(rules));
    }
}
